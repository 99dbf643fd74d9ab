package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/look"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

const chipHeight = 24

// chip is a small button that goes to a move.
type chip struct {
	content *fyne.Container
	button  *look.Button
	label   *look.Paragraph
	node    *record.Node
}

func newChip(doc *study.Document) *chip {
	c := &chip{label: look.NewHeading("")}
	c.button = look.NewButton("", nil, func() { doc.GoTo(c.node) })
	c.content = container.NewStack(c.button, c.label)
	return c
}

func (c *chip) set(n *record.Node, text string, style look.Style) {
	c.node, style.Align = n, fyne.TextAlignCenter
	c.label.Set(text, style)
}

// chipRow is a few chips that wrap, under a heading.
type chipRow struct {
	heading *look.Paragraph
	chips   []*chip
}

func newChipRow(doc *study.Document, most int) *chipRow {
	r := &chipRow{heading: look.NewHeading("")}
	for range most {
		r.chips = append(r.chips, newChip(doc))
	}
	return r
}

func (r *chipRow) objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{r.heading}
	for _, c := range r.chips {
		objects = append(objects, c.content)
	}
	return objects
}

// set shows as many of some moves as there are chips.
func (r *chipRow) set(heading string, moves []review.MoveSummary, describe func(review.MoveSummary) string) {
	r.heading.Set(heading, noteStyle)
	for i, c := range r.chips {
		look.SetVisible(c.content, i < len(moves))
		if i < len(moves) {
			c.set(moves[i].Node, describe(moves[i]), look.Style{Size: 12, Color: look.Ink})
		}
	}
}

// arrange puts the row at y, and returns the y below it.
func (r *chipRow) arrange(y, width float32) float32 {
	tall := noteStyle.Height(r.heading.Text(), width)
	look.Place(r.heading, inset, y, width, tall)
	y += tall
	x := width
	for _, c := range r.chips {
		wide := noteStyle.Width(c.label.Text()) + 3*edge
		if !c.content.Visible() {
			continue
		}
		if x+wide > width {
			x, y = 0, y+chipHeight+edge
		}
		look.Place(c.content, inset+x, y-chipHeight-edge, wide, chipHeight)
		x += wide + edge
	}
	return y
}
