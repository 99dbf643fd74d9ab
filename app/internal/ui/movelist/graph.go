package movelist

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/look"
)

// LaneWidth is the distance between two lines of the tree.
const LaneWidth float32 = 15

// Graph is a row's part of the variation tree, which stands at the right.
type Graph struct {
	Lanes int
	Dots  []Dot
}

// Dot is a move in the tree.
type Dot struct {
	// From is the lane of the move before, or -1 if there is none.
	Lane, From int
	// Followed marks the move that the row names.
	Followed bool
	// More marks a move after which there is more than the tree has room for.
	More bool
}

// width includes the room for the scroll bar.
func (g Graph) width() float32 {
	if g.Lanes == 0 {
		return 0
	}
	return float32(g.Lanes)*LaneWidth + space/2
}

func (g Graph) centre(lane int, rowWidth float32) float32 {
	return rowWidth - space - (float32(g.Lanes-lane)-0.5)*LaneWidth
}

// dotAt returns the index of the dot at x, or noDot.
func (g Graph) dotAt(x, rowWidth float32) int {
	for i, dot := range g.Dots {
		if centre := g.centre(dot.Lane, rowWidth); x >= centre-LaneWidth/2 && x < centre+LaneWidth/2 {
			return i
		}
	}
	return noDot
}

const noDot = -1

// graphView holds the canvas objects of a row's dots, and of their edges to the row above.
type graphView struct {
	edges []*canvas.Line
	dots  []*canvas.Circle
}

// draw appends the objects that it needs to parts.
func (v *graphView) draw(parts []fyne.CanvasObject, row Row, hovered int, size fyne.Size) []fyne.CanvasObject {
	g := row.Graph
	for len(v.dots) < len(g.Dots) {
		v.edges, v.dots = append(v.edges, &canvas.Line{}), append(v.dots, &canvas.Circle{})
	}
	for i, dot := range g.Dots {
		ink, radius, stroke := theme.Color(theme.ColorNameDisabled), float32(3.5), float32(1)
		if dot.Followed {
			ink, stroke = theme.Color(look.Accent), 2
		}
		at := fyne.NewPos(g.centre(dot.Lane, size.Width), size.Height/2)
		if edge := v.edges[i]; dot.From >= 0 {
			above := fyne.NewPos(g.centre(dot.From, size.Width), at.Y-size.Height-theme.Padding()+radius)
			edge.StrokeColor, edge.StrokeWidth, edge.Position1, edge.Position2 = ink, stroke, above, at
			parts = append(parts, edge)
		}
		if dot.Followed && row.Selected || i == hovered {
			radius = 6
		}
		circle := v.dots[i]
		circle.FillColor, circle.StrokeColor, circle.StrokeWidth = ink, ink, 0
		if dot.More {
			circle.FillColor, circle.StrokeWidth, radius = theme.Color(look.Surface), 2, radius+1
		}
		circle.Position1, circle.Position2 = at.SubtractXY(radius, radius), at.AddXY(radius, radius)
	}
	for _, circle := range v.dots[:len(g.Dots)] {
		parts = append(parts, circle)
	}
	return parts
}
