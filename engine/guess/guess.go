package guess

import (
	"context"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/usi"
)

// Grade is how a guess compares with the game's move.
type Grade int

// The grades. Different is for a position that the engine cannot search, such as one without a king.
const (
	Same Grade = iota
	Better
	AsGood
	Worse
	Different
)

// margin is the difference of win rate, in points, under which two moves are equally good.
const margin = 5

// Guess is a move that was tried in place of the game's.
type Guess struct {
	// Ply counts the game's moves from 1.
	Ply          int
	Before       coach.Position
	Move, Played board.Move

	// The rest is set by Judge. Best is NoMove if the engine has none to offer.
	Grade Grade
	Best  board.Move
	// Verdict is the coach's on Move, and PlayedLoss is what the game's move loses against the best.
	Verdict    coach.Verdict
	PlayedLoss float64
}

// IsMistake reports whether the engine has a clearly better move, whatever the game's was.
func (g *Guess) IsMistake() bool { return g.Best != board.NoMove && !g.Verdict.IsNearlyAsGood }

// Judge returns the guess with its scores. It takes a second or so, and the answer means nothing if ctx ends.
func (g Guess) Judge(ctx context.Context) Guess {
	g.Grade = Different
	if usi.CanPlayFrom(&g.Before.Position) {
		c := coach.New()
		best := c.BestLine(ctx, g.Before)
		if len(best) > 0 {
			g.Best = best[0]
		}
		g.Verdict = c.Judge(ctx, g.Before, g.Move, best)
		played := g.Verdict
		if g.Move != g.Played {
			played = c.Judge(ctx, g.Before, g.Played, best)
		}
		g.Grade, g.PlayedLoss = compare(g.Verdict, played), played.Loss
	}
	if g.Move == g.Played {
		g.Grade = Same
	}
	return g
}

// compare goes by more than the losses, since in a lopsided game a move can give a piece away and lose no win rate.
func compare(guessed, played coach.Verdict) Grade {
	switch {
	case played.Loss-guessed.Loss >= margin:
		return Better
	case guessed.IsNearlyAsGood, !played.IsNearlyAsGood && guessed.Loss-played.Loss < margin:
		return AsGood
	}
	return Worse
}
