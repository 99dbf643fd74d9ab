package weakness

import (
	"cmp"
	"slices"

	"tsugiban/kifio/library"
)

// Position is one of the opening, by any order of moves. It is shown by the newest mistake that was made in it.
type Position struct {
	Mistake
	// Wrong counts the games in which the player went wrong there, of those in which they Reached it, and TotalLoss the points that this cost.
	Wrong, Reached, TotalLoss int
}

// positionsOf returns the few positions with the most mistakes. Those come from some of the games, game by game.
func positionsOf(mistakes []Mistake, games []*library.Game, player []string) []Position {
	const most, openingPlies = 6, 30
	var all []Position
	places, lastGame := map[uint64]int{}, map[uint64]*library.Game{}
	for _, m := range mistakes {
		key := new(m.Before()).Key()
		if lastGame[key] == nil {
			places[key], all = len(all), append(all, Position{Mistake: m})
		}
		if p := &all[places[key]]; lastGame[key] != m.Game {
			p.Wrong, p.TotalLoss, lastGame[key] = p.Wrong+1, p.TotalLoss+m.Loss, m.Game
		}
	}
	slices.SortStableFunc(all, func(a, b Position) int { return cmp.Or(b.Wrong-a.Wrong, b.TotalLoss-a.TotalLoss) })
	all = all[:min(len(all), most)]
	var keys []uint64
	for _, p := range all {
		keys = append(keys, new(p.Before()).Key())
	}
	for _, g := range games {
		var isCounted [most]bool
		side, _ := g.SideOf(player)
		at := g.Start()
		for _, m := range g.Moves[:min(len(g.Moves), openingPlies)] {
			if i := slices.Index(keys, at.Key()); i >= 0 && at.Turn() == side && !isCounted[i] {
				all[i].Reached, isCounted[i] = all[i].Reached+1, true
			}
			at.Make(m)
		}
	}
	return all
}
