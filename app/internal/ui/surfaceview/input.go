package surfaceview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/board"
	"tsugiban/board/surface"
)

// originAt returns a move with only its start set: the square under the
// pointer or else, as a drop, any piece in hand there.
func (v *View) originAt(at fyne.Position) surface.Move {
	_, origin := v.pieceAt(at)
	return origin
}

// pieceAt returns the piece under the pointer, if any, and where its move would start.
func (v *View) pieceAt(at fyne.Position) (board.Piece, surface.Move) {
	c := v.chart()
	if sq := c.squareAt(at); sq != surface.NoSquare {
		return v.scene.Position.At(sq).Piece, surface.Move{From: sq}
	}
	piece := v.hands(c).PieceAt(at)
	return piece, surface.Move{From: surface.NoSquare, Dropped: piece.Kind()}
}

// MouseDown implements desktop.Mouseable.
func (v *View) MouseDown(e *desktop.MouseEvent) {
	switch piece, origin := v.pieceAt(e.Position); {
	case e.Button != desktop.MouseButtonPrimary, v.scene.Locked:
		v.Release()
	case v.pendingMoves != nil:
		outcomes, chosen := v.pendingMoves, v.question(v.chart()).OptionAt(e.Position)
		v.Release()
		if chosen >= 0 {
			v.OnMove(outcomes[chosen])
		}
	case piece != board.NoPiece && piece.Color() == v.scene.Position.Turn():
		others := func(m surface.Move) bool { return m.From != origin.From || m.Dropped != origin.Dropped }
		v.selection.Select(origin)
		v.legal = slices.DeleteFunc(v.scene.Position.Legal(), others)
		v.Refresh()
	case v.selection.Active() && !origin.IsDrop():
		v.moveSelected(origin.From)
	case piece != board.NoPiece:
		v.Release()
		v.OnWrongSide()
	default:
		v.Release()
	}
}

// MouseUp implements desktop.Mouseable. A second click puts a piece back.
func (v *View) MouseUp(*desktop.MouseEvent) {
	if v.selection.ClickedAgain() {
		v.Release()
	}
}

// Dragged implements fyne.Draggable.
func (v *View) Dragged(e *fyne.DragEvent) {
	v.selection.Drag(e.Position, func() {
		v.hover(e.Position)
		v.Refresh()
	})
}

// DragEnd implements fyne.Draggable.
func (v *View) DragEnd() { v.selection.EndDrag(v.originAt, v.dropOn, v.Refresh) }

func (v *View) dropOn(target surface.Move) {
	if offBoard := target.IsDrop(); offBoard || v.selection.Is(target) {
		v.Release()
	} else {
		v.moveSelected(target.From)
	}
}

// MouseIn implements desktop.Hoverable.
func (v *View) MouseIn(e *desktop.MouseEvent) { v.hover(e.Position) }

// MouseMoved implements desktop.Hoverable.
func (v *View) MouseMoved(e *desktop.MouseEvent) { v.hover(e.Position) }

// MouseOut implements desktop.Hoverable.
func (v *View) MouseOut() { v.setHovered(nil) }

// Scrolled implements fyne.Scrollable.
func (v *View) Scrolled(e *fyne.ScrollEvent) { v.wheel.Turn(e, v.OnScroll) }

// hover draws the routes to the square under the pointer, or that of the option there.
func (v *View) hover(at fyne.Position) {
	if c := v.chart(); v.pendingMoves == nil {
		v.setHovered(v.movesTo(c.squareAt(at)))
	} else if i := v.question(c).OptionAt(at); i >= 0 {
		v.setHovered(v.pendingMoves[i : i+1])
	} else {
		v.setHovered(v.pendingMoves)
	}
}

// movesTo returns the selected piece's legal moves to a square.
func (v *View) movesTo(to surface.Square) []surface.Move {
	return slices.DeleteFunc(slices.Clone(v.legal), func(m surface.Move) bool { return m.To != to })
}

func (v *View) setHovered(moves []surface.Move) {
	if !slices.Equal(moves, v.hovered) {
		v.hovered = moves
		v.Refresh()
		v.OnPoint(moves)
	}
}

// moveSelected moves the held piece, asking only if several outcomes are legal.
func (v *View) moveSelected(to surface.Square) {
	p, origin := &v.scene.Position, v.selection.Origin()
	outcomes := []surface.Move{p.Drop(origin.Dropped, to)}
	err := p.Validate(outcomes[0])
	if !origin.IsDrop() {
		outcomes, err = p.Outcomes(origin.From, to)
	}
	v.Release()
	switch {
	case err != nil:
		v.OnRefused(err)
	case len(outcomes) == 1:
		v.OnMove(outcomes[0])
	default:
		// As on the standard board, promotion comes first.
		slices.Reverse(outcomes)
		slices.SortStableFunc(outcomes, func(a, b surface.Move) int { return int(a.Facing) - int(b.Facing) })
		v.pendingMoves = outcomes
		v.setHovered(outcomes)
	}
}
