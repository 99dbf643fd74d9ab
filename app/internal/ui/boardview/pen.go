package boardview

import (
	"image"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

type point struct{ x, y float32 }

// pen draws in units of its own, about an origin in pixels, and turned by an angle.
type pen struct {
	size   image.Point
	origin point
	// unit is where one step to the right leads, in pixels.
	unit point
}

func (p point) length() float32 { return float32(math.Hypot(float64(p.x), float64(p.y))) }

func (p point) times(factor float32) point { return point{p.x * factor, p.y * factor} }

// shifted moves the origin by pixels.
func (p pen) shifted(dx, dy float32) pen {
	p.origin = point{p.origin.x + dx, p.origin.y + dy}
	return p
}

// heading returns a pen with its origin at a point, whose right is the given way.
func (p pen) heading(origin, way point) pen {
	way = way.times(1 / way.length())
	p.origin.x, p.origin.y = p.at(origin.x, origin.y)
	p.unit = point{way.x*p.unit.x - way.y*p.unit.y, way.x*p.unit.y + way.y*p.unit.x}
	return p
}

func (p pen) at(x, y float32) (float32, float32) {
	return p.origin.x + x*p.unit.x - y*p.unit.y, p.origin.y + x*p.unit.y + y*p.unit.x
}

func (p pen) mask(trace func(*vector.Rasterizer)) *image.Alpha {
	r := vector.NewRasterizer(p.size.X, p.size.Y)
	trace(r)
	mask := image.NewAlpha(image.Rectangle{Max: p.size})
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func (p pen) polygon(r *vector.Rasterizer, corners ...point) {
	r.MoveTo(p.at(corners[0].x, corners[0].y))
	for _, corner := range corners[1:] {
		r.LineTo(p.at(corner.x, corner.y))
	}
	r.ClosePath()
}

// circle traces clockwise for a sense of 1; with -1 it cuts a hole.
func (p pen) circle(r *vector.Rasterizer, centre point, radius float32, sense float64) {
	var corners [72]point
	for i := range corners {
		sin, cos := math.Sincos(sense * 2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = point{centre.x + radius*float32(cos), centre.y + radius*float32(sin)}
	}
	p.polygon(r, corners[:]...)
}

// glyph traces a character with its ink centred on a point, in an em of a width and a height.
func (p pen) glyph(r *vector.Rasterizer, font *sfnt.Font, character rune, centre, em point) {
	const loadedEm = 1024
	var buffer sfnt.Buffer
	index, _ := font.GlyphIndex(&buffer, character)
	segments, _ := font.LoadGlyph(&buffer, index, fixed.I(loadedEm), nil)
	bounds := segments.Bounds()
	middle, scale := bounds.Min.Add(bounds.Max).Div(fixed.I(2)), em.times(1.0/64/loadedEm)
	for _, segment := range segments {
		var x, y [3]float32
		for i, arg := range segment.Args {
			x[i], y[i] = p.at(centre.x+float32(arg.X-middle.X)*scale.x, centre.y+float32(arg.Y-middle.Y)*scale.y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			r.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			r.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			r.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			r.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
}
