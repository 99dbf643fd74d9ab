package library

import (
	"cmp"
	"maps"
	"slices"

	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/kifio/record"
)

// Group is some of a player's games.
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

func (g *Group) add(game *Game, side board.Color, phase int) {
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

// SureGames is the fewest games whose rate of wins says anything.
const SureGames = 10

// ResultsIn sums up the games among some matches that the user played.
func ResultsIn(matches []Match, user []string) (g Group) {
	for _, m := range matches {
		if side, played := m.SideOf(user); played {
			g.add(m.Game, side, 0)
		}
	}
	return g
}

// Table groups a player's games by keys, of which a game may have several.
type Table[K comparable] struct {
	Groups map[K]Group
	// sideOf returns the player's side, and whether the table counts the game.
	sideOf func(*Game) (board.Color, bool)
	keysOf func(g *Game, side board.Color) []K
}

func newTable[K comparable](games []*Game, sideOf func(*Game) (board.Color, bool), keysOf func(*Game, board.Color) []K) Table[K] {
	t := Table[K]{map[K]Group{}, sideOf, keysOf}
	for _, g := range games {
		side, _ := sideOf(g)
		for _, key := range keysOf(g, side) {
			group := t.Groups[key]
			group.add(g, side, 0)
			t.Groups[key] = group
		}
	}
	return t
}

// Query returns the query that lists the games under a key.
func (t Table[K]) Query(key K) Query {
	return Query{Only: func(g *Game) bool {
		side, counts := t.sideOf(g)
		return counts && slices.Contains(t.keysOf(g, side), key)
	}}
}

// Results is a player's games in groups.
type Results struct {
	BySide Table[board.Color]
	// With goes by each of the player's own openings, plans and castles, and Against by each of the opponent's.
	With, Against Table[opening.Name]
	// ByOpenings goes by the player's opening and the opponent's.
	ByOpenings Table[[2]opening.Name]
	// ByMonth has keys such as 2026-04, and ByOpponent each one's record.PlayerKey.
	ByMonth, ByOpponent Table[string]
	// ByPhase has the accuracy in each third of a game.
	ByPhase [3]Group
	// Opponents holds a name for each key.
	Opponents map[string]string
}

// Results sums up the games of a filter's player. Whose may choose one side, but BySide counts both all the same.
func (x *Index) Results(f Filter, whose Whose) *Results {
	user := f.Players
	eitherSide := func(g *Game) (board.Color, bool) { return g.SideOf(user) }
	chosenSide := func(g *Game) (board.Color, bool) { return max(whose, Mine).side(g, user) }
	games := x.candidates(Query{Filter: f, User: user, Whose: max(whose, Mine)})
	r := &Results{
		BySide:  newTable(x.GamesOf(f), eitherSide, func(_ *Game, side board.Color) []board.Color { return []board.Color{side} }),
		With:    newTable(games, chosenSide, (*Game).Openings),
		Against: newTable(games, chosenSide, func(g *Game, side board.Color) []opening.Name { return g.Openings(side.Other()) }),
		ByOpenings: newTable(games, chosenSide, func(g *Game, side board.Color) [][2]opening.Name {
			if both := slices.Concat(g.MainOpening(side), g.MainOpening(side.Other())); len(both) == 2 {
				return [][2]opening.Name{[2]opening.Name(both)}
			}
			return nil
		}),
		ByMonth:    newTable(games, chosenSide, func(g *Game, _ board.Color) []string { return unlessEmpty(g.Date[:min(len(g.Date), len("2006-01"))]) }),
		ByOpponent: newTable(games, chosenSide, func(g *Game, side board.Color) []string { return unlessEmpty(g.playerKeys[side.Other()]) }),
		Opponents:  map[string]string{},
	}
	for _, g := range games {
		side, _ := chosenSide(g)
		for i := range r.ByPhase {
			r.ByPhase[i].add(g, side, 1+i)
		}
		r.Opponents[g.playerKeys[side.Other()]] = g.Players[side.Other()]
	}
	return r
}

func unlessEmpty(key string) []string {
	if key == "" {
		return nil
	}
	return []string{key}
}

// Commonest returns the keys of the groups with the most games, the largest first.
func Commonest[K cmp.Ordered](groups map[K]Group, most int) []K {
	keys := slices.SortedFunc(maps.Keys(groups), func(a, b K) int { return cmp.Or(groups[b].Games-groups[a].Games, cmp.Compare(a, b)) })
	return keys[:min(most, len(keys))]
}

// LatestMonths returns the last keys of ByMonth, the latest first.
func (r *Results) LatestMonths(most int) []string {
	months := slices.Sorted(maps.Keys(r.ByMonth.Groups))
	slices.Reverse(months)
	return months[:min(most, len(months))]
}

// FrequentPlayers returns the names that most games have, among which the user's is likely to be.
func (x *Index) FrequentPlayers(most int) (names []string) {
	players, written := map[string]Group{}, map[string]string{}
	for _, g := range x.Games {
		for side, key := range g.playerKeys {
			players[key], written[key] = Group{Games: players[key].Games + 1}, g.Players[side]
		}
	}
	delete(players, "")
	for _, key := range Commonest(players, most) {
		names = append(names, record.BareName(written[key]))
	}
	return names
}
