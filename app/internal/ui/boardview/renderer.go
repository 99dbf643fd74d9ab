package boardview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// playDrawing shows a View: the board with its stands, and over it the dots,
// covers, shapes and the choice of promotion.
type playDrawing struct {
	view    *View
	base    *boardDrawing
	dots    [board.NoSquare]canvas.Rectangle
	covers  [8]coverDrawing
	shapes  shapeLayer
	chooser *Chooser
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	d := &playDrawing{view: v, base: newBoardDrawing(), chooser: NewChooser()}
	var parts []fyne.CanvasObject
	for s := range d.dots {
		parts = append(parts, &d.dots[s])
	}
	for i := range d.covers {
		parts = append(parts, d.covers[i].parts()...)
	}
	parts = append(append(parts, &d.shapes.content), d.chooser.parts...)
	return Following(look.Drawing{Widget: v, Parts: d.base.parts(parts), Min: look.Fixed(400, 320), Draw: d.draw})
}

func (d *playDrawing) draw(size fyne.Size) {
	v, lifted := d.view, board.NoSquare
	g := newGeometry(size, v.viewer)
	if v.pendingMove != board.NoMove {
		lifted = v.pendingMove.From()
	}
	d.base.draw(&g, &v.boardState, v.scene.tintOf, lifted)
	for s, reachable := range v.destinations() {
		drawDot(&d.dots[s], g.square(board.Square(s)), reachable, v.setup.At(board.Square(s)) != board.NoPiece)
	}
	for i := range d.covers {
		d.covers[i].draw(&g, &v.scene, i)
	}
	d.shapes.draw(&g, &v.setup, v.shapes())
	d.chooser.draw(g.board, v.options(), g.choices(v.pendingMove.To()))
}

func (scene *Scene) tintOf(s board.Square) Tint {
	p, moved, lit := &scene.Position, scene.LastMove != board.NoMove, slices.Contains(scene.Lit, s)
	return Tint{
		Left: moved && scene.LastMove.From() == s, Reached: moved && scene.LastMove.To() == s,
		Check: p.InCheck() && p.King(p.Turn()) == s, Hint: lit && !scene.Alarm, Alarm: lit && scene.Alarm,
	}
}
