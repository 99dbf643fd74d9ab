//go:build linux && cgo && !wayland && !ci

package system

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

import "os"

// HasDisplay reports whether a window can be opened. The toolkit panics otherwise.
func HasDisplay() bool {
	display := C.XOpenDisplay(nil)
	// The connection stays open: a server resets when its only client leaves.
	return display != nil
}

// NameWindows gives windows the class by which a dock finds their desktop entry.
// Otherwise the class is a window's first title.
func NameWindows(name string) { _ = os.Setenv("RESOURCE_NAME", name) }
