package surfaceview

import (
	"image"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/board/surface"
)

// arrows returns a route as an arrow for each straight stretch. At a join, one
// arrow leaves over the edge and the next enters over the joined edge.
func (c *chart) arrows(route []surface.Stop, brush boardview.Brush) (arrows []boardview.Arrow) {
	var heading image.Point
	for i := 1; i < len(route); i++ {
		from, to, direction := c.centre(route[i-1].Square), c.centre(route[i].Square), c.directionBetween(route[i-1], route[i])
		out, in := c.offset(direction, route[i-1].Facing), c.offset(direction, route[i].Facing)
		if out != heading {
			arrows = append(arrows, boardview.Arrow{From: from, Brush: brush})
		}
		if from.Add(out) != to {
			arrows[len(arrows)-1].To = from.Add(out.Mul(4).Div(5))
			arrows = append(arrows, boardview.Arrow{From: to.Sub(in.Mul(9).Div(10)), Brush: brush})
		}
		arrows[len(arrows)-1].To, heading = to, in
	}
	return arrows
}

func (c *chart) directionBetween(from, to surface.Stop) surface.Direction {
	for _, forward := range []int8{0, 1, -1} {
		for _, right := range []int8{0, 1, -1} {
			direction := surface.Direction{Right: right, Forward: forward}
			if reached, ok := c.surface.Step(from, direction); ok && reached == to {
				return direction
			}
		}
	}
	return surface.Direction{}
}
