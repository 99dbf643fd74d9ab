// Package chart holds the bar that shows how some games have ended.
package chart

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
)

// Part is a stretch of a bar.
type Part struct {
	Share float32
	Color fyne.ThemeColorName
}

// Row is a label, a bar and a figure. Any may be empty.
type Row struct {
	Label, Figure string
	// Heading takes the whole of a row that has nothing else.
	Heading string
	// Parts lie side by side, and their shares add up to at most 1.
	Parts [3]Part
	// Note stands in place of a bar without parts.
	Note     string
	Selected bool
	// Tapped is nil for a row that leads nowhere.
	Tapped func()
}

// Results returns the parts for some wins of one side, some of the other, and the rest between them.
func Results(games, first, second int, colors [2]fyne.ThemeColorName) [3]Part {
	share := func(count int) float32 { return float32(count) / float32(max(1, games)) }
	return [3]Part{{share(first), colors[0]}, {share(games - first - second), theme.ColorNameDisabled}, {share(second), colors[1]}}
}

// Bar shows a row.
type Bar struct {
	widget.BaseWidget
	row                     Row
	labelWidth, figureWidth float32
	pointed                 bool
}

// Height is that of a bar.
const Height = 24

// NewBar returns a bar whose texts have so much room.
func NewBar(labelWidth, figureWidth float32) *Bar {
	b := &Bar{labelWidth: labelWidth, figureWidth: figureWidth}
	b.ExtendBaseWidget(b)
	return b
}

// NewList returns a list of bars, which shows the rows as they are when it is refreshed.
func NewList(rows *[]Row, labelWidth, figureWidth float32) *widget.List {
	list := widget.NewList(func() int { return len(*rows) }, func() fyne.CanvasObject { return NewBar(labelWidth, figureWidth) },
		func(i int, o fyne.CanvasObject) { o.(*Bar).Set((*rows)[i]) })
	list.HideSeparators = true
	return list
}

// Set shows another row, and returns the bar.
func (b *Bar) Set(row Row) *Bar {
	b.row = row
	b.Refresh()
	return b
}

// Tapped implements fyne.Tappable.
func (b *Bar) Tapped(*fyne.PointEvent) {
	look.Unfocus(b)
	if b.row.Tapped != nil {
		b.row.Tapped()
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Bar) MouseIn(*desktop.MouseEvent) { b.point(true) }

// MouseMoved implements desktop.Hoverable.
func (*Bar) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Bar) MouseOut() { b.point(false) }

func (b *Bar) point(pointed bool) {
	b.pointed = pointed
	b.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (b *Bar) CreateRenderer() fyne.WidgetRenderer {
	back, frame, label, figure, note := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Text{}, &canvas.Text{}, &canvas.Text{}
	parts := [3]*canvas.Rectangle{{}, {}, {}}
	draw := func(size fyne.Size) {
		const inset, thickness = 8, 11
		row, fill := b.row, theme.ColorNameHover
		if row.Selected {
			fill = theme.ColorNameSelection
		}
		look.Fill(back, fill)
		look.SetVisible(back, row.Selected || b.pointed && row.Tapped != nil)
		back.Resize(size)
		put := func(t *canvas.Text, text string, style look.Style, x, width float32) {
			style.Put(t, style.Shorten(text, width), fyne.NewPos(x, 0), fyne.NewSize(width, size.Height))
		}
		x, y := inset+b.labelWidth, float32(int((size.Height-thickness)/2))
		width := max(0, size.Width-x-b.figureWidth-2*inset)
		put(label, row.Label, look.Style{Size: 14, Color: look.Ink, Bold: row.Selected}, inset, b.labelWidth-2)
		put(figure, row.Figure, look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignTrailing}, x+width+inset, b.figureWidth)
		put(note, row.Note, look.Style{Size: 12, Color: look.Muted}, x, width+inset)
		if row.Heading != "" {
			put(note, row.Heading, look.Style{Size: 12, Color: look.Muted, Bold: true}, inset, size.Width-2*inset)
		}
		frame.StrokeColor, frame.StrokeWidth = theme.Color(theme.ColorNameDisabled), 1
		look.Place(frame, x-1, y-1, width+2, thickness+2)
		look.SetVisible(frame, row.Parts != [3]Part{})
		frame.Refresh()
		for i, part := range row.Parts {
			look.SetVisible(parts[i], part.Share > 0)
			if part.Share > 0 {
				parts[i].FillColor = theme.Color(part.Color)
				look.Place(parts[i], x, y, width*part.Share, thickness)
				parts[i].Refresh()
			}
			x += width * part.Share
		}
	}
	return &look.Drawing{Widget: b, Parts: []fyne.CanvasObject{back, frame, parts[0], parts[1], parts[2], label, figure, note}, Min: look.Fixed(0, Height), Draw: draw}
}
