package main

import (
	"cmp"
	"math/rand/v2"

	"tsugiban/board"
	"tsugiban/engine/internal/search"
)

// play plays a game between two engines, which may be the same; the first moves first. It ends once a side keeps
// a decisive score. One move in so many is random, or none for 0. It returns the game and the first engine's points.
func play(engines [2]*search.Engine, start board.Position, nodes uint64, decisive, randomOneIn int) (g *game, points float64) {
	const maxPlies, decisiveRun = 300, 4
	g = &game{start: start}
	sides := [2]search.QuickGame{engines[0].NewQuickGame(&start), engines[1].NewQuickGame(&start)}
	// lead counts the moves in a row at which the first engine, or if negative the second, had a decisive score.
	for lead := 0; len(g.plies) < maxPlies; {
		mover := len(g.plies) % 2
		m, score := sides[mover].Think(nodes)
		firsts := score * (1 - 2*mover)
		switch {
		case firsts >= decisive:
			lead = max(lead, 0) + 1
		case firsts <= -decisive:
			lead = min(lead, 0) - 1
		default:
			lead = 0
		}
		if m == board.NoMove || max(lead, -lead) > decisiveRun {
			return g, float64(1+cmp.Compare(firsts, 0)) / 2
		}
		p := ply{move: m, score: int16(score), random: randomOneIn > 0 && rand.IntN(randomOneIn) == 0}
		if p.random {
			p.move = randomMove(sides[mover].Position())
		}
		g.plies = append(g.plies, p)
		sides[0].Play(p.move)
		if engines[1] != engines[0] {
			sides[1].Play(p.move)
		}
	}
	return g, 0.5
}

// selfPlay plays one game. Some go on to the mate, and a few moves are random,
// so that the network also sees the positions that a search passes through.
func selfPlay(engine *search.Engine, start board.Position, nodes uint64) *game {
	const randomOneIn, playOutOneIn = 100, 6
	decisive := 1400
	if rand.IntN(playOutOneIn) == 0 {
		decisive = 30000
	}
	g, _ := play([2]*search.Engine{engine, engine}, start, nodes, decisive, randomOneIn)
	return g
}
