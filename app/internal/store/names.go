package store

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"tsugiban/board"
)

// AnonymousNames stand for a user who has given no name, in English and Japanese records.
var AnonymousNames = []string{"You", "あなた"}

// SideOf returns the user's side in a game between two players, if exactly one of them is the user.
func (s Settings) SideOf(black, white string) (side board.Color, known bool) {
	isBlack, isWhite := s.isUser(black), s.isUser(white)
	if isWhite {
		side = board.White
	}
	return side, isBlack != isWhite
}

var rankRE = regexp.MustCompile(`(\s*\([^()]*\)|\s*(\d+|[初一二三四五六七八九十]+)[段級]|\s+\d+-?(dan|kyu))+$`)

// BareName returns a player's name without the rank or the rating that sites put after it.
func BareName(player string) string {
	name := strings.TrimSpace(width.Fold.String(player))
	return cmp.Or(rankRE.ReplaceAllString(name, ""), name)
}

func (s Settings) isUser(player string) bool {
	squeeze := func(name string) string { return strings.Join(strings.Fields(BareName(name)), "") }
	return slices.ContainsFunc(slices.Concat(s.Names, AnonymousNames), func(name string) bool {
		return squeeze(name) != "" && strings.EqualFold(squeeze(name), squeeze(player))
	})
}
