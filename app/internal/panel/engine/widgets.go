package engine

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/moveline"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

const barHeight = 18

// winBar shows each side's chances.
type winBar struct {
	widget.BaseWidget
	// percent is Black's.
	percent int
}

func newWinBar() *winBar {
	b := &winBar{}
	b.ExtendBaseWidget(b)
	return b
}

func (b *winBar) set(rate float64) {
	if percent := int(math.Round(100 * rate)); percent != b.percent {
		b.percent = percent
		b.Refresh()
	}
}

func (b *winBar) CreateRenderer() fyne.WidgetRenderer {
	const label, thickness = 52, 10
	whole, share, left, right := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Text{}, &canvas.Text{}
	return &look.Drawing{Widget: b, Parts: []fyne.CanvasObject{whole, share, left, right}, Min: look.Fixed(0, barHeight), Draw: func(size fyne.Size) {
		style, mark := look.Style{Size: 12, Color: look.Ink, Bold: true}, words.CurrentNotation().Mark
		box, width, top := fyne.NewSize(label, size.Height), size.Width-2*label, (size.Height-thickness)/2
		style.Put(left, fmt.Sprintf("%s%d%%", mark(board.Black), b.percent), fyne.Position{}, box)
		style.Align = fyne.TextAlignTrailing
		style.Put(right, fmt.Sprintf("%d%%%s", 100-b.percent, mark(board.White)), fyne.NewPos(size.Width-label, 0), box)
		look.Frame(whole, look.White)
		look.Frame(share, look.Black)
		share.StrokeColor = theme.Color(look.Muted) // or black would be lost in the dark theme
		look.Place(whole, label, top, width, thickness)
		look.Place(share, label, top, width*float32(b.percent)/100, thickness)
	}}
}

// lineRow is a score and its line.
type lineRow struct {
	score *look.Paragraph
	line  *moveline.Line
}
