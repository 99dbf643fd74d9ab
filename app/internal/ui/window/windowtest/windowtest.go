// Package windowtest gives a test a window on the toolkit's test driver.
package windowtest

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
)

// New returns a window with a data folder of its own, and the queue that stands for its UI thread.
func New(t testing.TB) (*window.Window, backgroundtest.Queue) { return In(t, t.TempDir()) }

// In is New with a given data folder.
func In(t testing.TB, folder string) (*window.Window, backgroundtest.Queue) {
	t.Setenv("TSUGIBAN_DATA", folder)
	app := test.NewTempApp(t)
	app.Settings().SetTheme(look.Theme{})
	data, _ := store.Open()
	queue := backgroundtest.NewQueue()
	w := window.New(app.NewWindow(""), queue.Dispatch, nil, data)
	t.Cleanup(func() { // or they might write to a folder that is being removed
		backgroundtest.Group(t, &w.Running)
		if w.HasProgress() {
			_ = w.SyncProgress()()
		}
	})
	return w, queue
}
