package library

import (
	"context"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/board"
)

var kono = []string{"甲野", "kono"}

// fiveGames returns the games a to e, of which a is the newest. 甲野 won a and b, lost c, and left d unfinished.
func fiveGames(t *testing.T) *Index {
	r := newRig(t)
	r.write("a.csa", "N+甲野 二段\nN-乙川\n$EVENT:Spring Cup\n$START_TIME:2026/05/02\nPI\n+\n+7776FU\n-3334FU\n+2868HI\n%TORYO\n")
	r.write("b.csa", "N+丙山\nN-KONO\n$EVENT:Autumn Cup\n$START_TIME:2026/04/20\nPI\n+\n+2726FU\n-3334FU\n+7776FU\n-8242HI\n%TORYO\n")
	r.write("c.csa", "N+甲野\nN-乙川(1500)\n$EVENT:Club\n$START_TIME:2026/04/01\nPI\n+\n+7776FU\n-3334FU\n+2726FU\n-8384FU\n+2625FU\n-8485FU\n%TORYO\n")
	r.write("d.csa", "N+乙川\nN-甲野\nPI\n+\n+5756FU\n")
	r.write("e.csa", "N+丙山\nPI\n+\n+7776FU\n-8384FU\n%SENNICHITE\n")
	_, x := r.scan()
	return x
}

func movesOf(t *testing.T, line string) []board.Move {
	moves, err := new(board.Even.Position()).PlayUSI(strings.Fields(line)...)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// listOf gives each match's name, and its ply unless that is 0.
func listOf(ctx context.Context, x *Index, q Query) (list string) {
	for m := range x.Search(ctx, q) {
		list += filepath.Base(m.Sources[0].Path)[:1] + strings.Trim(string(rune('0'+m.Ply)), "0")
	}
	return list
}

func TestSearch(t *testing.T) {
	x, position := fiveGames(t), board.Even.Position()
	for _, m := range movesOf(t, "7g7f 3c3d 2g2f") {
		position.Make(m)
	}
	rook, _ := board.ParsePattern("R6h")
	for name, c := range map[string]struct {
		query Query
		want  string
	}{
		"all":                    {Query{}, "abcde"},
		"a filter":               {Query{Filter: Filter{Players: []string{"乙川"}, Until: "2026-04"}}, "c"},
		"each word":              {Query{Text: "ＣＵＰ　乙"}, "a"},
		"mine":                   {Query{Whose: Mine}, "abcd"},
		"mine as Black":          {Query{Whose: MineAsBlack}, "ac"},
		"mine as White":          {Query{Whose: MineAsWhite}, "bd"},
		"won":                    {Query{Outcome: UserWon}, "ab"},
		"lost":                   {Query{Outcome: UserLost}, "c"},
		"Black won":              {Query{Outcome: BlackWon}, "a"},
		"White won":              {Query{Outcome: WhiteWon}, "bc"},
		"nobody won":             {Query{Outcome: NobodyWon}, "de"},
		"a position":             {Query{Position: &position}, "b3c3"},
		"pieces":                 {Query{Pieces: rook}, "a3"},
		"pieces on either side":  {Query{Pieces: rook, EitherSide: true}, "a3b4"},
		"a position, and pieces": {Query{Position: &position, Pieces: rook, EitherSide: true}, "b3"},
		"oldest first":           {Query{Reversed: true}, "edcba"},
		"by Black":               {Query{Order: ByBlack}, "bedac"},
		"by White":               {Query{Order: ByWhite}, "ebacd"},
		"by result":              {Query{Order: ByResult}, "abced"},
		"longest first":          {Query{Order: ByLength, Reversed: true}, "cbaed"},
		"by event":               {Query{Order: ByEvent}, "debca"},
	} {
		c.query.User = kono
		if got := listOf(t.Context(), x, c.query); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if got := listOf(cancelled, x, Query{}); got != "" {
		t.Errorf("a cancelled search found %s", got)
	}
}
