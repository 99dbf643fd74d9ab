package movelist

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/look"
)

const (
	rowHeight                    float32 = 25
	space, numberWidth, nameSize float32 = 10, 26, 15
)

// NameFits reports whether a numbered row of a width shows the whole of a name.
func NameFits(name string, width float32) bool {
	return look.Style{Size: nameSize}.Width(name) <= width-numberWidth-3*space
}

// HeightOf returns the height of a list that shows so many rows.
func HeightOf(rows int) float32 { return float32(rows)*(rowHeight+theme.Padding()) - theme.Padding() }

type rowView struct {
	widget.BaseWidget
	list  *List
	index int
	row   Row
}

func newRowView(l *List) *rowView {
	v := &rowView{list: l}
	v.ExtendBaseWidget(v)
	return v
}

func (v *rowView) set(index int, row Row) {
	v.index, v.row = index, row
	v.Refresh()
}

func (v *rowView) Tapped(*fyne.PointEvent) {
	if look.Unfocus(v.list); v.list.OnTapped != nil {
		v.list.OnTapped(v.index)
	}
}

func (v *rowView) TappedSecondary(e *fyne.PointEvent) {
	if look.Unfocus(v.list); v.list.OnMenu != nil {
		v.list.OnMenu(v.index, e.AbsolutePosition)
	}
}

func (v *rowView) CreateRenderer() fyne.WidgetRenderer {
	back := &canvas.Rectangle{}
	number, name, fork, note, trailer := &canvas.Text{}, &canvas.Text{}, &canvas.Text{}, &canvas.Text{}, &canvas.Text{}
	draw := func(size fyne.Size) {
		const nameWidth, forkWidth = 92, 16
		row, x := v.row, space
		look.SetVisible(back, row.Selected)
		look.Fill(back, theme.ColorNameSelection)
		back.Resize(size)
		put := func(t *canvas.Text, text string, style look.Style, width float32) {
			style.Put(t, text, fyne.NewPos(x, 0), fyne.NewSize(width, size.Height))
			x += width
		}
		small := look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignTrailing}
		if put(number, row.Number, small, min(1, float32(len(row.Number)))*max(numberWidth, small.Width(row.Number))); row.Number != "" {
			x += space
		}
		large := look.Style{Size: nameSize, Color: look.Ink, Bold: row.Selected}
		row.Name = large.Shorten(row.Name, size.Width-x-space)
		put(name, row.Name, large, max(nameWidth, large.Width(row.Name)+space/2))
		mark := ""
		if row.Forked {
			mark = "+"
		}
		put(fork, mark, look.Style{Size: 14, Color: look.Accent, Bold: true}, forkWidth)
		rest := size.Width - x - space - small.Width(row.Trailer)
		style := look.Style{Size: 12, Color: cmp.Or(row.NoteColor, look.Muted)}
		put(note, style.Shorten(row.Note, rest-space/2), style, rest)
		put(trailer, row.Trailer, small, small.Width(row.Trailer))
	}
	parts := []fyne.CanvasObject{back, number, name, fork, note, trailer}
	return &look.Drawing{Widget: v, Parts: parts, Min: look.Fixed(0, rowHeight), Draw: draw}
}
