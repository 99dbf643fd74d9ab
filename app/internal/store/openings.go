package store

import (
	"path/filepath"
	"slices"

	"tsugiban/board"
)

// Openings names the user's open books and their repertoires.
type Openings struct {
	Books       []Path       `json:"books,omitempty"`
	Repertoires []Repertoire `json:"repertoires,omitempty"`
	// Checked holds a hash of each of the latest games that have made a position due, so that none does so twice.
	Checked []string `json:"checked,omitempty"`
}

// Repertoire is a record's file, and the side that the user plays in it.
type Repertoire struct {
	Path Path        `json:"path"`
	Side board.Color `json:"side"`
}

// OpeningsFile returns the openings of a data folder, not yet read.
func OpeningsFile(folder string) *File[Openings] {
	return NewFile[Openings](filepath.Join(folder, "openings.json"), 1)
}

// AddBook puts a book on the list, once.
func (o *Openings) AddBook(path Path) {
	o.RemoveBook(path)
	o.Books = append(o.Books, path)
}

// RemoveBook is the inverse of AddBook.
func (o *Openings) RemoveBook(path Path) {
	o.Books = slices.DeleteFunc(slices.Clone(o.Books), func(other Path) bool { return other == path })
}

// SideOf returns the user's side in a file, if that is a repertoire.
func (o Openings) SideOf(path Path) (side board.Color, is bool) {
	for _, r := range o.Repertoires {
		if r.Path == path && r.Side <= board.White {
			return r.Side, true
		}
	}
	return board.Black, false
}

// AddRepertoire replaces any with the same path.
func (o *Openings) AddRepertoire(r Repertoire) {
	o.RemoveRepertoire(r.Path)
	o.Repertoires = append(o.Repertoires, r)
}

// RemoveRepertoire is the inverse of AddRepertoire.
func (o *Openings) RemoveRepertoire(path Path) {
	o.Repertoires = slices.DeleteFunc(slices.Clone(o.Repertoires), func(r Repertoire) bool { return r.Path == path })
}

// AddChecked remembers a game's hash, and forgets old ones.
func (o *Openings) AddChecked(hash string) {
	const most = 1000
	o.Checked = append(slices.Clone(o.Checked[max(0, len(o.Checked)-most+1):]), hash)
}
