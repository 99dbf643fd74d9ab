//go:build !linux

package pages

// AdviseHuge does nothing: only Linux takes such advice.
func AdviseHuge[T any]([]T) {}

// isGranted is true, since the other systems page out to grant a table that fits the memory.
func isGranted(int) bool { return true }
