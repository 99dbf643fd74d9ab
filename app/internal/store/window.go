package store

import (
	"path/filepath"
	"slices"

	"tsugiban/board"
)

// Window is what every running copy shares: the size last used, which is zero
// until there is one, and the recent files, the latest first.
type Window struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	Recent []Path  `json:"recent"`
	// Panes holds the sizes that the user has dragged panes to, by name.
	Panes map[string]float32 `json:"panes,omitempty"`
	// Variant is what was last chosen on a variant board, if anything.
	Variant *VariantTerms `json:"variant,omitempty"`
}

// VariantTerms says who plays a game on a variant board.
type VariantTerms struct {
	// Level is the opponent's, or 0 for two people.
	Level int         `json:"level"`
	User  board.Color `json:"user"`
}

// LargestSize is more than the width or height of any window. A stored size beyond it is damaged.
const LargestSize = 8000

// WindowFile returns the window's file in a data folder, not yet read.
func WindowFile(folder string) *File[Window] {
	return NewFile[Window](filepath.Join(folder, "window.json"), 1)
}

// Use makes a file the most recent.
func (w *Window) Use(path Path) {
	const most = 10
	w.Forget(path)
	w.Recent = append([]Path{path}, w.Recent[:min(len(w.Recent), most-1)]...)
}

// Forget takes a file off the recent ones.
func (w *Window) Forget(path Path) {
	w.Recent = slices.DeleteFunc(slices.Clone(w.Recent), func(other Path) bool { return other == path })
}
