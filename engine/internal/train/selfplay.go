package main

import (
	"context"
	"math/rand/v2"

	"tsugiban/board"
	"tsugiban/engine/internal/search"
)

// referee follows a game, and tells when it is not worth playing on.
type referee struct {
	start, position board.Position
	moves           []board.Move
	earlier         []board.Moment
	// decisive is the score that ends the game once it has stood for a few moves.
	decisive int
	// lead counts the moves running at which Black, or if negative White, had that score.
	lead int
}

const mostPlies, decisiveRun = 300, 4

func newReferee(start board.Position, decisive int) *referee {
	return &referee{start: start, position: start, decisive: decisive}
}

// think searches until an iteration passes so many nodes.
func (r *referee) think(engine *search.Engine, nodes uint64) search.Line {
	// Every start has both kings.
	result, _ := engine.Search(context.Background(), search.Request{
		Start: &r.start, Moves: r.moves, Nodes: 8 * nodes, Progress: func(r search.Result) bool { return r.Nodes < nodes },
	})
	return result.Lines[0]
}

func (r *referee) play(m board.Move, score int) {
	switch black := score * (1 - 2*int(r.position.Turn())); {
	case black >= r.decisive:
		r.lead = max(r.lead, 0) + 1
	case black <= -r.decisive:
		r.lead = min(r.lead, 0) - 1
	default:
		r.lead = 0
	}
	r.moves, r.earlier = append(r.moves, m), append(r.earlier, r.position.Moment())
	r.position.Make(m)
}

// outcome returns Black's points, once the game is over.
func (r *referee) outcome() (points float64, over bool) {
	result := r.position.Result(r.earlier)
	winner, won := result.Winner()
	switch {
	case won:
		return float64(winner.Other()), true
	case r.position.CanDeclare():
		return float64(r.position.Turn().Other()), true
	case r.lead >= decisiveRun:
		return 1, true
	case r.lead <= -decisiveRun:
		return 0, true
	}
	return 0.5, result.Over() || len(r.moves) >= mostPlies
}

func (r *referee) over() bool {
	_, over := r.outcome()
	return over
}

// selfPlay plays one game. Some go on to the mate, and a few moves are random,
// so that the network also sees the positions that a search passes through.
func selfPlay(engine *search.Engine, start board.Position, nodes uint64) *game {
	const randomOneIn, playOutOneIn = 60, 4
	g, r := &game{start: start}, newReferee(start, 2500)
	if rand.IntN(playOutOneIn) == 0 {
		r.decisive = 30000
	}
	for !r.over() {
		line := r.think(engine, nodes)
		p := ply{move: line.Moves[0], score: int16(line.Score), random: rand.IntN(randomOneIn) == 0}
		if p.random {
			p.move = randomMove(&r.position)
		}
		g.plies = append(g.plies, p)
		r.play(p.move, line.Score)
	}
	return g
}
