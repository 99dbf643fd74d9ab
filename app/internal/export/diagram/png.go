package diagram

import (
	"bytes"
	"image"
	"image/png"

	"golang.org/x/image/vector"
)

// pixelsPerUnit makes a diagram sharp enough to print.
const pixelsPerUnit = 2

// Image returns the diagram as a picture 1,160 pixels wide.
func (d *Diagram) Image() image.Image {
	p := d.draw()
	img := image.NewRGBA(image.Rect(0, 0, int(p.width*pixelsPerUnit), int(p.height*pixelsPerUnit)))
	for _, e := range p.elements {
		e.paint(img)
	}
	return img
}

// PNG returns Image as a file.
func (d *Diagram) PNG() []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, d.Image()) // A buffer takes any image that is not empty.
	return data.Bytes()
}

// trace visits the element's segments in pixels, as typeface.outline does.
func (e *element) trace(visit func(starts bool, points []point)) {
	for _, contour := range e.contours {
		for i, p := range contour {
			visit(i == 0, []point{{p.x * pixelsPerUnit, p.y * pixelsPerUnit}})
		}
	}
	if e.text == "" {
		return
	}
	e.font.outline(e.text, func(starts bool, points []point) {
		for i, p := range points {
			points[i] = point{(e.at.x + p.x*e.scale()) * pixelsPerUnit, (e.at.y + p.y*e.scale()) * pixelsPerUnit}
		}
		visit(starts, points)
	})
}

func (e *element) scale() float32 {
	if e.upsideDown {
		return -e.size
	}
	return e.size
}

// strokeWidth is the width of the line that thickens the brush font, at a size of 1.
func (e *element) strokeWidth() float32 {
	if e.font == brushFace {
		return 0.024
	}
	return 0
}

func (e *element) paint(img *image.RGBA) {
	var bounds image.Rectangle
	e.trace(func(_ bool, points []point) {
		for _, p := range points {
			bounds = bounds.Union(image.Rect(int(p.x)-3, int(p.y)-3, int(p.x)+3, int(p.y)+3))
		}
	})
	bounds = bounds.Intersect(img.Rect)
	if bounds.Empty() {
		return
	}
	shifts := []point{{}}
	if spread := e.strokeWidth() * e.size * pixelsPerUnit / 2; spread > 0 {
		shifts = []point{{-spread, 0}, {spread, 0}, {0, -spread}, {0, spread}}
	}
	for _, shift := range shifts {
		r := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
		e.trace(func(starts bool, p []point) {
			for i := range p {
				p[i] = p[i].plus(shift.x-float32(bounds.Min.X), shift.y-float32(bounds.Min.Y))
			}
			switch {
			case starts:
				r.ClosePath()
				r.MoveTo(p[0].x, p[0].y)
			case len(p) == 1:
				r.LineTo(p[0].x, p[0].y)
			case len(p) == 2:
				r.QuadTo(p[0].x, p[0].y, p[1].x, p[1].y)
			default:
				r.CubeTo(p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y)
			}
		})
		r.ClosePath()
		r.Draw(img, bounds, image.NewUniform(e.colour), image.Point{})
	}
}
