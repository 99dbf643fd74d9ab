// Package moveline shows a line of moves that wraps, each of which can be pointed at and clicked.
package moveline

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// RowHeight is the height of each row of moves.
const RowHeight = 23

const padding, gap, none = 3, 3, -1

var style = look.Style{Size: 13, Color: look.Ink, Align: fyne.TextAlignCenter}

// Peeker shows the position after a move on a small board, clear of an object.
type Peeker interface {
	Peek(from fyne.CanvasObject, after board.Position, last board.Move)
	EndPeek()
}

// Line is the widget.
type Line struct {
	widget.BaseWidget
	// Lead, if set, is the colour behind the first move. The others then look like buttons.
	Lead fyne.ThemeColorName

	peeker Peeker
	tapped func(shown int)
	start  board.Position
	moves  []board.Move
	names  []string
	widths []float32
	// chosen is the move that is on the board, and pointed the one under the pointer.
	chosen, pointed int
	// pointer is nil unless it is over the widget.
	pointer *fyne.Position
}

// New returns an empty line. Tapped gets the number of moves up to the one that is clicked.
func New(peeker Peeker, tapped func(shown int)) *Line {
	l := &Line{peeker: peeker, tapped: tapped, chosen: none, pointed: none}
	l.ExtendBaseWidget(l)
	return l
}

// Set shows legal moves from a position that previous led to. So many of them are on the board, which may be 0.
func (l *Line) Set(start *board.Position, previous board.Move, moves []board.Move, shown int) {
	if len(moves)+len(l.moves) > 0 && (*start != l.start || !slices.Equal(moves, l.moves)) {
		l.start, l.moves, l.names, l.widths = *start, slices.Clone(moves), nil, nil
		position := *start
		for _, m := range moves {
			name := words.Move(notation.Describe(&position, m, previous))
			l.names, l.widths, previous = append(l.names, name), append(l.widths, style.Width(name)+2*padding), m
			position.Make(m)
		}
		if l.pointer != nil {
			l.point(l.moveAt(*l.pointer))
		}
	} else if l.chosen == shown-1 {
		return
	}
	l.chosen = shown - 1
	l.Refresh()
}

// Names returns the moves as they are written.
func (l *Line) Names() []string { return l.names }

// places returns the corner of each move in a width.
func (l *Line) places(width float32) []fyne.Position {
	places, at := make([]fyne.Position, len(l.widths)), fyne.Position{}
	for i, wide := range l.widths {
		if at.X > 0 && at.X+wide > width {
			at = fyne.NewPos(0, at.Y+RowHeight)
		}
		places[i] = at
		at.X += wide + gap
	}
	return places
}

// HeightFor returns the height that all the moves need in a width.
func (l *Line) HeightFor(width float32) float32 {
	if places := l.places(width); len(places) > 0 {
		return places[len(places)-1].Y + RowHeight
	}
	return 0
}

func (l *Line) moveAt(at fyne.Position) int {
	for i, corner := range l.places(l.Size().Width) {
		if in := at.Subtract(corner); in.X >= 0 && in.X < l.widths[i]+gap && in.Y >= 0 && in.Y < RowHeight {
			return i
		}
	}
	return none
}

func (l *Line) point(i int) {
	l.pointed = i
	if i == none {
		l.peeker.EndPeek()
		return
	}
	l.peeker.Peek(l, *l.start.After(l.moves[:i+1]...), l.moves[i])
}

// Tapped implements fyne.Tappable.
func (l *Line) Tapped(e *fyne.PointEvent) {
	look.Unfocus(l)
	if i := l.moveAt(e.Position); i != none {
		l.peeker.EndPeek()
		l.tapped(i + 1)
	}
}

// MouseIn implements desktop.Hoverable.
func (l *Line) MouseIn(e *desktop.MouseEvent) { l.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (l *Line) MouseMoved(e *desktop.MouseEvent) {
	l.pointer = new(e.Position)
	if i := l.moveAt(e.Position); i != l.pointed {
		l.point(i)
		l.Refresh()
	}
}

// MouseOut implements desktop.Hoverable.
func (l *Line) MouseOut() {
	l.pointer = nil
	l.point(none)
	l.Refresh()
}

// Cursor implements desktop.Cursorable.
func (l *Line) Cursor() desktop.Cursor {
	if l.pointed == none {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// colors returns those of a move and of what is behind it, which may be nothing.
func (l *Line) colors(i int) (ink, fill fyne.ThemeColorName) {
	switch {
	case i == l.chosen:
		return look.Surface, look.Ink
	case i == l.pointed:
		return look.Ink, theme.ColorNameSelection
	case l.Lead == "":
		return look.Ink, ""
	case i == 0:
		return look.Surface, l.Lead
	}
	return look.Ink, theme.ColorNameButton
}

// CreateRenderer implements fyne.Widget.
func (l *Line) CreateRenderer() fyne.WidgetRenderer {
	var backs []*canvas.Rectangle
	var texts []*canvas.Text
	d := &look.Drawing{Widget: l, Min: look.Fixed(0, 0)}
	d.Draw = func(size fyne.Size) {
		d.Parts = d.Parts[:0]
		for i, at := range l.places(size.Width) {
			if i == len(texts) {
				backs, texts = append(backs, &canvas.Rectangle{}), append(texts, &canvas.Text{})
			}
			ink, fill := l.colors(i)
			if fill != "" {
				look.Fill(backs[i], fill)
				look.Place(backs[i], at.X, at.Y+1, l.widths[i], RowHeight-2)
				d.Parts = append(d.Parts, backs[i])
			}
			inked := style
			inked.Color = ink
			inked.Put(texts[i], l.names[i], at, fyne.NewSize(l.widths[i], RowHeight))
			d.Parts = append(d.Parts, texts[i])
		}
		canvas.Refresh(l)
	}
	return d
}
