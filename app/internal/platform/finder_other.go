//go:build !darwin || !cgo

package platform

// OnOpenRequest does nothing: only macOS sends files other than as arguments.
func OnOpenRequest(func(path string)) {}
