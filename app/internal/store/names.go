package store

import (
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// AnonymousNames stand for a user who has given no name, in English and Japanese records.
var AnonymousNames = []string{"You", "あなた"}

// SideOf returns the user's side in a game between two players, if exactly one of them is the user.
func (s Settings) SideOf(black, white string) (side board.Color, known bool) {
	return record.SideOf([2]string{record.PlayerKey(black), record.PlayerKey(white)}, s.PlayerKeys())
}

// PlayerKeys returns the key of each name that stands for the user.
func (s Settings) PlayerKeys() (keys []string) {
	for _, name := range slices.Concat(s.Names, AnonymousNames) {
		if key := record.PlayerKey(name); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// ReplaceNames puts some names in the place of others, and keeps any that another running copy has added.
func (s *Settings) ReplaceNames(old, names []string) {
	others := slices.DeleteFunc(slices.Clone(s.Names), func(name string) bool { return slices.Contains(old, name) || slices.Contains(names, name) })
	s.Names = slices.Concat(names, others)
}

// AddName makes a name one of the user's.
func (s *Settings) AddName(name string) {
	if !slices.Contains(s.Names, name) {
		s.Names = append(slices.Clip(s.Names), name)
	}
}
