package review

import (
	"context"
	"errors"
	"time"

	"tsugiban/board"
	"tsugiban/engine/mate"
	"tsugiban/engine/usi"
)

// nearlyAsGood is the loss of win rate, in points, under which a move does as well as the best.
const nearlyAsGood = 5

// Comparison is an engine's opinion of a move beside a better one.
type Comparison struct {
	// Loss is how many points of win rate the move is worse by, or 0.
	Loss float64
	// IsNearlyAsGood is set if it loses little, and gives away neither a piece nor the king.
	IsNearlyAsGood bool
	// Reply is how the engine answers the move.
	Reply []board.Move
	Why   Explanation
}

// Compare scores a legal move from p and the first move of a better line, each in the same time.
// A mate that the solver proves after either overrides the engine.
func Compare(ctx context.Context, e *usi.Engine, p *board.Position, move board.Move, better []board.Move, each time.Duration) (c Comparison, err error) {
	var lines [2]usi.Line
	solver := newMateReview(nil)
	for i, m := range []board.Move{move, better[0]} {
		if r := solver.mateAfter(ctx, *p, m); r.Answer == mate.Yes {
			lines[i] = provedLine(p.Turn().Other(), r)
			if i == 0 {
				c.Why = Explanation{Cause: AllowsMate, Mate: mateFinding(AllowedMate, r)}
			}
			continue
		}
		after, err := evaluate(ctx, e, p, []board.Move{m}, each)
		if err != nil {
			return Comparison{}, err
		}
		if !after.line.Scored {
			return Comparison{}, errors.New("the engine gave no score")
		}
		lines[i] = after.line
	}
	c.Loss, c.Reply = max(0, 100*(winRateOf(p.Turn(), lines[1].Score)-winRateOf(p.Turn(), lines[0].Score))), lines[0].Moves
	if lines[0].Score.Wins == 0 {
		c.Why = Explain(*p, move, c.Reply, better)
	}
	isMated := c.Why.Cause == AllowsMate && lines[1].Score.Wins != lines[0].Score.Wins
	c.IsNearlyAsGood = c.Loss < nearlyAsGood && !isMated && !givesAway(*p, move, usi.Line{Moves: better, Score: lines[1].Score}, lines[0])
	return c, nil
}
