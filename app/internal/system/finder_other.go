//go:build !darwin || !cgo

package system

// OnOpenRequest does nothing: only macOS sends files other than as arguments.
func OnOpenRequest(func(path string)) {}
