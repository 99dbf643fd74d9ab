package main

import (
	"context"
	"math/rand/v2"

	"tsugiban/board"
	"tsugiban/engine/internal/search"
)

// adjudicatedGame is a game that also ends once one side keeps a decisive score.
type adjudicatedGame struct {
	*board.Game
	// decisive is the score that ends the game after decisiveRun moves.
	decisive int
	// lead counts the moves in a row at which Black, or if negative White, had that score.
	lead int
}

const maxPlies, decisiveRun = 300, 4

// newAdjudicatedGame panics if start is not a legal position.
func newAdjudicatedGame(start board.Position, decisive int) *adjudicatedGame {
	g, err := board.NewGame(board.Options{SFEN: start.SFEN()})
	if err != nil {
		panic(err)
	}
	return &adjudicatedGame{Game: g, decisive: decisive}
}

// think searches until an iteration passes so many nodes.
func (g *adjudicatedGame) think(engine *search.Engine, nodes uint64) search.Line {
	// Every start has both kings.
	result, _ := engine.Search(context.Background(), search.Request{
		Start: g.Start(), Moves: g.Moves(), Nodes: 8 * nodes, Progress: func(r search.Result) bool { return r.Nodes < nodes },
	})
	return result.Lines[0]
}

// playScored plays a move, given the mover's score before it. It panics if the move is illegal.
func (g *adjudicatedGame) playScored(m board.Move, score int) {
	switch black := score * (1 - 2*int(g.Position().Turn())); {
	case black >= g.decisive:
		g.lead = max(g.lead, 0) + 1
	case black <= -g.decisive:
		g.lead = min(g.lead, 0) - 1
	default:
		g.lead = 0
	}
	if err := g.Play(m); err != nil {
		panic(err)
	}
}

// outcome returns Black's points, once the game is over.
func (g *adjudicatedGame) outcome() (points float64, over bool) {
	result := g.Result()
	winner, won := result.Winner()
	switch {
	case won:
		return float64(winner.Other()), true
	case g.CanDeclare():
		return float64(g.Position().Turn().Other()), true
	case g.lead >= decisiveRun:
		return 1, true
	case g.lead <= -decisiveRun:
		return 0, true
	}
	return 0.5, result.Over() || len(g.Moves()) >= maxPlies
}

func (g *adjudicatedGame) over() bool {
	_, over := g.outcome()
	return over
}

// selfPlay plays one game. Some go on to the mate, and a few moves are random,
// so that the network also sees the positions that a search passes through.
func selfPlay(engine *search.Engine, start board.Position, nodes uint64) *game {
	const randomOneIn, playOutOneIn = 60, 4
	stored, g := &game{start: start}, newAdjudicatedGame(start, 3500)
	if rand.IntN(playOutOneIn) == 0 {
		g.decisive = 30000
	}
	for !g.over() {
		line := g.think(engine, nodes)
		p := ply{move: line.Moves[0], score: int16(line.Score), random: rand.IntN(randomOneIn) == 0}
		if p.random {
			p.move = randomMove(g.Position())
		}
		stored.plies = append(stored.plies, p)
		g.playScored(p.move, line.Score)
	}
	return stored
}
