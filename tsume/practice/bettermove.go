package practice

import (
	"context"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/tsume"
)

// BetterMove is the kind of problem in which the learner is to do better than the move that was played. Its solution is a better line.
const BetterMove tsume.Kind = "better_move"

// BetterMoveAttempt is the play of such a problem. The built-in engine judges any move but the solution's.
type BetterMoveAttempt struct {
	Problem *tsume.Problem
	// Tried is the learner's move, or NoMove. Judgement is nil until that is judged.
	Tried     board.Move
	Judgement *Judgement

	env   *environment
	tally oneMoveTally
}

// Judgement is the coach's word on a move.
type Judgement struct {
	coach.Verdict
	IsRight bool
}

// Best returns the first move of the solution.
func (a *BetterMoveAttempt) Best() board.Move { return a.Problem.Solution()[0] }

// Status implements Attempt. A wrong move has its reply on the board.
func (a *BetterMoveAttempt) Status() Status {
	j, isUntried := a.Judgement, a.Tried == board.NoMove
	s := Status{
		Start: *a.Problem.Start(), AcceptsMoves: isUntried, Hint: a.tally.step, Outcome: a.tally.outcome(),
		Ended: j != nil && j.IsRight || a.tally.step == AnswerHint, Answered: a.tally.answered, Untouched: isUntried && a.tally.step == NoHint,
	}
	if !isUntried {
		s.Moves = []board.Move{a.Tried}
	}
	if j != nil && !j.IsRight && len(j.Reply) > 0 {
		s.Moves = append(s.Moves, j.Reply[0])
	}
	if !s.Ended && (isUntried || j != nil) {
		s.NextHint = a.tally.nextHint()
	}
	return s
}

func (a *BetterMoveAttempt) play(m board.Move) error {
	if err := a.Problem.Start().Validate(m); err != nil {
		return err
	}
	a.Tried, a.tally.step = m, NoHint
	a.env.start(func(ctx context.Context) func() {
		j := judgeMove(ctx, a.Problem, m)
		return func() {
			a.Judgement = j
			a.tally.answered = a.tally.answered || j.IsRight
			a.tally.failed = a.tally.failed || !j.IsRight
		}
	})
	return nil
}

// judgeMove never takes the game's own move for right, however a short search sees it today.
func judgeMove(ctx context.Context, problem *tsume.Problem, m board.Move) *Judgement {
	c, start := coach.New(), coach.Position{Position: *problem.Start()}
	if m == problem.Solution()[0] {
		return &Judgement{coach.Verdict{IsNearlyAsGood: true, Reason: c.Praise(ctx, start, problem.Solution())}, true}
	}
	v := c.Judge(ctx, start, m, problem.Solution())
	return &Judgement{v, v.IsNearlyAsGood && m != problem.Played()}
}

func (a *BetterMoveAttempt) hint() {
	a.Tried, a.Judgement = board.NoMove, nil
	a.tally.takeHint()
}

func (a *BetterMoveAttempt) takeBack() { a.retry() }

func (a *BetterMoveAttempt) retry() {
	a.env.stop()
	a.Tried, a.Judgement, a.tally.step = board.NoMove, nil, NoHint
}

// FromMistake returns the problem of trying a reviewed move again: the mate that it missed, or else
// a better move. It is nil if no better move is known.
func FromMistake(before *board.Position, played board.Move, better []board.Move, missesMate bool) *tsume.Problem {
	kind := BetterMove
	if missesMate {
		kind, played = tsume.Mate, board.NoMove
	}
	problem, _ := tsume.NewOfKind(kind, before, board.FormatMoves(better), played)
	return problem
}
