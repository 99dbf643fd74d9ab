package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Drawing is the renderer of a widget whose parts are placed and coloured by
// one function, whenever its size, its state or the theme changes.
type Drawing struct {
	Widget fyne.CanvasObject
	Parts  []fyne.CanvasObject
	Min    func() fyne.Size
	Draw   func(fyne.Size)
}

// Destroy implements fyne.WidgetRenderer.
func (*Drawing) Destroy() {}

// Layout implements fyne.WidgetRenderer.
func (d *Drawing) Layout(size fyne.Size) { d.Draw(size) }

// MinSize implements fyne.WidgetRenderer.
func (d *Drawing) MinSize() fyne.Size { return d.Min() }

// Objects implements fyne.WidgetRenderer.
func (d *Drawing) Objects() []fyne.CanvasObject { return d.Parts }

// Refresh implements fyne.WidgetRenderer.
func (d *Drawing) Refresh() { d.Draw(d.Widget.Size()) }

// Fixed returns a Min function for a constant size.
func Fixed(width, height float32) func() fyne.Size {
	return func() fyne.Size { return fyne.NewSize(width, height) }
}

// Place puts an object in a box.
func Place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

// SetVisible shows or hides an object, if that changes anything.
func SetVisible(o fyne.CanvasObject, visible bool) {
	switch {
	case visible == o.Visible():
	case visible:
		o.Show()
	default:
		o.Hide()
	}
}

// SetEnabled enables or disables a widget, if that changes anything.
func SetEnabled(w fyne.Disableable, enabled bool) {
	switch {
	case enabled != w.Disabled():
	case enabled:
		w.Enable()
	default:
		w.Disable()
	}
}

// Fill gives a rectangle rounded corners and a colour of the theme.
func Fill(r *canvas.Rectangle, name fyne.ThemeColorName) {
	if fill := theme.Color(name); r.FillColor != fill {
		r.FillColor = fill
		r.CornerRadius = max(r.CornerRadius, theme.Size(theme.SizeNameInputRadius))
		r.Refresh()
	}
}

// Frame is Fill with a thin border.
func Frame(r *canvas.Rectangle, name fyne.ThemeColorName) {
	r.StrokeColor, r.StrokeWidth = theme.Color(Outline), 1
	Fill(r, name)
}

// Arrangement is a container's layout given by a function.
type Arrangement struct {
	Min     fyne.Size
	Arrange func(fyne.Size)
}

// Layout implements fyne.Layout.
func (a Arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.Arrange(size) }

// MinSize implements fyne.Layout.
func (a Arrangement) MinSize([]fyne.CanvasObject) fyne.Size { return a.Min }

// Rearrange lays a container out again, once it has a size, without refreshing its objects.
func Rearrange(c *fyne.Container) {
	if !c.Size().IsZero() {
		c.Layout.Layout(c.Objects, c.Size())
	}
}
