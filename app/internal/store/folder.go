// Package store finds the user's data folder and keeps versioned files in it.
package store

import (
	"os"
	"path/filepath"
	"runtime"
)

// findFolder returns the user's data folder, which may not exist yet: the one named
// by TSUGIBAN_DATA, or else the system's usual place.
func findFolder() (string, error) {
	if chosen := os.Getenv("TSUGIBAN_DATA"); chosen != "" {
		// A file dialog may change the working folder later.
		return filepath.Abs(chosen)
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		base, err := os.UserConfigDir()
		if err != nil {
			return "", err
		}
		return filepath.Join(base, "Tsugiban"), nil
	}
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "tsugiban"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(home, ".local", "share", "tsugiban"), nil
}

// ProgressFolder returns the place for a progress.Store within a data folder.
func ProgressFolder(folder string) string { return filepath.Join(folder, "progress") }
