package app

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
)

// usualSize returns the size that the window last had, if that is one to use.
func usualSize(data *store.Data) fyne.Size {
	const least = 300
	if last := data.Window.Get(); min(last.Width, last.Height) >= least && max(last.Width, last.Height) <= store.LargestSize {
		return fyne.NewSize(last.Width, last.Height)
	}
	return fyne.NewSize(1280, 800)
}

// storeSize remembers the window's size, if that has changed.
func storeSize(w *window.Window) {
	if size := w.Frame.Canvas().Size(); size != usualSize(w.Data) {
		window.Change(w, w.Data.Window, func(stored *store.Window) { stored.Width, stored.Height = size.Width, size.Height })
	}
}

// rememberingSize returns content that has the window's size stored a moment after it last changed.
func rememberingSize(w *window.Window, content fyne.CanvasObject) fyne.CanvasObject {
	cancel := func() {}
	return container.New(look.Arrangement{Min: content.MinSize(), Arrange: func(size fyne.Size) {
		if size != content.Size() {
			cancel()
			cancel = background.After(w.Dispatch, time.Second, func() { storeSize(w) })
		}
		content.Resize(size)
	}}, content)
}
