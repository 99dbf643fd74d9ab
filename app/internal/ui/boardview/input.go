package boardview

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/board"
)

func (v *View) pieceAt(at fyne.Position) placedPiece {
	g := v.geometry()
	return g.pieceAt(&v.setup, at)
}

// MouseDown implements desktop.Mouseable.
func (v *View) MouseDown(e *desktop.MouseEvent) {
	target := v.pieceAt(e.Position)
	idle := !v.selection.Active() && v.pendingMove == board.NoMove
	switch {
	case e.Button == desktop.MouseButtonSecondary && idle && v.OnShape != nil:
		v.startDraft(e)
	case e.Button != desktop.MouseButtonPrimary, v.scene.Locked, v.draft.active:
		v.Release()
	case v.pendingMove != board.NoMove:
		v.choosePromotion(e.Position)
	case target.piece != board.NoPiece && target.piece.Color() == v.scene.Position.Turn():
		v.selection.Select(target)
		v.Refresh()
	case v.selection.Active() && target.place.Square() != board.NoSquare:
		v.moveSelected(target.place.Square())
	case target.piece != board.NoPiece:
		v.Release()
		v.OnWrongSide()
	default:
		v.Release()
	}
}

// MouseUp implements desktop.Mouseable. A second click puts a piece back.
func (v *View) MouseUp(e *desktop.MouseEvent) {
	if v.draft.active {
		v.finishDraft(e.Position)
	} else if v.selection.ClickedAgain() {
		v.Release()
	}
}

// Dragged implements fyne.Draggable.
func (v *View) Dragged(e *fyne.DragEvent) { v.selection.Drag(e.Position, v.Refresh) }

// DragEnd implements fyne.Draggable.
func (v *View) DragEnd() { v.selection.EndDrag(v.pieceAt, v.dropOn, v.Refresh) }

func (v *View) dropOn(target placedPiece) {
	if to := target.place; to.Square() == board.NoSquare || to == v.selection.Origin().place {
		v.Release()
	} else {
		v.moveSelected(to.Square())
	}
}

// Scrolled implements fyne.Scrollable.
func (v *View) Scrolled(e *fyne.ScrollEvent) { v.wheel.Turn(e, v.OnScroll) }

// Wheel adds up scrolling, so that a touchpad's many small movements count as
// one notch of a mouse's wheel.
type Wheel float32

// Turn calls step with 1 for a notch down, and -1 for one up.
func (w *Wheel) Turn(e *fyne.ScrollEvent, step func(int)) {
	const notch = 10
	*w += Wheel(e.Scrolled.DY)
	switch {
	case *w <= -notch:
		*w = 0
		step(1)
	case *w >= notch:
		*w = 0
		step(-1)
	}
}

// moveSelected moves the held piece, asking about promotion only if both ways are legal.
func (v *View) moveSelected(to board.Square) {
	p, m := &v.scene.Position, v.selection.Origin().moveTo(to)
	v.selection.Clear()
	if p.MayPromote(m) {
		promoting := board.NewMove(m.From(), to, true)
		refusal, refused := errors.AsType[*board.RefusedError](p.Validate(m))
		if !refused {
			v.pendingMove = m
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

func (v *View) choosePromotion(at fyne.Position) {
	g, m := v.geometry(), v.pendingMove
	v.Release()
	for i, choice := range g.choices(m.To()) {
		if choice.area.contains(at) {
			v.OnMove(board.NewMove(m.From(), m.To(), i == 0))
		}
	}
}

// destinations returns the squares to mark as open to the held piece.
func (v *View) destinations() (found [board.NoSquare]bool) {
	if !v.selection.Active() {
		for _, sq := range v.scene.Reach {
			found[sq] = true
		}
		return found
	}
	if appearance.HideDots {
		return found
	}
	p, origin := &v.scene.Position, v.selection.Origin()
	for _, m := range p.AppendLegal(nil) {
		if origin.piece == p.Moved(m) && origin.place.Square() == m.From() {
			found[m.To()] = true
		}
	}
	return found
}
