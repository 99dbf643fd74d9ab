// Package store keeps versioned files in the user's data folder.
package store

import "path/filepath"

// ProgressFolder returns the place for a progress.Store within a data folder.
func ProgressFolder(folder string) string { return filepath.Join(folder, "progress") }
