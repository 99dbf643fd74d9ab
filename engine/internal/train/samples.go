package main

import (
	"math"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

// sample is a position of a game, with the mover's win probability as its training target.
type sample struct {
	game   *game
	ply    int32
	target float32
}

func (s sample) position() board.Position {
	p := s.game.start
	for _, played := range s.game.plies[:s.ply] {
		p.Make(played.move)
	}
	return p
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// appendSamples appends a game's quiet positions. Each is labelled by a mix of
// its own score and the later ones up to the result, whose weights fall by lambda
// a move. What follows a random move says nothing of the positions before it.
func appendSamples(dst []sample, g *game, lambda float64) []sample {
	chances := make([]float64, len(g.plies))
	for i := len(g.plies) - 1; i >= 0; i-- {
		chances[i] = sigmoid(float64(g.plies[i].score) / nnue.ScoreScale)
		if i+1 < len(g.plies) && !g.plies[i].random {
			chances[i] += lambda * (1 - chances[i+1] - chances[i])
		}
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

// splitSamples keeps whole games apart for validation, since a game's positions are
// much alike. A game's start decides, so it stays on its side from round to round.
func splitSamples(games []*game, lambda float64) (training, validation []sample) {
	const oneIn = 40
	for _, g := range games {
		if g.start.Key()%oneIn == 0 {
			validation = appendSamples(validation, g, lambda)
		} else {
			training = appendSamples(training, g, lambda)
		}
	}
	return training, validation
}
