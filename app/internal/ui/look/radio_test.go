package look

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestRadioKeepsAChoiceAndLeavesTheKeys(t *testing.T) {
	test.NewTempApp(t)
	options, chosen := []string{"a", "b"}, 0
	group := NewRadio(options, chosen, func(i int) { chosen = i })
	canvas := test.NewTempWindow(t, group).Canvas()
	for _, i := range []int{0, 1, 1, 0} {
		test.Tap(test.WidgetRenderer(group).Objects()[i].(fyne.Tappable))
		if chosen != i || group.Selected != options[i] || canvas.Focused() != nil {
			t.Errorf("click on %d: reported %d, shows %q, focus on %T", i, chosen, group.Selected, canvas.Focused())
		}
	}
}
