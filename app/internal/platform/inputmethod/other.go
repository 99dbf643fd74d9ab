//go:build !windows && !(linux && cgo && !wayland && !ci)

package inputmethod

import "fyne.io/fyne/v2"

// Attach does nothing on this system.
func Attach(fyne.Window, func(func())) {}
