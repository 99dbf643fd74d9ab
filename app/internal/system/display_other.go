//go:build !linux || !cgo || wayland || ci

package system

// HasDisplay reports whether a window can be opened.
func HasDisplay() bool { return true }
