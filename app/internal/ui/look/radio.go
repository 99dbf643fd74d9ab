package look

import (
	"slices"

	"fyne.io/fyne/v2/widget"
)

// NewRadio returns a choice of one option, which leaves the keys to its dialog after a click.
func NewRadio(options []string, chosen int, changed func(chosen int)) *widget.RadioGroup {
	group := widget.NewRadioGroup(options, nil)
	group.Selected = options[chosen]
	// With Required set, a click on the chosen option would take the focus unreported.
	group.OnChanged = func(label string) {
		Unfocus(group)
		if label == "" {
			group.Selected = options[chosen]
			group.Refresh()
			return
		}
		chosen = slices.Index(options, label)
		changed(chosen)
	}
	return group
}
