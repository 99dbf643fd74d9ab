package practice

import (
	"context"
	"slices"
	"time"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// BrinkmateAttempt is the play of a brinkmate (必至): the moves that lead to it, and then the mate of a defence.
type BrinkmateAttempt struct {
	Problem *tsume.Problem
	// IsReady is set once the solver has looked at a problem that is not built in, and HasNone if it has proved that wrong.
	IsReady, HasNone bool
	// Solution leads from the start to the brinkmate. It is empty if none is known.
	Solution []board.Move
	// Found holds the right moves so far with their replies, and Rest leads on from there.
	Found, Rest []board.Move
	// Tried is the learner's move after those, or NoMove. Ruling is nil until that is judged.
	Tried  board.Move
	Ruling *tsume.BrinkmateRuling
	// Threat is the coach's word on a brinkmate that stands.
	Threat coach.Reason
	// Mate is the play after Defence, the reply to that brinkmate. It is nil while the learner is to choose the reply.
	Defence board.Move
	Mate    *MateAttempt

	env   *environment
	tally oneMoveTally
}

func newBrinkmateAttempt(problem *tsume.Problem, env *environment) *BrinkmateAttempt {
	a := &BrinkmateAttempt{Problem: problem, env: env, IsReady: problem.ID() != ""}
	if a.IsReady {
		a.Solution, a.Rest = problem.Solution(), problem.Solution()
		return a
	}
	env.start(func(ctx context.Context) func() {
		r := env.judge.FindBrinkmate(ctx, problem)
		return func() { a.IsReady, a.HasNone, a.Solution, a.Rest = true, r.Answer == mate.No, r.Line, r.Line }
	})
	return a
}

// Lead returns the moves up to the one that was tried.
func (a *BrinkmateAttempt) Lead() []board.Move {
	if a.Tried == board.NoMove {
		return slices.Clone(a.Found)
	}
	return append(slices.Clone(a.Found), a.Tried)
}

// AwaitsDefence reports whether the learner is to play the defender's move.
func (a *BrinkmateAttempt) AwaitsDefence() bool {
	return a.Ruling.Stands() && len(a.Ruling.Defences) > 0 && a.Mate == nil
}

// OffersDefence reports whether the learner may choose another defence, which they may once the best is mated.
func (a *BrinkmateAttempt) OffersDefence() bool {
	return a.Mate != nil && a.tally.with(a.Mate).answered
}

// Status implements Attempt. A wrong move has the escape on the board.
func (a *BrinkmateAttempt) Status() Status {
	tally, isUntried := a.tally.with(a.Mate), a.Tried == board.NoMove
	s := Status{Moves: a.Lead(), Hint: tally.step, AcceptsMoves: a.IsReady && isUntried, Ended: tally.step == AnswerHint}
	switch {
	case a.Mate != nil:
		s = a.Mate.Status()
		s.Moves = slices.Concat(a.Lead(), []board.Move{a.Defence}, s.Moves)
	case a.Ruling.Stands():
		s.AcceptsMoves, s.Ended = a.AwaitsDefence(), true
	case a.Ruling != nil:
		s.Moves = append(s.Moves, a.Ruling.Line...)
		fallthrough
	case isUntried:
		if len(a.Rest) > 0 {
			s.NextHint = tally.nextHint()
		}
	}
	s.Start, s.Answered, s.Untouched = *a.Problem.Start(), tally.answered, len(s.Moves) == 0 && s.Hint == NoHint
	if !a.HasNone {
		s.Outcome = tally.outcome()
	}
	return s
}

func (a *BrinkmateAttempt) play(m board.Move) error {
	if a.Mate != nil {
		return a.Mate.play(m)
	}
	p, rest := a.Problem.Start().After(a.Lead()...), a.Rest
	if err := p.Validate(m); err != nil {
		return err
	}
	if a.AwaitsDefence() {
		a.defend(m)
		return nil
	}
	a.Tried, a.tally.step = m, NoHint
	a.env.start(func(ctx context.Context) func() {
		replyAt := time.Now().Add(a.env.replyPause)
		ruling := a.env.judge.RuleOnBrinkmate(ctx, p, rest, m)
		var threat coach.Reason
		if ruling.Stands() {
			threat = coach.New().Threat(ctx, coach.Position{Position: *p.After(m), Previous: m})
		}
		waitUntil(ctx, replyAt)
		return func() { a.follow(&ruling, threat) }
	})
	return nil
}

// follow makes the defender's reply to a move that has been judged.
func (a *BrinkmateAttempt) follow(r *tsume.BrinkmateRuling, threat coach.Reason) {
	a.Ruling, a.Threat = r, threat
	switch {
	case r.Answer != mate.Yes:
		a.tally.failed = a.tally.failed || r.Answer == mate.No
	case !r.Stands():
		a.Found, a.Rest, a.Tried, a.Ruling = append(a.Lead(), r.Line[0]), r.Line[1:], board.NoMove, nil
	case len(r.Defences) > 0:
		a.defend(r.Defences[0].Line[0])
	default:
		a.tally.answered = true
	}
}

func (a *BrinkmateAttempt) defend(m board.Move) {
	problem, _ := tsume.NewProblem(a.Problem.Start().After(a.Lead()...).After(m)) // The king is still there.
	a.Defence, a.Mate = m, newMateAttempt(problem, a.env)
}

// dropMate goes back to the position before the defence.
func (a *BrinkmateAttempt) dropMate() {
	a.env.stop()
	a.tally, a.Defence, a.Mate = *a.tally.with(a.Mate), board.NoMove, nil
}

func (a *BrinkmateAttempt) hint() {
	if a.Mate != nil {
		a.Mate.hint()
		return
	}
	a.Tried, a.Ruling = board.NoMove, nil
	a.tally.takeHint()
}

func (a *BrinkmateAttempt) takeBack() {
	switch {
	case !a.IsReady:
	case a.Mate != nil && len(a.Mate.Status().Moves) > 0:
		a.Mate.takeBack()
	case a.OffersDefence():
		a.dropMate()
	default:
		a.dropMate()
		if a.Tried == board.NoMove {
			a.Found, a.Rest = nil, a.Solution
		}
		a.Tried, a.Ruling, a.tally.step = board.NoMove, nil, NoHint
	}
}

func (a *BrinkmateAttempt) retry() {
	if a.IsReady {
		a.dropMate()
		a.Tried = board.NoMove
		a.takeBack()
	}
}
