package practice

import (
	"context"

	"tsugiban/board"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// MateOrNotAttempt is the question whether there is a mate (詰む・詰まない). After the answer the
// learner plays the mate, or any checks to see that there is none.
type MateOrNotAttempt struct {
	Problem *tsume.Problem
	// Mate is nil until the question is answered.
	Mate *MateAttempt
	// IsRight is set after the right answer, and GaveUp if the learner has asked for it.
	IsRight, GaveUp bool
	// NearMiss explains a problem with no mate. It is nil until it is worked out.
	NearMiss *tsume.NearMiss

	env *environment
}

// IsOpen reports whether the question is still to be answered.
func (a *MateOrNotAttempt) IsOpen() bool { return a.Mate == nil }

// HasMate returns the right answer.
func (a *MateOrNotAttempt) HasMate() bool { return len(a.Problem.Solution()) > 0 }

// Status implements Attempt. No move is accepted before the answer, since the reply would tell it.
func (a *MateOrNotAttempt) Status() Status {
	if a.IsOpen() {
		return Status{Start: *a.Problem.Start(), NextHint: AnswerHint, Untouched: true}
	}
	s, tally := a.Mate.Status(), &oneMoveTally{failed: !a.IsRight, answered: true}
	if a.HasMate() {
		tally = oneMoveTally{failed: !a.IsRight}.with(a.Mate)
	} else {
		s.Ended = true
	}
	s.Answered, s.Outcome, s.Untouched = tally.answered, tally.outcome(), false
	return s
}

func (a *MateOrNotAttempt) answer(hasMate bool) {
	a.IsRight, a.Mate = hasMate == a.HasMate(), newMateAttempt(a.Problem, a.env)
	if !a.HasMate() {
		a.Mate.FromStart = &mate.Result{Answer: mate.No}
	}
	a.explain()
}

// explain works out the near miss, whenever the start is on the board without it.
func (a *MateOrNotAttempt) explain() {
	if a.HasMate() || a.NearMiss != nil || len(a.Mate.Status().Moves) > 0 {
		return
	}
	a.env.start(func(ctx context.Context) func() {
		miss := a.env.judge.NearMiss(ctx, a.Problem.Start())
		return func() { a.NearMiss = &miss }
	})
}

func (a *MateOrNotAttempt) play(m board.Move) error { return a.Mate.play(m) }

func (a *MateOrNotAttempt) hint() {
	if a.IsOpen() {
		a.GaveUp = true
		a.answer(!a.HasMate())
	} else {
		a.Mate.hint()
	}
}

func (a *MateOrNotAttempt) takeBack() {
	if !a.IsOpen() {
		a.Mate.takeBack()
		a.explain()
	}
}

func (a *MateOrNotAttempt) retry() {
	if !a.IsOpen() {
		a.Mate.retry()
		a.explain()
	}
}
