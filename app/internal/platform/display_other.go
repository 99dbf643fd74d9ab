//go:build !linux || !cgo || wayland || ci

package platform

// HasDisplay reports whether a window can be opened.
func HasDisplay() bool { return true }
