package release

import (
	"os"
	"path/filepath"
	"runtime"
)

// DataFolder returns the user's data folder, which may not exist yet: the one named
// by TSUGIBAN_DATA, or else the system's usual place.
func DataFolder() (string, error) {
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

// GamesFolderName is that of GamesFolder within the data folder.
const GamesFolderName = "games"

// GamesFolder returns the place in the data folder for games that have no other.
func GamesFolder() (string, error) {
	folder, err := DataFolder()
	return filepath.Join(folder, GamesFolderName), err
}
