package main

import (
	"math"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
	"tsugiban/engine/internal/search"
)

// sample is a position of a game, with the mover's win probability as its training target.
type sample struct {
	game   *game
	ply    int32
	target float32
}

// run is some samples of one game, in order. They are learnt together, so that the game is replayed only once for them.
type run []sample

// replay yields each sample with its position.
func (r run) replay(yield func(*board.Position, sample) bool) {
	g, ply := r[0].game, int32(0)
	p := g.start
	for _, s := range r {
		for ; ply < s.ply; ply++ {
			p.Make(g.plies[ply].move)
		}
		if !yield(&p, s) {
			return
		}
	}
}

// replaying makes a learner of a function that learns from one sample with its position.
func replaying(learn func(p *board.Position, s sample, gradient []float32) float64) learner[sample] {
	return func(samples []sample, gradient []float32) (loss float64) {
		for p, s := range run(samples).replay {
			loss += learn(p, s, gradient)
		}
		return loss
	}
}

// lastMove returns the move that led to the position, or NoMove at the start.
func (s sample) lastMove() board.Move {
	if s.ply == 0 {
		return board.NoMove
	}
	return s.game.plies[s.ply-1].move
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// appendPositions appends a game's quiet positions. Each is labelled by a mix of
// its own score and the later ones up to the result, whose weights fall by lambda
// a move. A swing of the chances counts only up to a limit, since a large one is mostly a
// blunder that the position did not foretell. What follows a random move says nothing of the positions before it.
func appendPositions(dst []sample, g *game, lambda, largestSwing float64) []sample {
	chances, next := make([]float64, len(g.plies)), 0.0
	for i := len(g.plies) - 1; i >= 0; i-- {
		own := sigmoid(float64(g.plies[i].score) / nnue.ScoreScale)
		chances[i] = own
		if i+1 < len(g.plies) && !g.plies[i].random {
			swing := min(max(1-next-own, -largestSwing), largestSwing)
			chances[i] = min(max(own+lambda*(swing+next-chances[i+1]), 0), 1)
		}
		next = own
	}
	p := g.start
	for i, played := range g.plies {
		if !p.InCheck() && !played.random && p.At(played.move.To()) == board.NoPiece {
			dst = append(dst, sample{g, int32(i), float32(chances[i])})
		}
		p.Make(played.move)
	}
	return dst
}

// appendMoves appends the positions in which the search chose the move, unless it saw that every move is mated.
func appendMoves(dst []sample, g *game) []sample {
	for i, played := range g.plies {
		if wins, _ := search.MateIn(int(played.score)); !played.random && wins >= 0 {
			dst = append(dst, sample{game: g, ply: int32(i)})
		}
	}
	return dst
}

// splitRuns deals each game's samples into runs. It keeps whole games apart for validation, since a game's
// positions are much alike. A game's start decides, so it stays on its side from round to round.
func splitRuns(games []*game, appendSamples func([]sample, *game) []sample) (training, validation []run) {
	const oneIn, runsInGame = 40, 7
	var samples []sample
	for _, g := range games {
		samples = appendSamples(samples[:0], g)
		for first := range min(runsInGame, len(samples)) {
			r := make(run, 0, (len(samples)-first+runsInGame-1)/runsInGame)
			for i := first; i < len(samples); i += runsInGame {
				r = append(r, samples[i])
			}
			if g.start.Key()%oneIn == 0 {
				validation = append(validation, r)
			} else {
				training = append(training, r)
			}
		}
	}
	return training, validation
}

func countSamples[S any, R ~[]S](runs []R) (count int) {
	for _, r := range runs {
		count += len(r)
	}
	return count
}
