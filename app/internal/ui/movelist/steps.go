package movelist

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/look"
)

// ToEnd is more steps than any line has.
const ToEnd = math.MaxInt32 / 2

// StepButtons returns the buttons that go to the start, back, on, and to the end.
func StepButtons(step func(plies int)) []fyne.CanvasObject {
	button := func(icon fyne.Resource, plies int) *look.Button {
		return look.NewButton("", icon, func() { step(plies) })
	}
	return []fyne.CanvasObject{
		button(theme.MediaSkipPreviousIcon(), -ToEnd), button(theme.NavigateBackIcon(), -1),
		button(theme.NavigateNextIcon(), 1), button(theme.MediaSkipNextIcon(), ToEnd),
	}
}
