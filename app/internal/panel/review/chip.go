package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/look"
	"tsugiban/kifio/record"
)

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

// set makes the chip plain text if the node is nil.
func (c *chip) set(n *record.Node, text string, style look.Style) {
	c.node, style.Align = n, fyne.TextAlignCenter
	c.label.Set(text, style)
	look.SetVisible(c.button, n != nil)
}
