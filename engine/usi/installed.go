package usi

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
)

var knownEnginesRE = regexp.MustCompile(`(?i)^(fairy-stockfish|gpsusi|gpsfish|yaneuraou|apery|gikou|lesserkai|dlshogi|fukauraou|suisho|aobazero|tanuki|usi-)`)

// Installed returns the programs on the PATH or in the usual folders whose
// names are those of known engines. It runs none of them.
func Installed() (paths []string) {
	var seen []os.FileInfo
	for _, folder := range engineFolders() {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			if !filepath.IsAbs(folder) || !knownEnginesRE.MatchString(entry.Name()) {
				continue
			}
			_, lookErr := exec.LookPath(path)
			info, err := os.Stat(path)
			if lookErr == nil && err == nil && !slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
				paths, seen = append(paths, path), append(seen, info)
			}
		}
	}
	return paths
}

// engineFolders adds to the PATH, which is short for a program started from the desktop.
func engineFolders() []string {
	return append(filepath.SplitList(os.Getenv("PATH")), "/usr/games", "/usr/local/games", "/usr/local/bin", "/opt/homebrew/bin", "/opt/local/bin")
}
