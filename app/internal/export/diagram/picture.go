package diagram

import (
	"image/color"
	"math"
)

// picture is a list of elements to draw in order, independent of any file format.
type picture struct {
	width, height float32
	elements      []element
}

// element is filled contours or, if text is set, a line of text.
type element struct {
	colour   color.NRGBA
	contours [][]point

	text string
	font *typeface
	// at is the middle of the text.
	at         point
	size       float32
	upsideDown bool
	// glyph is set for the one character of a piece, which is kept as an outline.
	glyph bool
}

type point struct{ x, y float32 }

func (p point) plus(x, y float32) point { return point{p.x + x, p.y + y} }

func (p *picture) fill(colour color.NRGBA, contours ...[]point) {
	p.elements = append(p.elements, element{colour: colour, contours: contours})
}

func rectangle(corner point, width, height float32) []point {
	return []point{corner, corner.plus(width, 0), corner.plus(width, height), corner.plus(0, height)}
}

// circle returns a disc, or for a negative radius a hole.
func circle(centre point, radius float32) []point {
	points := make([]point, 32)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = centre.plus(float32(math.Abs(float64(radius))*cos), radius*float32(sin))
	}
	return points
}

func arrow(from, to point, width float32) []point {
	length := float32(math.Hypot(float64(to.x-from.x), float64(to.y-from.y)))
	dx, dy := (to.x-from.x)/length, (to.y-from.y)/length
	at := func(along, across float32) point { return from.plus(dx*along-dy*across, dy*along+dx*across) }
	neck := length - 2.6*width
	return []point{at(0, -width/2), at(neck, -width/2), at(neck, -1.5*width), to, at(neck, 1.5*width), at(neck, width/2), at(0, width/2)}
}
