package surfaceview

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/surface"
)

type drawing struct {
	view     *View
	backdrop backdrop
	cells    [surface.NoSquare]*boardview.Cell
	stands   boardview.Stands
	routes   boardview.Arrows
	chooser  *boardview.Chooser
	dragged  *boardview.Cell
	// repaintTrigger is an empty rectangle that every draw refreshes. Fyne ignores the
	// refresh of an object that it has never painted, such as a piece just unhidden.
	repaintTrigger canvas.Rectangle
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	d := &drawing{view: v, stands: boardview.NewStands(), chooser: boardview.NewChooser(), dragged: boardview.NewCell()}
	parts := []fyne.CanvasObject{&d.backdrop.content}
	for sq := range d.cells {
		d.cells[sq] = boardview.NewCell()
		parts = append(parts, d.cells[sq].Parts()...)
	}
	parts = slices.Concat(parts, d.stands.Parts(), []fyne.CanvasObject{d.routes.Part(), &d.backdrop.seamLabels, &d.repaintTrigger}, d.chooser.Parts(), d.dragged.Parts())
	return boardview.Following(look.Drawing{Widget: v, Parts: parts, Min: look.Fixed(400, 320), Draw: d.draw})
}

// faceOf returns a piece turned to its facing, and dark if it is Black's.
func (v *View) faceOf(piece surface.Piece) boardview.Face {
	if piece.Piece == board.NoPiece {
		return boardview.Face{}
	}
	face := boardview.FaceOf(piece.Piece, board.Black)
	face.Turns, face.Dark = 2*(uint8(piece.Facing)^uint8(v.viewer)), piece.Color() == board.Black
	return face
}

func (d *drawing) draw(fyne.Size) {
	v, p := d.view, &d.view.scene.Position
	c := *v.chart()
	d.backdrop.draw(c)
	var reachable [surface.NoSquare]bool
	for _, m := range v.legal {
		reachable[m.To] = true
	}
	checked := surface.NoSquare
	if p.InCheck() {
		checked = p.King(p.Turn())
	}
	for sq := range surface.NoSquare {
		face, tint := v.faceOf(p.At(sq)), v.scene.tintOf(sq)
		tint.Check, tint.Held = sq == checked, v.selection.Is(surface.Move{From: sq})
		if tint.Held && v.selection.Dragging() {
			face = boardview.Face{}
		}
		d.cells[sq].Draw(c.square(sq), face, tint, reachable[sq])
	}
	d.stands.Draw(v.hands(&c))
	d.routes.Draw(v.routes(&c), c.cell.Y)
	d.chooser.Draw(v.question(&c))
	pointer := v.selection.Pointer()
	under := image.Rectangle{Max: c.cell}.Add(image.Pt(int(pointer.X), int(pointer.Y)).Sub(c.cell.Div(2)))
	d.dragged.Draw(under, v.faceOf(v.draggedPiece()), boardview.Tint{}, false)
	d.repaintTrigger.Refresh()
}

func (s *Scene) tintOf(sq surface.Square) boardview.Tint {
	lit, last := slices.Contains(s.Lit, sq), len(s.LastRoute)-1
	return boardview.Tint{
		Left: last > 0 && s.LastRoute[0].Square == sq, Reached: last >= 0 && s.LastRoute[last].Square == sq,
		Hint: lit && !s.Alarm, Alarm: lit && s.Alarm,
	}
}

func (v *View) draggedPiece() surface.Piece {
	switch p, origin := &v.scene.Position, v.selection.Origin(); {
	case !v.selection.Dragging():
		return surface.Piece{}
	case origin.IsDrop():
		return surface.Piece{Piece: origin.Dropped.Of(p.Turn()), Facing: p.Drop(origin.Dropped, 0).Facing}
	default:
		return p.At(origin.From)
	}
}

// routes returns arrows for the hovered moves: blue where the facing
// is kept, and red where it turns. Otherwise it shows a last move that crossed a join.
func (v *View) routes(c *chart) (arrows []boardview.Arrow) {
	p := &v.scene.Position
	for i, m := range v.hovered {
		brush := boardview.Blue
		if m.Facing != p.At(m.From).Facing {
			brush = boardview.Red
		}
		if i == 0 || m.Facing != v.hovered[i-1].Facing {
			arrows = append(arrows, c.arrows(p.Route(m), brush)...)
		}
	}
	if last := c.arrows(v.scene.LastRoute, boardview.Green); !v.selection.Active() && v.pendingMoves == nil && crossesJoin(last) {
		return last
	}
	return arrows
}

func crossesJoin(route []boardview.Arrow) bool {
	for i := 1; i < len(route); i++ {
		if route[i].From != route[i-1].To {
			return true
		}
	}
	return false
}

// question returns the outcomes to choose from, labelled by promotion, facing or both.
func (v *View) question(c *chart) boardview.Question {
	q, p := boardview.Question{Board: c.board}, &v.scene.Position
	for _, m := range v.pendingMoves {
		kind, label := p.Moved(m), words.Get("board.decline")
		if m.Promote {
			kind, label = kind.Promoted(), words.Get("board.promote")
		}
		switch {
		case !slices.ContainsFunc(v.pendingMoves, func(other surface.Move) bool { return other.Promote }):
			label = words.Get("variant.facing." + m.Facing.String())
		case v.pendingMoves[0].Facing != v.pendingMoves[len(v.pendingMoves)-1].Facing:
			label += [...]string{" ↑", " ↓"}[m.Facing]
		}
		q.Square = c.square(m.To)
		q.Options = append(q.Options, boardview.Option{Face: v.faceOf(surface.Piece{Piece: kind.Of(p.Turn()), Facing: m.Facing}), Label: label})
	}
	return q
}
