package window

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
)

// Await runs work in the background, then done. If that takes long enough to
// notice, a dialog says so. Its Cancel drops the result, as do any other choices.
func Await[T any](w *Window, title string, work func(context.Context) T, done func(T), others ...prompt.Choice) {
	await(w, title, work, done, others, func() (fyne.CanvasObject, func()) {
		bar := widget.NewProgressBarInfinite()
		return bar, bar.Stop
	})
}

// AwaitProgress is Await for work that reports, from any goroutine, what share of it is done.
func AwaitProgress[T any](w *Window, title, text string, work func(ctx context.Context, report func(share float64)) T, done func(T)) {
	bar := widget.NewProgressBar()
	await(w, title, func(ctx context.Context) T { return work(ctx, background.Latest(ctx, w.Dispatch, bar.SetValue)) }, done, nil,
		func() (fyne.CanvasObject, func()) { return container.NewVBox(prompt.Text(text), bar), func() {} })
}

func await[T any](w *Window, title string, work func(context.Context) T, done func(T), others []prompt.Choice, newBar func() (bar fyne.CanvasObject, stop func())) {
	const unnoticed = 400 * time.Millisecond
	var cancel, dismiss func()
	dismiss = background.After(w.Dispatch, unnoticed, func() {
		bar, stop := newBar()
		dialog := &prompt.Dialog{Title: title, Content: bar}
		dismiss = func() {
			stop()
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
