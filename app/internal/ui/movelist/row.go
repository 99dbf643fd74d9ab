package movelist

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

const (
	rowHeight                    float32 = 22
	space, numberWidth, nameSize float32 = 10, 26, 15
	forkWidth                    float32 = 16
	// leastNoteWidth is the room that a coloured note gets before the trailer does.
	leastNoteWidth float32 = 80
	// leastCutWidth is the least room in which the start of a note says anything.
	leastCutWidth float32 = 48
)

// nameWidth returns the room for a usual name in the user's notation.
func nameWidth() float32 {
	if n := words.CurrentNotation(); n.Script == words.BothMoves || n.ListsBoth {
		return 140
	}
	return 92
}

// NameFits reports whether a numbered row of a width shows the whole of a name.
func NameFits(name string, width float32) bool {
	return look.Style{Size: nameSize}.Width(name) <= width-numberWidth-3*space
}

// UsedWidth returns how much of a width a list without numbers can use: all, unless that leaves no room for notes.
func UsedWidth(width float32) float32 {
	if names := nameWidth() + forkWidth + 2*space; width < names+leastCutWidth {
		return min(width, names)
	}
	return width
}

// LanesFor returns how many lanes of the tree a list of a width has room for.
func LanesFor(width float32) int {
	const fewest, most = 3, 14
	spare := width - numberWidth - nameWidth() - forkWidth - 4*space
	return min(max(int(max(min(spare, 80), spare*0.45)/LaneWidth), fewest), most)
}

// HeightOf returns the height of a list that shows so many rows.
func HeightOf(rows int) float32 { return float32(rows)*(rowHeight+theme.Padding()) - theme.Padding() }

type rowView struct {
	widget.BaseWidget
	list  *List
	index int
	row   Row
	// pointed is set while the pointer is over the row, and hovered is the dot under it.
	pointed bool
	hovered int
}

func newRowView(l *List) *rowView {
	v := &rowView{list: l, hovered: noDot}
	v.ExtendBaseWidget(v)
	return v
}

func (v *rowView) set(index int, row Row) {
	v.index, v.row, v.hovered = index, row, noDot
	v.Refresh()
}

func (v *rowView) dotAt(e *fyne.PointEvent) int {
	return v.row.Graph.dotAt(e.Position.X, v.Size().Width)
}

func (v *rowView) Tapped(e *fyne.PointEvent) {
	look.Unfocus(v.list)
	if dot := v.dotAt(e); dot != noDot {
		v.list.OnDot(v.index, dot)
	} else if v.list.OnTapped != nil {
		v.list.OnTapped(v.index)
	}
}

func (v *rowView) TappedSecondary(e *fyne.PointEvent) {
	look.Unfocus(v.list)
	if v.list.OnMenu != nil && (v.row.Name != "" || v.dotAt(e) != noDot) {
		v.Tapped(e)
		v.list.OnMenu(e.AbsolutePosition)
	}
}

func (v *rowView) MouseIn(e *desktop.MouseEvent) { v.MouseMoved(e) }

func (v *rowView) MouseMoved(e *desktop.MouseEvent) { v.point(true, v.dotAt(&e.PointEvent)) }

func (v *rowView) MouseOut() { v.point(false, noDot) }

func (v *rowView) point(pointed bool, dot int) {
	if pointed != v.pointed || dot != v.hovered {
		v.pointed, v.hovered = pointed, dot
		v.Refresh()
	}
}

// shown returns the row or, while the pointer is on a dot of another line, that move's.
func (v *rowView) shown() Row {
	if v.hovered == noDot || v.row.Graph.Dots[v.hovered].Followed {
		return v.row
	}
	row := v.list.DotRow(v.index, v.hovered)
	row.Graph = v.row.Graph
	return row
}

func (v *rowView) CreateRenderer() fyne.WidgetRenderer {
	back, stripe, graph := &canvas.Rectangle{}, &canvas.Rectangle{}, &graphView{}
	number, name, mark, fork, note, trailer := &canvas.Text{}, &canvas.Text{}, &canvas.Text{}, &canvas.Text{}, &canvas.Text{}, &canvas.Text{}
	d := &look.Drawing{Widget: v, Min: look.Fixed(0, rowHeight)}
	d.Draw = func(size fyne.Size) {
		row, x := v.shown(), space
		d.Parts = d.Parts[:0]
		if fill := theme.ColorNameHover; v.row.Selected || v.pointed {
			if v.row.Selected {
				fill = theme.ColorNameSelection
			}
			look.Fill(back, fill)
			back.Resize(size)
			d.Parts = append(d.Parts, back)
		}
		if v.row.InVariation {
			look.Fill(stripe, look.Variation)
			look.Place(stripe, 0, 0, 3, size.Height)
			d.Parts = append(d.Parts, stripe)
		}
		put := func(t *canvas.Text, text string, style look.Style, width float32) {
			if text != "" {
				style.Put(t, text, fyne.NewPos(x, 0), fyne.NewSize(width, size.Height))
				d.Parts = append(d.Parts, t)
			}
			x += width
		}
		right := size.Width - space - row.Graph.width()
		small := look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignTrailing}
		if row.Number != "" {
			put(number, row.Number, small, max(numberWidth, small.Width(row.Number)))
			x += space
		}
		large := look.Style{Size: nameSize, Color: look.Ink, Bold: row.Selected}
		if row.IsHeading {
			large = look.Style{Size: 13, Color: look.Accent, Bold: true}
		}
		verdict := look.Style{Size: 13, Color: row.MarkColor, Bold: true}
		column, room := x+nameWidth(), right-x-verdict.Width(row.Mark)
		if large.Width(row.Name) > room {
			large.Size = 13
		}
		row.Name = large.Shorten(row.Name, room)
		put(name, row.Name, large, large.Width(row.Name)+3)
		put(mark, row.Mark, verdict, verdict.Width(row.Mark)+2)
		// The start's note takes what the name leaves of its column, if it then fits whole.
		if start := right - forkWidth - small.Width(row.Note) - space - small.Width(row.Trailer); row.Number == "" && start >= x {
			column = min(column, start)
		}
		x = max(x, min(column, right-forkWidth))
		if row.Forked && x+forkWidth <= right+space/2 {
			put(fork, "+", look.Style{Size: 14, Color: look.Accent, Bold: true}, 0)
		}
		x += forkWidth
		noteWidth := small.Width(row.Note) + space
		if row.NoteColor == "" {
			noteWidth = min(noteWidth, 1.5*leastNoteWidth)
		}
		if both := row.Trailer + " / " + row.Total; row.Total != "" && right-x-small.Width(both) >= noteWidth {
			row.Trailer = both
		}
		if spare := right - x - small.Width(row.Trailer); spare < 0 || row.NoteColor != "" && spare < leastNoteWidth {
			row.Trailer = ""
		}
		rest := right - x - small.Width(row.Trailer)
		style := look.Style{Size: 12, Color: cmp.Or(row.NoteColor, look.Muted)}
		if rest-space/2 < min(leastCutWidth, style.Width(row.Note)) {
			row.Note = ""
		}
		put(note, style.Shorten(row.Note, rest-space/2), style, rest)
		put(trailer, row.Trailer, small, small.Width(row.Trailer))
		d.Parts = graph.draw(d.Parts, v.row, v.hovered, size)
		canvas.Refresh(v)
	}
	return d
}
