package library

import (
	"context"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// scope narrows the list to what was asked for elsewhere. The zero value is all games.
type scope struct {
	title    string
	position *board.Position
	pieces   board.Pattern
	holds    func(*library.Game) bool
}

// The choices of whose games, and of their results.
const (
	everyones = iota
	mine
	mineAsBlack
	mineAsWhite
)

var (
	whoseKeys  = []string{"library.whose.all", "library.whose.mine", "library.whose.black", "library.whose.white"}
	resultKeys = []string{"browser.any_result", "library.result.won", "library.result.lost", "library.result.black", "library.result.white", "library.result.other"}
)

// query is all that decides the list.
type query struct {
	scope
	eitherSide    bool
	text          string
	whose, result int
	// column is the one to sort by.
	column   int
	reversed bool
}

// filter returns the games that pass all but the search of their positions.
func (q query) filter(games []*library.Game, userKeys []string) []*library.Game {
	var tests []func(*library.Game) bool
	for _, word := range strings.Fields(q.text) {
		tests = append(tests, library.Mentions(word))
	}
	if q.holds != nil {
		tests = append(tests, q.holds)
	}
	return slices.DeleteFunc(slices.Clone(games), func(g *library.Game) bool {
		side, played := g.SideOf(userKeys)
		winner, won := g.Result.Winner()
		isWhose := [...]bool{true, played, played && side == board.Black, played && side == board.White}
		hasResult := [...]bool{true, played && won && winner == side, played && won && winner != side, g.Result == record.BlackWins, g.Result == record.WhiteWins, !won}
		return !isWhose[q.whose] || !hasResult[q.result] || slices.ContainsFunc(tests, func(passes func(*library.Game) bool) bool { return !passes(g) })
	})
}

// run returns the list, and gives found the part so far while a search goes on.
func (q query) run(ctx context.Context, x *library.Index, userKeys []string, found func([]library.Match)) (all []library.Match) {
	games := x.Games
	if q.position != nil {
		games = x.MayReach(q.position)
	}
	games = q.filter(games, userKeys)
	if compare := columns[q.column].compare; compare != nil {
		slices.SortStableFunc(games, compare)
	}
	if q.reversed {
		slices.Reverse(games)
	}
	patterns := []board.Pattern{q.pieces}
	if q.eitherSide {
		patterns = append(patterns, q.pieces.Turned())
	}
	matches := library.Holding(ctx, games, patterns...)
	if q.position != nil {
		matches = library.Reaching(ctx, games, q.position)
	}
	const firstPage = 50
	next := firstPage
	for m := range matches {
		all = append(all, m)
		if ctx.Err() != nil {
			break
		}
		if len(all) == next && q.searchesPositions() {
			found(slices.Clip(all))
			next *= 2
		}
	}
	return all
}

func (s scope) searchesPositions() bool { return s.position != nil || s.pieces != nil }
