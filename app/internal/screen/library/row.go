package library

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
)

const rowHeight = 22

// row is a line of the table: a game, or the headings.
type row struct {
	widget.BaseWidget
	// cell returns a column's text.
	cell     func(column int) (string, look.Style)
	selected bool
	// clicked gets the column.
	clicked func(column int, e *desktop.MouseEvent)
}

func newRow() *row {
	r := &row{cell: func(int) (string, look.Style) { return "", look.Heading }}
	r.ExtendBaseWidget(r)
	return r
}

// Tapped keeps the list from taking the keys.
func (*row) Tapped(*fyne.PointEvent) {}

func (*row) MouseUp(*desktop.MouseEvent) {}

func (r *row) MouseDown(e *desktop.MouseEvent) {
	look.Unfocus(r)
	x := e.Position.X
	for column, width := range columnWidths(r.Size().Width) {
		if x >= 0 && x < width && e.Button == desktop.MouseButtonPrimary {
			r.clicked(column, e)
		}
		x -= width
	}
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	back, texts := &canvas.Rectangle{}, make([]canvas.Text, len(columns))
	d := &look.Drawing{Widget: r, Min: look.Fixed(0, rowHeight), Parts: []fyne.CanvasObject{back}}
	for i := range texts {
		d.Parts = append(d.Parts, &texts[i])
	}
	d.Draw = func(size fyne.Size) {
		const inset = 8
		look.Fill(back, theme.ColorNameSelection)
		look.SetVisible(back, r.selected)
		back.Resize(size)
		x := float32(inset)
		for i, width := range columnWidths(size.Width) {
			text, style := r.cell(i)
			if width == 0 {
				text = ""
			}
			style.Put(&texts[i], style.Shorten(text, width-inset), fyne.NewPos(x, 0), fyne.NewSize(max(0, width-inset), size.Height))
			x += width
		}
	}
	return d
}
