//go:build linux && cgo && !wayland && !ci

package inputmethod

// #cgo LDFLAGS: -lX11 -Wl,--wrap=XFilterEvent -Wl,--wrap=XSetICFocus
// void moveCandidates(int x, int y);
// void dropComposition(void);
import "C"

import (
	"image"

	"fyne.io/fyne/v2"
)

// attached is the state of the one window. Only the UI thread uses it.
var attached struct {
	canvas   fyne.Canvas
	dispatch func(func())
	// caret is what the input method was last told, and is empty while no field has the focus.
	caret image.Rectangle
}

// Attach gives the input method the keys only while a text field has the focus, keeps
// from the window those that it uses, and has its candidates shown at the caret.
// Dispatch runs a function on the UI thread, once the present event has been handled.
func Attach(w fyne.Window, dispatch func(func())) {
	attached.canvas, attached.dispatch = w.Canvas(), dispatch
}

//export isTyping
func isTyping() bool {
	if attached.canvas == nil {
		return false
	}
	_, typing := attached.canvas.Focused().(field)
	return typing
}

//export caretMayMove
func caretMayMove() {
	if attached.canvas == nil {
		return
	}
	attached.dispatch(func() {
		caret, typing := caretOf(attached.canvas)
		switch {
		case caret == attached.caret:
		case typing:
			C.moveCandidates(C.int(caret.Min.X), C.int(caret.Max.Y))
		default:
			C.dropComposition()
		}
		attached.caret = caret
	})
}
