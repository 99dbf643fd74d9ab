package look

import "fyne.io/fyne/v2"

// WhileFontsLoad has the toolkit read the theme's fonts on another core while
// work runs; each takes about as long as opening a window. Work must neither
// measure nor draw text.
func WhileFontsLoad(work func()) {
	loaded := make(chan struct{})
	go func() {
		defer close(loaded)
		fyne.MeasureText("継", 14, fyne.TextStyle{})
		fyne.MeasureText("継", 14, fyne.TextStyle{Bold: true})
	}()
	work()
	<-loaded
}
