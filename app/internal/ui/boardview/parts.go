package boardview

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/board"
)

// This file exports the parts of a board from which surfaceview builds its own.
// Their rectangles are in the toolkit's units, not in pixels.

func boxOf(r image.Rectangle) box {
	return box{float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy())}
}

// Cell draws what lies on a square.
type Cell struct {
	tint, dot canvas.Rectangle
	piece     *sprite
}

// NewCell returns an empty cell.
func NewCell() *Cell { return &Cell{piece: newSprite()} }

// Parts returns the objects to show.
func (c *Cell) Parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{&c.tint, c.piece.raster, &c.dot}
}

// Draw shows a face, or none for the zero value, and whether the held piece can come here.
func (c *Cell) Draw(at image.Rectangle, face Face, tint Tint, reachable bool) {
	occupied := face != Face{}
	if occupied {
		c.piece.show(face, boxOf(at))
	} else {
		c.piece.hide()
	}
	tint.draw(&c.tint, boxOf(at))
	drawDot(&c.dot, boxOf(at), reachable && !appearance.HideDots, occupied)
}

// Hands is what two stands show. White's pieces are dark.
type Hands struct {
	// Board is what the stands are beside, and Cell the size of its squares.
	Board      image.Rectangle
	Cell       image.Point
	StandWidth int
	Viewer     board.Color

	Hands   [2]board.Hand
	Players [2]Player
	Turn    board.Color
	// Held is the kind that the side to move has picked up, if any.
	Held     board.Kind
	Dragging bool
}

func (h *Hands) layout() (*geometry, *boardState) {
	state := &boardState{players: h.Players, viewer: h.Viewer, darkBlack: true}
	state.setup.SetTurn(h.Turn)
	for c, hand := range h.Hands {
		state.setup.SetHand(board.Color(c), hand)
	}
	if h.Held != board.NoKind {
		state.selection.Select(placedPiece{h.Held.Of(h.Turn), HandOf(h.Turn)})
		state.selection.dragging = h.Dragging
	}
	return &geometry{viewer: h.Viewer, cell: fyne.NewSize(float32(h.Cell.X), float32(h.Cell.Y)), stand: float32(h.StandWidth), board: boxOf(h.Board)}, state
}

// PieceAt returns the piece in hand under the pointer, or NoPiece.
func (h *Hands) PieceAt(at fyne.Position) board.Piece {
	g, state := h.layout()
	return g.pieceAt(&state.setup, at).piece
}

// Stands draws both hands.
type Stands [2]*standDrawing

// NewStands returns empty stands.
func NewStands() Stands { return Stands{newStandDrawing(), newStandDrawing()} }

// Parts returns the objects to show.
func (s Stands) Parts() []fyne.CanvasObject { return slices.Concat(s[0].parts, s[1].parts) }

// Draw shows the hands.
func (s Stands) Draw(h *Hands) {
	g, state := h.layout()
	for c, stand := range s {
		stand.draw(g, state, board.Color(c))
	}
}

// Question is a choice of options, which open from a square towards the middle of a board.
type Question struct {
	Board, Square image.Rectangle
	Options       []Option
}

func (q Question) choices() []choice {
	square, beyondMiddle := boxOf(q.Square), q.Square.Min.Add(q.Square.Max).Sub(q.Board.Min.Add(q.Board.Max))
	return choicesFrom(square, len(q.Options), truncate(max(124, 2.6*square.width)), beyondMiddle.Y > 0, beyondMiddle.X > 0)
}

// OptionAt returns the index of the option under the pointer, or -1.
func (q Question) OptionAt(at fyne.Position) int {
	return slices.IndexFunc(q.choices(), func(c choice) bool { return c.area.contains(at) })
}

// Parts returns the objects to show.
func (d *Chooser) Parts() []fyne.CanvasObject { return d.parts }

// Draw shows a question, or nothing if it has no options.
func (d *Chooser) Draw(q Question) { d.draw(boxOf(q.Board), q.Options, q.choices()) }

// Arrow joins two points, stopping short of each as if it were the middle of a square.
type Arrow struct {
	From, To image.Point
	Brush    Brush
}

// Arrows draws any number of arrows.
type Arrows struct{ layer shapeLayer }

// Part returns the object to show.
func (a *Arrows) Part() fyne.CanvasObject { return &a.layer.content }

// Draw shows arrows that suit squares of a height.
func (a *Arrows) Draw(arrows []Arrow, cellHeight int) {
	at := func(p image.Point) point { return point{float32(p.X), float32(p.Y)} }
	placed := make([]placedShape, len(arrows))
	for i, arrow := range arrows {
		placed[i] = placedShape{from: at(arrow.From), to: at(arrow.To), cell: float32(cellHeight), brush: arrow.Brush}
	}
	a.layer.show(placed)
}
