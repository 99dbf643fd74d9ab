package dock

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/look"
)

// gap is the height of a border between two panes.
const gap = 5

// Pane is one part of a column.
type Pane struct {
	// Name is that under which its height is remembered.
	Name    string
	Content fyne.CanvasObject
	// Least and Usual are heights. Growth is the pane's share of any room beyond the usual.
	Least, Usual, Growth float32
	// folded is set while the next pane has all but the least of this one's height.
	folded bool
}

// column stacks panes. The first has whatever height the others leave.
type column struct {
	sizes   Sizes
	content *fyne.Container
	panes   []Pane
	borders []*Border
	// atDragStart and dragged hold heights while a border is being dragged.
	atDragStart []float32
	dragged     map[string]float32
}

func (c *column) set(panes []Pane) {
	var objects []fyne.CanvasObject
	for i, pane := range panes {
		if i == len(c.borders) {
			c.borders = append(c.borders, NewBorder(false, func(by float32) { c.drag(i, by) }, c.drop))
		}
		objects = append(objects, c.borders[i], pane.Content)
	}
	c.panes, c.content.Objects = panes, objects[1:]
}

// heights shares a height among the panes. If there is too little, the others give way down to
// their least before the first does, unless the user has chosen their heights.
func (c *column) heights(total float32) []float32 {
	heights, growths := make([]float32, len(c.panes)), make([]float32, len(c.panes))
	total -= gap * float32(len(c.panes)-1)
	spare, growth, first := total, float32(0), c.panes[0].Usual
	for i, pane := range c.panes {
		heights[i], growths[i] = pane.Usual, pane.Growth
		if chosen := cmp.Or(c.dragged[pane.Name], c.sizes.PaneSize(pane.Name)); chosen > 0 && i > 0 {
			heights[i], growths[i], first = max(chosen, pane.Least), 0, c.panes[0].Least
		}
		spare, growth = spare-heights[i], growth+growths[i]
	}
	var slack float32
	for i := 1; i < len(heights); i++ {
		slack += heights[i] - c.panes[i].Least
	}
	lack := min(slack, max(0, first-heights[0]-spare))
	heights[0] = total
	for i := 1; i < len(heights); i++ {
		heights[i] += max(spare, 0)*growths[i]/growth - lack*(heights[i]-c.panes[i].Least)/max(slack, 1)
		heights[i] = float32(int(heights[i]))
		heights[0] -= heights[i]
	}
	return heights
}

func (c *column) arrange(size fyne.Size) {
	if len(c.panes) == 0 {
		return
	}
	var y, lent float32
	for i, height := range c.heights(size.Height) {
		height, lent = height+lent, 0
		if c.panes[i].folded {
			height, lent = c.panes[i].Least, height-c.panes[i].Least
		}
		look.Place(c.borders[i], 0, y-gap, size.Width, gap)
		look.Place(c.panes[i].Content, 0, y, size.Width, height)
		y += height + gap
	}
}

// drag moves the border above a pane. A folded pane moves with both its borders.
func (c *column) drag(below int, by float32) {
	if below >= len(c.panes) {
		return
	}
	if len(c.atDragStart) != len(c.panes) {
		c.atDragStart = c.heights(c.content.Size().Height)
	}
	heights, above := slices.Clone(c.atDragStart), below-1
	if c.panes[below].folded && below+1 < len(c.panes) {
		below++
	} else if c.panes[above].folded && above > 0 {
		above--
	}
	by = max(min(by, heights[below]-c.panes[below].Least), c.panes[above].Least-heights[above])
	heights[above] += by
	heights[below] -= by
	c.dragged = map[string]float32{}
	for i, pane := range c.panes[1:] {
		c.dragged[pane.Name] = heights[i+1]
	}
	c.arrange(c.content.Size())
	canvas.Refresh(c.content)
}

func (c *column) drop() {
	c.sizes.SetPaneSizes(c.dragged)
	c.atDragStart, c.dragged = nil, nil
}
