package boardview

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/board"
)

func (g grip) moveTo(to board.Square) board.Move {
	if from := g.from.Square(); from != board.NoSquare {
		return board.NewMove(from, to, false)
	}
	return board.NewDrop(g.piece.Kind(), to)
}

func (v *View) pieceAt(at fyne.Position) (board.Piece, Place) {
	g := v.geometry()
	return g.pieceAt(&v.setup, at)
}

// MouseDown implements desktop.Mouseable.
func (v *View) MouseDown(e *desktop.MouseEvent) {
	piece, place := v.pieceAt(e.Position)
	switch idle := v.grip.isEmpty() && v.choosing == board.NoMove; {
	case e.Button == desktop.MouseButtonSecondary && idle && v.OnShape != nil:
		v.startSketch(e)
	case e.Button != desktop.MouseButtonPrimary, v.scene.Locked, v.sketch.active:
		v.Release()
	case v.choosing != board.NoMove:
		v.choose(e.Position)
	case piece != board.NoPiece && piece.Color() == v.scene.Position.Turn():
		v.grip.take(piece, place)
		v.Refresh()
	case !v.grip.isEmpty() && place.Square() != board.NoSquare:
		v.put(place.Square())
	case piece != board.NoPiece:
		v.Release()
		v.OnWrongSide()
	default:
		v.Release()
	}
}

// MouseUp implements desktop.Mouseable. A second click puts a piece back.
func (v *View) MouseUp(e *desktop.MouseEvent) {
	if v.sketch.active {
		v.finishSketch(e.Position)
	} else if v.grip.again && !v.grip.dragging {
		v.Release()
	}
}

// Dragged implements fyne.Draggable.
func (v *View) Dragged(e *fyne.DragEvent) {
	if v.grip.drag(e.Position) {
		v.Refresh()
	}
}

// DragEnd implements fyne.Draggable. A drag that ends where it began is a click.
func (v *View) DragEnd() {
	if !v.grip.dragging {
		return
	}
	switch piece, place := v.pieceAt(v.grip.pointer); {
	case v.grip.holds(piece, place) && !v.grip.again:
		v.grip.dragging = false
		v.Refresh()
	case place.Square() == board.NoSquare, place == v.grip.from:
		v.Release()
	default:
		v.put(place.Square())
	}
}

// Scrolled implements fyne.Scrollable.
func (v *View) Scrolled(e *fyne.ScrollEvent) { v.wheel.Turn(e, v.OnScroll) }

// Wheel makes one step of a notch of the wheel, or of a touchpad's many small movements.
type Wheel float32

// Turn calls step with 1 for a notch down, and -1 for one up.
func (w *Wheel) Turn(e *fyne.ScrollEvent, step func(int)) {
	const notch = 10
	switch *w += Wheel(e.Scrolled.DY); {
	case *w <= -notch:
		*w = 0
		step(1)
	case *w >= notch:
		*w = 0
		step(-1)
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

// destinations returns the squares to mark as open to the held piece.
func (v *View) destinations() (found [board.NoSquare]bool) {
	if v.grip.isEmpty() || appearance.HideDots {
		return found
	}
	p := &v.scene.Position
	for _, m := range p.AppendLegal(nil) {
		if v.grip.piece == p.Moved(m) && v.grip.from.Square() == m.From() {
			found[m.To()] = true
		}
	}
	return found
}
