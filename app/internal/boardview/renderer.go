package boardview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/look"
	"tsugiban/board"
)

// playDrawing shows a View: the table, and what play adds to it.
type playDrawing struct {
	view    *View
	table   *tableDrawing
	dots    [board.NoSquare]canvas.Rectangle
	covers  [8]coverDrawing
	shapes  shapeLayer
	chooser *chooserDrawing
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	d := &playDrawing{view: v, table: newTableDrawing(), chooser: newChooserDrawing()}
	var parts []fyne.CanvasObject
	for s := range d.dots {
		parts = append(parts, &d.dots[s])
	}
	for i := range d.covers {
		parts = append(parts, d.covers[i].parts()...)
	}
	parts = append(append(parts, &d.shapes.content), d.chooser.parts...)
	return followAppearance(look.Drawing{Widget: v, Parts: d.table.parts(parts), Min: look.Fixed(400, 320), Draw: d.draw})
}

func (d *playDrawing) draw(size fyne.Size) {
	v, lifted := d.view, board.NoSquare
	g := newGeometry(size, v.viewer)
	if v.choosing != board.NoMove {
		lifted = v.choosing.From()
	}
	d.table.draw(&g, &v.table, v.scene.tintOf, lifted)
	for s, reachable := range v.destinations() {
		d.drawDot(&g, board.Square(s), reachable)
	}
	for i := range d.covers {
		d.covers[i].draw(&g, &v.scene, i)
	}
	d.shapes.draw(&g, &v.setup, v.shapes())
	d.chooser.draw(&g, v)
}

func (d *playDrawing) drawDot(g *geometry, s board.Square, reachable bool) {
	switch cell, diameter := g.square(s), whole(g.cell.Height*0.24); {
	case !reachable:
		mark{}.draw(&d.dots[s], cell)
	case d.view.setup.At(s) == board.NoPiece:
		mark{fill: dotTint, radius: diameter / 2}.draw(&d.dots[s], cell.middle(diameter, diameter))
	default:
		mark{line: dotTint, width: diameter / 4, radius: diameter / 2}.draw(&d.dots[s], cell.inset(2))
	}
}

func (scene *Scene) tintOf(s board.Square) (m mark) {
	switch p := &scene.Position; {
	case p.InCheck() && p.King(p.Turn()) == s:
		m = mark{fill: checkTint, line: alarmLine, radius: 12}
	case scene.LastMove == board.NoMove:
	case scene.LastMove.To() == s:
		m.fill = lastToTint
	case scene.LastMove.From() == s:
		m.fill = lastFromTint
	}
	if slices.Contains(scene.Lit, s) {
		if m.line = hintLine; scene.Alarm {
			m.line = alarmLine
		}
	}
	return m
}
