package review

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// spot is a place in a picture, in pixels.
type spot struct{ x, y float32 }

// paintCurve draws a line of a thickness through spots, and shades it to the level of an even game.
func paintCurve(width, height int, spots []spot, thickness float32, ink color.Color) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	if len(spots) == 0 {
		return picture
	}
	r := vector.NewRasterizer(width, height)
	outline := func(corners ...spot) {
		r.MoveTo(corners[0].x, corners[0].y)
		for _, c := range corners[1:] {
			r.LineTo(c.x, c.y)
		}
		r.ClosePath()
	}
	even, shade := float32(height)/2, color.NRGBAModel.Convert(ink).(color.NRGBA)
	shade.A = 0x38
	outline(append([]spot{{spots[len(spots)-1].x, even}, {spots[0].x, even}}, spots...)...)
	r.Draw(picture, picture.Rect, image.NewUniform(shade), image.Point{})

	r.Reset(width, height)
	for i, b := range spots[1:] {
		a := spots[i]
		scale := thickness / 2 / float32(math.Hypot(float64(b.x-a.x), float64(b.y-a.y)))
		dx, dy := (b.y-a.y)*scale, (a.x-b.x)*scale
		outline(spot{a.x + dx, a.y + dy}, spot{b.x + dx, b.y + dy}, spot{b.x - dx, b.y - dy}, spot{a.x - dx, a.y - dy})
	}
	r.Draw(picture, picture.Rect, image.NewUniform(ink), image.Point{})
	return picture
}
