package window

import (
	"context"
	"time"

	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
)

// Await runs work in the background, then done. If that takes long enough to
// notice, a dialog says so. Its Cancel drops the result, as do any other choices.
func Await[T any](w *Window, title string, work func(context.Context) T, done func(T), others ...prompt.Choice) {
	const unnoticed = 400 * time.Millisecond
	var cancel, dismiss func()
	dismiss = background.After(w.Dispatch, unnoticed, func() {
		bar := widget.NewProgressBarInfinite()
		dialog := &prompt.Dialog{Title: title, Content: bar}
		dismiss = func() {
			bar.Stop()
			w.Dialogs.Dismiss(dialog)
		}
		for _, choice := range append([]prompt.Choice{{Label: words.Get("button.cancel"), Do: func() {}}}, others...) {
			dialog.Choices = append(dialog.Choices, prompt.Choice{Label: choice.Label, Do: func() {
				cancel()
				dismiss()
				choice.Do()
			}})
		}
		w.Dialogs.Show(dialog)
	})
	cancel = background.Run(w.Dispatch, work, func(result T) {
		dismiss()
		done(result)
	})
}
