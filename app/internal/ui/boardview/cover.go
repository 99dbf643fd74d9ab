package boardview

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// coverDrawing crosses out a square, and joins the cross to the square's guard.
type coverDrawing struct {
	ray   canvas.Line
	disc  canvas.Rectangle
	cross [2]canvas.Line
}

func (d *coverDrawing) parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{&d.ray, &d.disc, &d.cross[0], &d.cross[1]}
}

// draw shows the scene's i-th cover, or nothing if there is none.
func (d *coverDrawing) draw(g *geometry, scene *Scene, i int) {
	if i >= len(scene.Covers) {
		for _, part := range d.parts() {
			look.SetVisible(part, false)
		}
		return
	}
	cover, radius, fill := scene.Covers[i], truncate(g.cell.Height*0.15), uint32(hintLine)
	cell := g.square(cover.Square)
	centre := cell.centred(0, 0).corner()
	if scene.Position.At(cover.Square) != board.NoPiece { // to leave the piece readable
		centre = fyne.NewPos(cell.x+cell.width-radius-1, cell.y+radius+2)
	}
	look.SetVisible(&d.ray, false)
	if cover.By == board.NoSquare {
		fill = ownBlockTint
	} else {
		from := g.square(cover.By).centred(0, 0).corner()
		direction := centre.Subtract(from)
		clearance := 0.34 * g.cell.Height / float32(math.Hypot(float64(direction.X), float64(direction.Y)))
		stroke(&d.ray, from.AddXY(direction.X*clearance, direction.Y*clearance), centre, rayTint, radius/3)
	}
	rectStyle{fill: fill, radius: radius}.draw(&d.disc, box{x: centre.X, y: centre.Y}.centred(2*radius, 2*radius))
	arm := radius * 0.42
	stroke(&d.cross[0], centre.AddXY(-arm, -arm), centre.AddXY(arm, arm), 0xffffffff, radius/5)
	stroke(&d.cross[1], centre.AddXY(-arm, arm), centre.AddXY(arm, -arm), 0xffffffff, radius/5)
}

func stroke(line *canvas.Line, from, to fyne.Position, color uint32, width float32) {
	line.Position1, line.Position2, line.StrokeColor, line.StrokeWidth = from, to, look.RGBA(color), width
	line.Show()
	line.Refresh()
}
