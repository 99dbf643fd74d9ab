// Package inputmethod tells the system's input method about the toolkit's text
// fields, of which the toolkit itself tells it nothing.
package inputmethod

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// field is a text field of the toolkit's or of our own.
type field interface {
	fyne.CanvasObject
	// CursorPosition returns the top of the caret.
	CursorPosition() fyne.Position
}

// caretOf returns the caret's place in the window's pixels, if a text field has the focus.
func caretOf(canvas fyne.Canvas) (caret image.Rectangle, typing bool) {
	focused, typing := canvas.Focused().(field)
	if !typing {
		return caret, false
	}
	within := focused.CursorPosition()
	within.X = min(within.X, focused.Size().Width) // A long line scrolls.
	top := fyne.CurrentApp().Driver().AbsolutePositionForObject(focused).Add(within)
	caret.Min = image.Pt(canvas.PixelCoordinateForPosition(top))
	caret.Max = image.Pt(canvas.PixelCoordinateForPosition(top.AddXY(1, 1.4*theme.TextSize())))
	return caret, true
}
