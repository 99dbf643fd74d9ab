//go:build linux && cgo && !wayland && !ci

package platform

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

// HasDisplay reports whether a window can be opened. The toolkit panics otherwise.
func HasDisplay() bool {
	display := C.XOpenDisplay(nil)
	// The connection stays open: a server resets when its only client leaves.
	return display != nil
}
