package surfaceview

import (
	"image"
	"image/color"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board/surface"
)

// edge is a side of a square over which a step does not lead to the square beside it.
type edge struct {
	from      surface.Square
	direction surface.Direction
	// to is NoSquare at a wall.
	to surface.Square
	// seam is set for an edge inside a pane.
	seam bool
}

func (c *chart) edges() (edges []edge) {
	for sq := range c.surface.Size() {
		for _, direction := range []surface.Direction{{Right: 1}, {Right: -1}, {Forward: 1}, {Forward: -1}} {
			beside := c.centre(sq).Add(c.offset(direction, surface.Up))
			if to, ok := c.surface.Step(surface.Stop{Square: sq}, direction); !ok {
				edges = append(edges, edge{sq, direction, surface.NoSquare, false})
			} else if c.centre(to.Square) != beside {
				edges = append(edges, edge{sq, direction, to.Square, beside.In(c.grid(c.paneOf(sq)))})
			}
		}
	}
	return edges
}

// strip returns a rectangle along an edge: outside the square, or for a negative depth inside it.
func (c *chart) strip(e edge, depth image.Point) image.Rectangle {
	r := c.square(e.from)
	switch step := c.offset(e.direction, surface.Up); {
	case step.X > 0:
		r.Min.X, r.Max.X = r.Max.X, r.Max.X+depth.X
	case step.X < 0:
		r.Min.X, r.Max.X = r.Min.X-depth.X, r.Min.X
	case step.Y < 0:
		r.Min.Y, r.Max.Y = r.Min.Y-depth.Y, r.Min.Y
	default:
		r.Min.Y, r.Max.Y = r.Max.Y, r.Max.Y+depth.Y
	}
	return r.Canon()
}

// The colours of the joins, by pane. White text can be read on each.
var (
	sideInks = [2]uint32{0x3566adff, 0x7d4ba0ff}
	endInks  = [2]uint32{0x587434ff, 0x9c4e22ff}
	seamInks = [2]uint32{0xb8254fff, 0x0b7480ff}
)

const wallInk = 0x4a3018ff

// ink returns the colour that an edge shares with the one that it is joined to.
// The sides darken from one end to the other, which shows a half twist.
func (c *chart) ink(e edge) color.NRGBA {
	// Both edges of a join take their colour from the same one of its two squares.
	first := e.from
	if e.direction.Forward < 0 || e.direction.Right != 0 && e.direction.Right > 0 == e.seam {
		first = e.to
	}
	switch pane := c.paneOf(first) % 2; {
	case e.to == surface.NoSquare:
		return look.RGBA(wallInk)
	case e.seam:
		return look.RGBA(seamInks[pane])
	case e.direction.Right == 0:
		return look.RGBA(endInks[pane])
	default:
		ink, row := look.RGBA(sideInks[pane]), int(first)/surface.Files%c.rows
		shade := func(v uint8) uint8 { return uint8(int(v) * (45 + 68*row/(c.rows-1)) / 100) }
		return color.NRGBA{R: shade(ink.R), G: shade(ink.G), B: shade(ink.B), A: 0xff}
	}
}
