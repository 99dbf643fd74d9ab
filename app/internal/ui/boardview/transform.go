package boardview

import (
	"image"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

type point struct{ x, y float32 }

// transform moves, scales and rotates a shape's own coordinates to the pixels of an
// image of some size, and traces paths through them.
type transform struct {
	size   image.Point
	origin point
	// unit is the vector (1, 0) in pixels, which gives the scale and the rotation.
	unit point
}

func (p point) length() float32 { return float32(math.Hypot(float64(p.x), float64(p.y))) }

func (p point) times(factor float32) point { return point{p.x * factor, p.y * factor} }

// shifted moves the origin by pixels.
func (t transform) shifted(dx, dy float32) transform {
	t.origin = point{t.origin.x + dx, t.origin.y + dy}
	return t
}

// rotated moves the origin to a point, and turns the x axis to a direction.
func (t transform) rotated(origin, direction point) transform {
	direction = direction.times(1 / direction.length())
	t.origin.x, t.origin.y = t.at(origin.x, origin.y)
	t.unit = point{direction.x*t.unit.x - direction.y*t.unit.y, direction.x*t.unit.y + direction.y*t.unit.x}
	return t
}

func (t transform) at(x, y float32) (float32, float32) {
	return t.origin.x + x*t.unit.x - y*t.unit.y, t.origin.y + x*t.unit.y + y*t.unit.x
}

func (t transform) mask(trace func(*vector.Rasterizer)) *image.Alpha {
	r := vector.NewRasterizer(t.size.X, t.size.Y)
	trace(r)
	mask := image.NewAlpha(image.Rectangle{Max: t.size})
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func (t transform) polygon(r *vector.Rasterizer, corners ...point) {
	r.MoveTo(t.at(corners[0].x, corners[0].y))
	for _, corner := range corners[1:] {
		r.LineTo(t.at(corner.x, corner.y))
	}
	r.ClosePath()
}

// circle traces a disc for a winding of 1, and cuts a hole for -1.
func (t transform) circle(r *vector.Rasterizer, centre point, radius float32, winding float64) {
	var corners [72]point
	for i := range corners {
		sin, cos := math.Sincos(winding * 2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = point{centre.x + radius*float32(cos), centre.y + radius*float32(sin)}
	}
	t.polygon(r, corners[:]...)
}

// glyph traces a character with its bounding box centred on a point. em is the
// font's size across and down.
func (t transform) glyph(r *vector.Rasterizer, font *sfnt.Font, character rune, centre, em point) {
	const loadedEm = 1024
	var buffer sfnt.Buffer
	index, _ := font.GlyphIndex(&buffer, character)
	segments, _ := font.LoadGlyph(&buffer, index, fixed.I(loadedEm), nil)
	bounds := segments.Bounds()
	middle, scale := bounds.Min.Add(bounds.Max).Div(fixed.I(2)), em.times(1.0/64/loadedEm)
	for _, segment := range segments {
		var x, y [3]float32
		for i, arg := range segment.Args {
			x[i], y[i] = t.at(centre.x+float32(arg.X-middle.X)*scale.x, centre.y+float32(arg.Y-middle.Y)*scale.y)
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
