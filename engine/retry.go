package engine

import (
	"context"
	"errors"
	"time"

	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// NearlyAsGood is the loss of win rate, in points, under which a move does as well as the best.
const NearlyAsGood = 5

// Comparison is an engine's opinion of a move beside a better one.
type Comparison struct {
	// Loss is how many points of win rate the move is worse by, or 0.
	Loss float64
	// Reply is how the engine answers the move.
	Reply []board.Move
}

// Compare scores two legal moves from p, each in the same time.
func Compare(ctx context.Context, e *usi.Engine, p *board.Position, move, better board.Move, each time.Duration) (Comparison, error) {
	var lines [2]usi.Line
	for i, m := range []board.Move{move, better} {
		answer, err := e.Search(ctx, usi.Request{Start: p, Moves: []board.Move{m}, Time: each})
		if err != nil {
			return Comparison{}, err
		}
		moverWins := record.Score{Wins: 1 - 2*int(p.Turn())}
		switch {
		case answer.Declares:
			lines[i].Score.Wins = -moverWins.Wins
		case answer.Move == board.NoMove:
			lines[i].Score = moverWins
		case len(answer.Lines) == 0 || !answer.Lines[0].Scored:
			return Comparison{}, errors.New("the engine gave no score")
		default:
			lines[i] = answer.Lines[0]
		}
	}
	return Comparison{max(0, 100*(winRateOf(p.Turn(), lines[1].Score)-winRateOf(p.Turn(), lines[0].Score))), lines[0].Moves}, nil
}
