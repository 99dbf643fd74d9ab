package inputmethod

import (
	"unsafe"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"golang.org/x/sys/windows"
)

var (
	imm32, comctl32 = windows.NewLazySystemDLL("imm32.dll"), windows.NewLazySystemDLL("comctl32.dll")

	getContext           = imm32.NewProc("ImmGetContext")
	releaseContext       = imm32.NewProc("ImmReleaseContext")
	setCompositionWindow = imm32.NewProc("ImmSetCompositionWindow")
	setWindowSubclass    = comctl32.NewProc("SetWindowSubclass")
	defSubclassProc      = comctl32.NewProc("DefSubclassProc")
)

const wmIMEStartComposition, wmIMEComposition, cfsPoint = 0x10d, 0x10f, 2

// compositionForm is COMPOSITIONFORM.
type compositionForm struct {
	style uint32
	x, y  int32
	_     windows.Rect
}

// Attach has the input method compose at the caret, rather than in a corner. The window must be showing.
func Attach(w fyne.Window, _ func(func())) {
	native, is := w.(driver.NativeWindow)
	if !is || setWindowSubclass.Find() != nil || defSubclassProc.Find() != nil {
		return
	}
	handle := windows.NewCallback(func(window, message, wParam, lParam, _, _ uintptr) uintptr {
		if kind := uint32(message); kind == wmIMEStartComposition || kind == wmIMEComposition {
			composeAtCaret(window, w.Canvas())
		}
		result, _, _ := defSubclassProc.Call(window, message, wParam, lParam)
		return result
	})
	native.RunNative(func(context any) {
		if c, is := context.(driver.WindowsWindowContext); is {
			_, _, _ = setWindowSubclass.Call(c.HWND, handle, 0, 0)
		}
	})
}

func composeAtCaret(window uintptr, canvas fyne.Canvas) {
	caret, typing := caretOf(canvas)
	if !typing {
		return
	}
	if context, _, _ := getContext.Call(window); context != 0 {
		form := compositionForm{style: cfsPoint, x: int32(caret.Min.X), y: int32(caret.Min.Y)}
		_, _, _ = setCompositionWindow.Call(context, uintptr(unsafe.Pointer(&form)))
		_, _, _ = releaseContext.Call(window, context)
	}
}
