package boardview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// SetupView shows any arrangement of pieces beside the box of those left over,
// and lets the user move them freely. It changes nothing itself.
type SetupView struct {
	widget.BaseWidget
	boardState
	// OnCarry gets each piece that is taken from one place to another.
	OnCarry func(piece board.Piece, from, to Place)
	// OnTurn gets each piece on the board or in a hand that is right-clicked.
	OnTurn func(piece board.Piece, at Place)

	faults, doubts []board.Square
}

// NewSetupView returns an empty board, seen from one side.
func NewSetupView(players [2]Player, viewer board.Color) *SetupView {
	v := &SetupView{boardState: boardState{players: players, viewer: viewer}}
	v.ExtendBaseWidget(v)
	return v
}

// Set shows a setup with its faulty squares lit and its doubtful ones marked, and lets go of a held piece.
func (v *SetupView) Set(setup board.Setup, faults []board.Square, doubts ...board.Square) {
	v.setup, v.faults, v.doubts = setup, faults, doubts
	v.Release()
}

// SetViewer puts a side at the bottom.
func (v *SetupView) SetViewer(viewer board.Color) {
	v.viewer = viewer
	v.Refresh()
}

// Holding reports whether the user holds a piece.
func (v *SetupView) Holding() bool { return v.selection.Active() }

// Release lets go of a held piece.
func (v *SetupView) Release() {
	v.selection.Clear()
	v.Refresh()
}

func (v *SetupView) pieceAt(at fyne.Position) placedPiece {
	g := newSetupGeometry(v.Size(), v.viewer)
	if !g.box.contains(at) {
		return g.pieceAt(&v.setup, at)
	}
	for row, kind := range boxKinds {
		for c := range board.White + 1 {
			if g.boxSlot(row, c).contains(at) && Spare(&v.setup, kind.Of(c)) > 0 {
				return placedPiece{kind.Of(c), Box}
			}
		}
	}
	return placedPiece{board.NoPiece, Box}
}

// MouseDown implements desktop.Mouseable. With Shift, a piece from the box is
// followed by another like it.
func (v *SetupView) MouseDown(e *desktop.MouseEvent) {
	target, origin := v.pieceAt(e.Position), v.selection.Origin()
	switch {
	case e.Button == desktop.MouseButtonSecondary && !v.Holding() && target.piece != board.NoPiece && target.place != Box:
		v.OnTurn(target.piece, target.place)
	case e.Button != desktop.MouseButtonPrimary, target.place == nowhere:
		v.Release()
	case v.Holding() && target.place != origin.place:
		v.dropOn(target)
		if e.Modifier&fyne.KeyModifierShift != 0 && origin.place == Box && Spare(&v.setup, origin.piece) > 0 {
			v.selection.Select(origin)
			v.Refresh()
		}
	case target.piece != board.NoPiece:
		v.selection.Select(target)
		v.Refresh()
	default:
		v.Release()
	}
}

// MouseUp implements desktop.Mouseable. A second click puts a piece back.
func (v *SetupView) MouseUp(*desktop.MouseEvent) {
	if v.selection.ClickedAgain() {
		v.Release()
	}
}

// Dragged implements fyne.Draggable.
func (v *SetupView) Dragged(e *fyne.DragEvent) { v.selection.Drag(e.Position, v.Refresh) }

// DragEnd implements fyne.Draggable.
func (v *SetupView) DragEnd() { v.selection.EndDrag(v.pieceAt, v.dropOn, v.Refresh) }

// dropOn moves the selected piece. One dropped beside the board goes back to the box.
func (v *SetupView) dropOn(target placedPiece) {
	origin, to := v.selection.Origin(), target.place
	if to == nowhere {
		to = Box
	}
	v.Release()
	if to != origin.place {
		v.OnCarry(origin.piece, origin.place, to)
	}
}

// CreateRenderer implements fyne.Widget.
func (v *SetupView) CreateRenderer() fyne.WidgetRenderer {
	base, pieceBox := newBoardDrawing(), newBoxDrawing()
	tintOf := func(s board.Square) Tint {
		return Tint{Fault: slices.Contains(v.faults, s), Hint: slices.Contains(v.doubts, s)}
	}
	above := slices.Clone(pieceBox.parts)
	var marks [board.NoSquare]doubtMark
	for s := range marks {
		above = append(above, &marks[s].disc, &marks[s].sign)
	}
	draw := func(size fyne.Size) {
		g := newSetupGeometry(size, v.viewer)
		base.draw(&g.geometry, &v.boardState, tintOf, board.NoSquare)
		pieceBox.draw(&g, &v.boardState)
		for s := range board.NoSquare {
			marks[s].draw(g.square(s), slices.Contains(v.doubts, s))
		}
	}
	return Following(look.Drawing{Widget: v, Parts: base.parts(above), Min: look.Fixed(500, 320), Draw: draw})
}
