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
	// Explanation is that of a right move, or of the answer that was asked for. It is nil until the coach has given it.
	Explanation *Explanation

	env   *environment
	tally oneMoveTally
}

// Judgement is the coach's word on a move.
type Judgement struct {
	coach.Verdict
	IsRight bool
}

// Explanation says what a right move does or, if the coach can name nothing, what was wrong with the game's move.
type Explanation struct {
	coach.Reason
	IsOfPlayed bool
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
		c := coach.New()
		j := judgeMove(ctx, c, a.Problem, m)
		var explanation *Explanation
		if j.IsRight {
			explanation = explain(ctx, c, a.Problem, j.Reason)
		}
		return func() {
			a.Judgement, a.Explanation = j, explanation
			a.tally.answered = a.tally.answered || j.IsRight
			a.tally.failed = a.tally.failed || !j.IsRight
		}
	})
	return nil
}

// judgeMove never takes the game's own move for right, however a short search sees it today.
func judgeMove(ctx context.Context, c *coach.Coach, problem *tsume.Problem, m board.Move) *Judgement {
	start := startOf(problem)
	if m == problem.Solution()[0] {
		return &Judgement{coach.Verdict{IsNearlyAsGood: true, Reason: c.Praise(ctx, start, problem.Solution())}, true}
	}
	v := c.Judge(ctx, start, m, problem.Solution())
	if v.IsNearlyAsGood && m != problem.Played() {
		return &Judgement{v, true}
	}
	if v.IsNearlyAsGood {
		v.Reason = c.Explain(ctx, coach.Mistake{Before: start, Played: m, Reply: v.Reply, Better: problem.Solution()})
	}
	v.Reason = withoutAnswer(v.Reason)
	return &Judgement{v, false}
}

func startOf(problem *tsume.Problem) coach.Position {
	return coach.Position{Position: *problem.Start(), Previous: problem.Origin().Previous}
}

// withoutAnswer keeps the better move out of a reason, since the learner is to try again. It
// says how the move is refuted or, if the move only missed something, what to look for.
func withoutAnswer(r coach.Reason) coach.Reason {
	kept := coach.Reason{Kind: r.Kind, Text: r.Refutation, Reply: r.Reply}
	switch {
	case r.Refutation.Key == "":
		kept.Text = r.Kind.Hint()
	case r.Kind.IsAboutReply():
		kept.Technique, kept.Squares = r.Technique, r.Squares
	case r.Kind == coach.IgnoresThreat:
		kept.Squares = r.Squares
	}
	return kept
}

func explain(ctx context.Context, c *coach.Coach, problem *tsume.Problem, praise coach.Reason) *Explanation {
	if praise.Kind != "" || problem.Played() == board.NoMove {
		return &Explanation{Reason: praise}
	}
	return &Explanation{c.Explain(ctx, coach.Mistake{Before: startOf(problem), Played: problem.Played(), Better: problem.Solution()}), true}
}

func (a *BetterMoveAttempt) hint() {
	a.Tried, a.Judgement = board.NoMove, nil
	a.tally.takeHint()
	if a.tally.step == AnswerHint {
		a.env.start(func(ctx context.Context) func() {
			c := coach.New()
			explanation := explain(ctx, c, a.Problem, c.Praise(ctx, startOf(a.Problem), a.Problem.Solution()))
			return func() { a.Explanation = explanation }
		})
	}
}

func (a *BetterMoveAttempt) takeBack() { a.retry() }

func (a *BetterMoveAttempt) retry() {
	a.env.stop()
	a.Tried, a.Judgement, a.Explanation, a.tally.step = board.NoMove, nil, nil, NoHint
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
