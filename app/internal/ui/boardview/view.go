// Package boardview shows a position with both hands, and turns clicks and
// drags into moves. It knows no record, and never makes a move itself.
package boardview

import (
	"fyne.io/fyne/v2/widget"

	"tsugiban/board"
)

// Player labels a stand.
type Player struct {
	Side, Name string
	// HoldsRest shows 残り全部 in place of the pieces in hand, as a problem's diagram does.
	HoldsRest bool
	// Clock is the time that the player has, or "".
	Clock         string
	IsShortOfTime bool
}

// Cover is a square that a king cannot step to, with the piece that guards it.
// By is NoSquare if the king's own piece is in the way.
type Cover struct{ Square, By board.Square }

// Scene is all that a view shows.
type Scene struct {
	Position board.Position
	LastMove board.Move
	Players  [2]Player
	// Lit are squares to outline: the cause of a refusal if Alarm is
	// set, or else a hint.
	Lit   []board.Square
	Alarm bool
	// Reach are squares to dot while no piece is held.
	Reach []board.Square
	// Covers show why a king is mated; there are at most eight.
	Covers []Cover
	// Shapes are drawn over the pieces, the last on top.
	Shapes []Shape
	// Locked keeps the pieces from being picked up.
	Locked bool
}

// visibleSetup returns the pieces that are drawn: all but a hand shown as 残り全部.
func (s *Scene) visibleSetup() board.Setup {
	setup := s.Position.Setup()
	for c, player := range s.Players {
		if player.HoldsRest {
			setup.SetHand(board.Color(c), 0)
		}
	}
	if piece := s.spentPiece(); piece != board.NoPiece {
		setup.SetHand(piece.Color(), setup.Hand(piece.Color()).With(piece.Kind(), 1))
	}
	return setup
}

// spentPiece returns a piece that the side that has just moved no longer holds,
// but at which an arrow starts, such as that of a better drop. It is NoPiece if there is none.
func (s *Scene) spentPiece() board.Piece {
	mover := s.Position.Turn().Other()
	for _, shape := range s.Shapes {
		if shape.From == board.NoSquare && shape.Piece != board.NoPiece && shape.Piece.Color() == mover && s.Position.Hand(mover).Count(shape.Piece.Kind()) == 0 {
			return shape.Piece
		}
	}
	return board.NoPiece
}

// View is the board widget.
type View struct {
	widget.BaseWidget
	boardState
	// OnMove gets each move that the user tries, legal or not.
	OnMove func(board.Move)
	// OnWrongSide is called when the user takes a piece of the side not to move.
	OnWrongSide func()
	// OnScroll gets 1 for each notch of the wheel down, and -1 for each up.
	OnScroll func(steps int)
	// OnShape gets each shape that the user draws with the right button. While
	// it is nil, none can be drawn.
	OnShape func(Shape)
	// OnPoint gets the piece under the pointer, or NoPiece, whenever that changes. One in hand has NoSquare.
	OnPoint func(board.Piece, board.Square)

	pointed placedPiece
	scene   Scene
	draft   draftShape
	// pendingMove is a move that waits for the choice of promotion, or NoMove.
	pendingMove board.Move
	wheel       Wheel
}

// New returns a view from Black's side.
func New() *View {
	v := &View{OnMove: func(board.Move) {}, OnWrongSide: func() {}, OnScroll: func(int) {}, OnPoint: func(board.Piece, board.Square) {}}
	v.scene.Position = board.Even.Position()
	v.setup = v.scene.visibleSetup()
	v.ExtendBaseWidget(v)
	return v
}

// SetScene shows a scene. A piece stays selected only if the
// position is the same.
func (v *View) SetScene(scene Scene) {
	if scene.Position != v.scene.Position || scene.Locked {
		v.cancelInput()
	}
	v.scene, v.setup, v.spent, v.players = scene, scene.visibleSetup(), scene.spentPiece(), scene.Players
	v.Refresh()
}

// Viewer returns the side that sits at the bottom.
func (v *View) Viewer() board.Color { return v.viewer }

// SetViewer turns the board so that c sits at the bottom.
func (v *View) SetViewer(c board.Color) {
	v.viewer = c
	v.Refresh()
}

// Flip turns the board round.
func (v *View) Flip() { v.SetViewer(v.viewer.Other()) }

// Release lets go of a held piece, and cancels a move that awaits promotion
// or a shape that is being drawn.
func (v *View) Release() {
	v.cancelInput()
	v.Refresh()
}

func (v *View) cancelInput() {
	v.selection.Clear()
	v.pendingMove, v.draft = board.NoMove, draftShape{}
}

func (v *View) geometry() geometry { return newGeometry(v.Size(), v.viewer) }
