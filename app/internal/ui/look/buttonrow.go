package look

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// ButtonRow is buttons side by side, which share any spare width equally.
type ButtonRow struct{ *fyne.Container }

// NewButtonRow returns an empty row.
func NewButtonRow() *ButtonRow {
	const gap = 4
	r := &ButtonRow{}
	r.Container = container.New(Arrangement{Arrange: func(size fyne.Size) {
		spare := size.Width + gap
		for _, b := range r.Objects {
			spare -= b.MinSize().Width + gap
		}
		var x float32
		for _, b := range r.Objects {
			width := b.MinSize().Width + spare/float32(len(r.Objects))
			Place(b, x, 0, width, size.Height)
			x += width + gap
		}
	}})
	return r
}

// Set replaces the buttons, if that changes anything.
func (r *ButtonRow) Set(buttons ...fyne.CanvasObject) {
	if slices.Equal(buttons, r.Objects) {
		return
	}
	// Space must not press a button that is no longer there.
	if c := CanvasOf(r.Container); c != nil {
		if focused, ok := c.Focused().(fyne.CanvasObject); ok && slices.Contains(r.Objects, focused) {
			c.Unfocus()
		}
	}
	r.Objects = buttons
	r.Refresh()
}
