package boardview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/board"
)

// Brush is the colour of a shape.
type Brush uint8

// The user draws in green, with Shift in red, with Alt in blue, and with both in yellow.
const (
	Green Brush = iota
	Red
	Blue
	Yellow
)

// Shape is an arrow, or a marked square if From and To are the same.
type Shape struct {
	// From is NoSquare for an arrow from a hand.
	From, To board.Square
	// Piece is the piece in hand at which an arrow starts, or else NoPiece.
	Piece board.Piece
	Brush Brush
	// Fade makes a shape thinner and paler, from 0 (not at all) to 1 (just visible).
	Fade float32
}

// draftShape is the shape that the user is drawing. Its To is NoSquare while the
// pointer is off the board.
type draftShape struct {
	Shape
	active bool
}

// brushFor also accepts Ctrl for Shift and Super for Alt, since some desktops
// intercept clicks with Shift or Alt.
func brushFor(keys fyne.KeyModifier) (b Brush) {
	if keys&(fyne.KeyModifierShift|fyne.KeyModifierControl) != 0 {
		b = Red
	}
	if keys&(fyne.KeyModifierAlt|fyne.KeyModifierSuper) != 0 {
		b += Blue
	}
	return b
}

// startDraft begins a shape on a square or at a piece in hand.
func (v *View) startDraft(e *desktop.MouseEvent) {
	start := v.pieceAt(e.Position)
	shape := Shape{From: start.place.Square(), To: start.place.Square(), Brush: brushFor(e.Modifier)}
	if shape.From == board.NoSquare {
		shape.Piece = start.piece
	}
	v.draft = draftShape{shape, shape.From != board.NoSquare || start.piece != board.NoPiece}
	v.Refresh()
}

func (v *View) finishDraft(at fyne.Position) {
	g, shape := v.geometry(), v.draft.Shape
	v.Release()
	shape.To = g.squareAt(at)
	if shape.To != board.NoSquare {
		v.OnShape(shape)
	}
}

func (v *View) moveDraftEnd(to board.Square) {
	if v.draft.active && to != v.draft.To {
		v.draft.To = to
		v.Refresh()
	}
}

// MouseIn implements desktop.Hoverable. The button may have been let go elsewhere.
func (v *View) MouseIn(e *desktop.MouseEvent) {
	if v.draft.active && e.Button&desktop.MouseButtonSecondary == 0 {
		v.Release()
	}
}

// MouseMoved implements desktop.Hoverable: the toolkit reports no drags of the right button.
func (v *View) MouseMoved(e *desktop.MouseEvent) {
	if v.draft.active {
		g := v.geometry()
		v.moveDraftEnd(g.squareAt(e.Position))
	}
	v.point(v.pieceAt(e.Position))
}

// MouseOut implements desktop.Hoverable.
func (v *View) MouseOut() {
	v.moveDraftEnd(board.NoSquare)
	v.point(placedPiece{})
}

func (v *View) point(at placedPiece) {
	if at != v.pointed {
		v.pointed = at
		v.OnPoint(at.piece, at.place.Square())
	}
}

// shapes returns the scene's shapes, and then the one being drawn.
func (v *View) shapes() []Shape {
	if !v.draft.active {
		return v.scene.Shapes
	}
	faded := v.draft.Shape
	faded.Fade = 0.25
	return append(slices.Clip(v.scene.Shapes), faded)
}

// ArrowFor returns the arrow of a move from a position.
func ArrowFor(p *board.Position, m board.Move, brush Brush) Shape {
	if m.IsDrop() {
		return Shape{From: board.NoSquare, To: m.To(), Piece: p.Moved(m), Brush: brush}
	}
	return Shape{From: m.From(), To: m.To(), Brush: brush}
}
