// Package results sums up how a player has done in the library's games. It knows no widgets.
package results

import (
	"cmp"
	"maps"
	"slices"

	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// Group is some of the player's games.
type Group struct {
	Games, Wins, Losses int
	// Accuracy is the mean over the Reviewed games.
	Accuracy float64
	Reviewed int
}

// WinRate returns the percentage of the decided games that were won, and whether there are any.
func (g Group) WinRate() (percent int, known bool) {
	decided := g.Wins + g.Losses
	return (100*g.Wins + decided/2) / max(1, decided), decided > 0
}

func (g *Group) add(game *library.Game, side board.Color, phase int) {
	g.Games++
	if winner, won := game.Result.Winner(); won && winner == side {
		g.Wins++
	} else if won {
		g.Losses++
	}
	if accuracy := game.Accuracies[side][phase]; accuracy > 0 {
		g.Reviewed++
		g.Accuracy += (float64(accuracy) - g.Accuracy) / float64(g.Reviewed)
	}
}

// Table groups games by a key.
type Table[K comparable] struct {
	Groups map[K]Group
	keyOf  func(g *library.Game, side board.Color) (key K, has bool)
}

func newTable[K comparable](keyOf func(*library.Game, board.Color) (K, bool)) Table[K] {
	return Table[K]{map[K]Group{}, keyOf}
}

func (t Table[K]) add(g *library.Game, side board.Color) {
	if key, has := t.keyOf(g, side); has {
		group := t.Groups[key]
		group.add(g, side, 0)
		t.Groups[key] = group
	}
}

// Holds reports whether a game, played on a side, belongs under a key.
func (t Table[K]) Holds(key K, g *library.Game, side board.Color) bool {
	own, has := t.keyOf(g, side)
	return has && own == key
}

// Results is a player's games in groups.
type Results struct {
	BySide Table[board.Color]
	// ByOpening goes by the player's own, and ByOpenings by that and the opponent's.
	ByOpening  Table[opening.Name]
	ByOpenings Table[[2]opening.Name]
	// ByMonth has keys such as 2026-04, and ByOpponent each one's record.PlayerKey.
	ByMonth, ByOpponent Table[string]
	// ByPhase has the accuracy in each third of a game.
	ByPhase [3]Group
	// Opponents holds a name for each key.
	Opponents map[string]string
}

// Of sums up the games of a player with some keys. Only BySide counts those on a side that is not wanted.
func Of(games []*library.Game, keys []string, wanted [2]bool) *Results {
	r := &Results{
		BySide: newTable(func(_ *library.Game, side board.Color) (board.Color, bool) { return side, true }), ByOpening: newTable(openingOf),
		ByOpenings: newTable(func(g *library.Game, side board.Color) ([2]opening.Name, bool) {
			own, hasOwn := openingOf(g, side)
			other, hasOther := openingOf(g, side.Other())
			return [2]opening.Name{own, other}, hasOwn && hasOther
		}),
		ByMonth: newTable(func(g *library.Game, _ board.Color) (string, bool) {
			return g.Date[:min(len(g.Date), len("2006-01"))], g.Date != ""
		}),
		ByOpponent: newTable(func(g *library.Game, side board.Color) (string, bool) {
			return g.PlayerKey(side.Other()), g.PlayerKey(side.Other()) != ""
		}),
		Opponents: map[string]string{},
	}
	for _, g := range games {
		side, played := g.SideOf(keys)
		if played {
			r.BySide.add(g, side)
		}
		if !played || !wanted[side] {
			continue
		}
		r.ByOpening.add(g, side)
		r.ByOpenings.add(g, side)
		r.ByMonth.add(g, side)
		r.ByOpponent.add(g, side)
		for i := range r.ByPhase {
			r.ByPhase[i].add(g, side, 1+i)
		}
		r.Opponents[g.PlayerKey(side.Other())] = g.Players[side.Other()]
	}
	return r
}

func openingOf(g *library.Game, side board.Color) (opening.Name, bool) {
	if names := g.Openings(side); len(names) > 0 {
		return names[0], true
	}
	return 0, false
}

// Commonest returns a table's keys, those with the most games first.
func Commonest[K cmp.Ordered](t Table[K], most int) []K {
	keys := slices.SortedFunc(maps.Keys(t.Groups), func(a, b K) int { return cmp.Or(t.Groups[b].Games-t.Groups[a].Games, cmp.Compare(a, b)) })
	return keys[:min(most, len(keys))]
}

// FrequentPlayers returns the names that most games have, among which the user's is likely to be.
func FrequentPlayers(games []*library.Game, most int) (names []string) {
	players, written := newTable(func(g *library.Game, side board.Color) (string, bool) {
		return g.PlayerKey(side), g.PlayerKey(side) != ""
	}), map[string]string{}
	for _, g := range games {
		for side := range board.White + 1 {
			players.add(g, side)
			written[g.PlayerKey(side)] = g.Players[side]
		}
	}
	for _, key := range Commonest(players, most) {
		names = append(names, record.BareName(written[key]))
	}
	return names
}
