package engine

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

const rowHeight, barHeight = 21, 18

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

// lineRow shows a score and its line.
type lineRow struct {
	widget.BaseWidget
	text   rowText
	tapped func()
}

type rowText struct {
	score, moves string
	chosen       bool
}

func newLineRow(tapped func()) *lineRow {
	r := &lineRow{tapped: tapped}
	r.ExtendBaseWidget(r)
	return r
}

func (r *lineRow) set(text rowText) {
	if text != r.text {
		r.text = text
		r.Refresh()
	}
}

func (r *lineRow) Tapped(*fyne.PointEvent) { r.tapped() }

func (r *lineRow) CreateRenderer() fyne.WidgetRenderer {
	const leastScore, space = 52, 7
	back, score, moves := &canvas.Rectangle{}, &canvas.Text{}, &canvas.Text{}
	return &look.Drawing{Widget: r, Parts: []fyne.CanvasObject{back, score, moves}, Min: look.Fixed(0, rowHeight), Draw: func(size fyne.Size) {
		fill := look.Surface
		if r.text.chosen {
			fill = theme.ColorNameSelection
		}
		look.Fill(back, fill)
		back.Resize(size)
		bold, plain := look.Style{Size: 13, Color: look.Ink, Bold: true}, look.Style{Size: 13, Color: look.Ink}
		x := space + max(leastScore, bold.Width(r.text.score)+space)
		bold.Put(score, r.text.score, fyne.NewPos(space, 0), fyne.NewSize(x, size.Height))
		plain.Put(moves, plain.Shorten(r.text.moves, size.Width-x-space), fyne.NewPos(x, 0), fyne.NewSize(size.Width-x, size.Height))
	}}
}
