package boardview

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/board"
)

// grip is the piece that the user holds.
type grip struct {
	// kind is NoKind if nothing is held.
	kind board.Kind
	// from is NoSquare for a piece from the hand.
	from board.Square
	// again is set if the piece was already held when the button went down.
	again    bool
	dragging bool
	pointer  fyne.Position
}

func (g grip) holds(kind board.Kind, from board.Square) bool {
	return g.kind != board.NoKind && g.kind == kind && g.from == from
}

func (g grip) moveTo(to board.Square) board.Move {
	if g.from == board.NoSquare {
		return board.NewDrop(g.kind, to)
	}
	return board.NewMove(g.from, to, false)
}

// pieceAt returns the piece under the pointer, on the board or on a stand.
func (v *View) pieceAt(at fyne.Position) (board.Piece, board.Square) {
	g, p := v.geometry(), &v.scene.Position
	for c := range board.White + 1 {
		kinds := heldKinds(v.scene.shownHand(c))
		stand := g.standOf(c, len(kinds))
		for i, kind := range kinds {
			if slot := g.slot(stand, i); (box{stand.x, slot.y, stand.width, slot.height}).contains(at) {
				return kind.Of(c), board.NoSquare
			}
		}
	}
	square := g.squareAt(at)
	return p.At(square), square
}

// MouseDown implements desktop.Mouseable.
func (v *View) MouseDown(e *desktop.MouseEvent) {
	piece, square := v.pieceAt(e.Position)
	switch {
	case e.Button != desktop.MouseButtonPrimary, v.scene.Locked:
		v.Release()
	case v.choosing != board.NoMove:
		v.choose(e.Position)
	case piece != board.NoPiece && piece.Color() == v.scene.Position.Turn():
		v.grip = grip{kind: piece.Kind(), from: square, again: v.grip.holds(piece.Kind(), square)}
		v.Refresh()
	case v.grip.kind != board.NoKind && square != board.NoSquare:
		v.put(square)
	case piece != board.NoPiece:
		v.Release()
		v.OnWrongSide()
	default:
		v.Release()
	}
}

// MouseUp implements desktop.Mouseable. A second click puts a piece back.
func (v *View) MouseUp(*desktop.MouseEvent) {
	if v.grip.again && !v.grip.dragging {
		v.Release()
	}
}

// Dragged implements fyne.Draggable.
func (v *View) Dragged(e *fyne.DragEvent) {
	if v.grip.kind != board.NoKind {
		v.grip.dragging, v.grip.pointer = true, e.Position
		v.Refresh()
	}
}

// DragEnd implements fyne.Draggable. A drag that ends where it began is a click.
func (v *View) DragEnd() {
	if !v.grip.dragging {
		return
	}
	switch piece, square := v.pieceAt(v.grip.pointer); {
	case v.grip.holds(piece.Kind(), square) && !v.grip.again:
		v.grip.dragging = false
		v.Refresh()
	case square == board.NoSquare, square == v.grip.from:
		v.Release()
	default:
		v.put(square)
	}
}

// Scrolled implements fyne.Scrollable. A notch of the wheel is one step, and a
// touchpad's small movements add up to one.
func (v *View) Scrolled(e *fyne.ScrollEvent) {
	const notch = 10
	switch v.scrolled += e.Scrolled.DY; {
	case v.scrolled <= -notch:
		v.scrolled = 0
		v.OnScroll(1)
	case v.scrolled >= notch:
		v.scrolled = 0
		v.OnScroll(-1)
	}
}

// put moves the held piece, asking about promotion only if both ways are legal.
func (v *View) put(to board.Square) {
	p, m := &v.scene.Position, v.grip.moveTo(to)
	v.grip = grip{}
	if p.MayPromote(m) {
		promoting := board.NewMove(m.From(), to, true)
		refusal, refused := errors.AsType[*board.RefusedError](p.Validate(m))
		if !refused {
			v.choosing = m
			v.Refresh()
			return
		}
		if refusal.Reason == board.PromoteRequired {
			m = promoting
		}
	}
	v.Refresh()
	v.OnMove(m)
}

func (v *View) choose(at fyne.Position) {
	g, m := v.geometry(), v.choosing
	v.Release()
	for i, choice := range g.choices(m.To()) {
		if choice.area.contains(at) {
			v.OnMove(board.NewMove(m.From(), m.To(), i == 0))
		}
	}
}

// destinations returns where the held piece may go.
func (v *View) destinations() (found [board.NoSquare]bool) {
	if v.grip.kind == board.NoKind {
		return found
	}
	p := &v.scene.Position
	for _, m := range p.AppendLegal(nil) {
		if v.grip.holds(p.Moved(m).Kind(), m.From()) {
			found[m.To()] = true
		}
	}
	return found
}
