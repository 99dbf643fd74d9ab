package review

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// vertex is a place in a picture, in pixels.
type vertex struct{ x, y float32 }

// paintCurve draws a line of a thickness through vertices, and shades it to the level of an even game.
func paintCurve(picture *image.RGBA, vertices []vertex, even, thickness float32, ink color.Color) {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	if len(vertices) == 0 {
		return
	}
	r := vector.NewRasterizer(width, height)
	outline := func(corners ...vertex) {
		r.MoveTo(corners[0].x, corners[0].y)
		for _, c := range corners[1:] {
			r.LineTo(c.x, c.y)
		}
		r.ClosePath()
	}
	shade := color.NRGBAModel.Convert(ink).(color.NRGBA)
	shade.A = 0x38
	outline(append([]vertex{{vertices[len(vertices)-1].x, even}, {vertices[0].x, even}}, vertices...)...)
	r.Draw(picture, picture.Rect, image.NewUniform(shade), image.Point{})

	r.Reset(width, height)
	for i, b := range vertices[1:] {
		a := vertices[i]
		scale := thickness / 2 / float32(math.Hypot(float64(b.x-a.x), float64(b.y-a.y)))
		dx, dy := (b.y-a.y)*scale, (a.x-b.x)*scale
		outline(vertex{a.x + dx, a.y + dy}, vertex{b.x + dx, b.y + dy}, vertex{b.x - dx, b.y - dy}, vertex{a.x - dx, a.y - dy})
	}
	r.Draw(picture, picture.Rect, image.NewUniform(ink), image.Point{})
}
