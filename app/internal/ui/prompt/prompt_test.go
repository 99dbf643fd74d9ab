package prompt

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
)

// hasCaret reports whether an object shows a caret, which blinks as long as it does.
func hasCaret(o fyne.CanvasObject) bool {
	if w, ok := o.(fyne.Widget); ok {
		return slices.ContainsFunc(test.WidgetRenderer(w).Objects(), hasCaret)
	}
	r, ok := o.(*canvas.Rectangle)
	return ok && r.Visible() && r.Size().Width == theme.Size(theme.SizeNameInputBorder)
}

func TestNoCaretBlinksOutOfSight(t *testing.T) {
	for name, leave := range map[string]func(*Host){
		"answered":  func(h *Host) { h.Choose(0) },
		"dismissed": func(h *Host) { h.Dismiss(h.Current()) },
		"dismissed under a menu": func(h *Host) {
			widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", fyne.NewMenuItem("Paste", nil)), h.canvas, fyne.Position{})
			h.Dismiss(h.Current())
		},
	} {
		t.Run(name, func(t *testing.T) {
			test.NewTempApp(t).Settings().SetTheme(look.Theme{})
			beneath, field := look.NewEntry(""), look.NewEntry("")
			window := test.NewTempWindow(t, beneath)
			window.Resize(fyne.NewSize(900, 600))
			window.Canvas().Focus(beneath)
			h := NewHost(window.Canvas())
			h.Show(&Dialog{Content: field, Choices: []Choice{Cancel()}, Focus: field})
			if hasCaret(beneath) || !hasCaret(field) {
				t.Fatalf("carets beneath and in the dialog: %v, %v", hasCaret(beneath), hasCaret(field))
			}
			leave(h)
			if top := window.Canvas().Overlays().Top(); hasCaret(field) || top != nil {
				t.Errorf("afterwards: caret %v, overlay %T", hasCaret(field), top)
			}
		})
	}
}
