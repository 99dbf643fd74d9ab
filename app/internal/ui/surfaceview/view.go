// Package surfaceview shows a position on a board with joined edges as a flat
// chart, and turns clicks and drags into moves. It never makes a move itself.
package surfaceview

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/board"
	"tsugiban/board/surface"
)

// Scene is all that a view shows.
type Scene struct {
	Position surface.Position
	// LastRoute is the way that the last move went, if there is one.
	LastRoute []surface.Stop
	Players   [2]boardview.Player
	// Lit are the cause of a refusal if Alarm is set, or else a hint.
	Lit   []surface.Square
	Alarm bool
	// Locked keeps the pieces from being picked up.
	Locked bool
}

// View is the chart widget. Its owner sets all the callbacks.
type View struct {
	widget.BaseWidget
	// OnMove gets each legal move that the user makes, and OnRefused a
	// *surface.RefusedError for any other.
	OnMove    func(surface.Move)
	OnRefused func(error)
	// OnWrongSide is called when the user takes a piece that may not be moved now.
	OnWrongSide func()
	// OnPoint gets the moves whose routes are drawn, whenever they change.
	OnPoint func([]surface.Move)
	// OnScroll gets 1 for each notch of the wheel down, and -1 for each up.
	OnScroll func(steps int)

	scene  Scene
	viewer board.Color
	// selection holds a move with only its start set, and legal that piece's moves.
	selection boardview.Selection[surface.Move]
	legal     []surface.Move
	// pendingMoves holds the outcomes that wait for the user's choice.
	pendingMoves []surface.Move
	// hovered holds the moves whose routes are drawn.
	hovered []surface.Move
	wheel   boardview.Wheel
}

// New returns a view of a board's starting position.
func New(s *surface.Surface) *View {
	v := &View{scene: Scene{Position: s.Start()}}
	v.ExtendBaseWidget(v)
	return v
}

// SetScene shows a scene. A piece stays selected only if the position is the same.
func (v *View) SetScene(scene Scene) {
	if scene.Position != v.scene.Position || scene.Locked {
		v.selection.Clear()
		v.legal, v.pendingMoves, v.hovered = nil, nil, nil
	}
	v.scene = scene
	v.Refresh()
}

// Release lets go of a held piece, and cancels a move that awaits a choice.
func (v *View) Release() {
	v.selection.Clear()
	v.legal, v.pendingMoves = nil, nil
	v.setHovered(nil)
	v.Refresh()
}

// WidthFor returns the width at which the view fills a height.
func (v *View) WidthFor(height float32) float32 {
	c := newChart(v.scene.Position.Surface(), fyne.NewSize(math.MaxInt16, height))
	return c.widthWithStands()
}

// Viewer returns the side that sits at the bottom.
func (v *View) Viewer() board.Color { return v.viewer }

// Flip turns the board round.
func (v *View) Flip() {
	v.viewer = v.viewer.Other()
	v.Refresh()
}

func (v *View) chart() *chart {
	c := newChart(v.scene.Position.Surface(), v.Size())
	c.flipped = v.viewer == board.White
	return &c
}

func (v *View) hands(c *chart) *boardview.Hands {
	p := &v.scene.Position
	return &boardview.Hands{
		Viewer: v.viewer, Board: c.board, Cell: c.cell, StandWidth: c.stand, Hands: [2]board.Hand{p.Hand(board.Black), p.Hand(board.White)},
		Players: v.scene.Players, Turn: p.Turn(), Held: v.selection.Origin().Dropped, Dragging: v.selection.Dragging(),
	}
}
