package practice

import (
	"context"
	"slices"
	"time"

	"tsugiban/board"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// MateAttempt is the play of a mating problem against the judge. Its searches run on copies of the checks so far.
type MateAttempt struct {
	Problem *tsume.Problem
	// Rulings has one entry for each of the learner's checks, and Pending is the one being judged, or NoMove.
	Rulings []tsume.Ruling
	Pending board.Move
	// FromStart is the search of the problem's start, and FromHere that of the board for a hint. Each is nil until it has finished.
	FromStart, FromHere *mate.Result
	// Solution is the latest mate that was played or shown, from the start.
	Solution []board.Move

	env    *environment
	checks tsume.Attempt
	step   HintStep
	// These stay set through take-backs and retries.
	hinted, failed bool
}

func newMateAttempt(problem *tsume.Problem, env *environment) *MateAttempt {
	a := &MateAttempt{Problem: problem, env: env, checks: env.judge.Attempt(problem)}
	a.solveStart()
	return a
}

// Status implements Attempt.
func (a *MateAttempt) Status() Status {
	s := Status{
		Start: *a.Problem.Start(), Moves: a.checks.Moves(), Hint: a.step, Outcome: a.outcome(),
		AcceptsMoves: a.Pending == board.NoMove && (!a.IsMated() || a.Ruling().Futile),
		Ended:        a.IsMated() || a.ShowsAnswer(), Answered: a.Solution != nil,
	}
	if a.Pending != board.NoMove {
		s.Moves = append(s.Moves, a.Pending)
	}
	s.Untouched = len(s.Moves) == 0 && a.step == NoHint
	switch {
	case a.Pending != board.NoMove || a.IsMated() || a.HasNoMate() || a.step == AnswerHint:
	case a.FromHere != nil && a.FromHere.Answer != mate.Yes:
		s.NextHint = AnswerHint
	default:
		s.NextHint = a.step + 1
	}
	return s
}

// solveStart finds the problem's length while nothing else needs the judge.
func (a *MateAttempt) solveStart() {
	if a.FromStart != nil {
		return
	}
	fresh := a.checks
	fresh.Retry()
	a.env.start(func(ctx context.Context) func() {
		result := fresh.Outlook(ctx)
		return func() {
			a.FromStart = &result
			a.noteRuling()
		}
	})
}

// interrupt drops whatever is being worked out, and any hint.
func (a *MateAttempt) interrupt() {
	a.env.stop()
	a.Pending, a.FromHere, a.step = board.NoMove, nil, NoHint
}

func (a *MateAttempt) play(m board.Move) error {
	if a.IsMated() {
		return a.checks.TryBlock(m)
	}
	if err := a.checks.Validate(m); err != nil {
		return err
	}
	a.interrupt()
	a.Pending = m
	trial := a.checks
	a.env.start(func(ctx context.Context) func() {
		replyAt := time.Now().Add(a.env.replyPause)
		ruling, _ := trial.Play(ctx, m) // It fails only if it is cancelled, and then the result is dropped.
		if !ruling.Solved {
			waitUntil(ctx, replyAt)
		}
		return func() {
			a.checks, a.Rulings, a.Pending = trial, append(a.Rulings, ruling), board.NoMove
			a.noteRuling()
			a.solveStart()
		}
	})
	return nil
}

// takeBack takes back the pending check, or else the last one with its reply.
func (a *MateAttempt) takeBack() {
	if a.Pending == board.NoMove {
		a.checks.TakeBack()
	}
	a.dropLaterRulings()
}

func (a *MateAttempt) retry() {
	a.checks.Retry()
	a.dropLaterRulings()
}

func (a *MateAttempt) dropLaterRulings() {
	a.interrupt()
	a.Rulings = slices.Clip(a.Rulings[:(len(a.checks.Moves())+1)/2])
	a.solveStart()
}

// hint shows the piece to move, then the move, then the whole answer.
func (a *MateAttempt) hint() {
	a.step, a.hinted = a.Status().NextHint, true
	if a.step == PieceHint {
		now, fresh, start := a.checks, a.checks, a.FromStart
		fresh.Retry()
		a.env.start(func(ctx context.Context) func() {
			if start == nil {
				start = new(fresh.Outlook(ctx))
			}
			here := now.Outlook(ctx)
			return func() {
				a.FromStart, a.FromHere = start, &here
				a.revealAnswer()
			}
		})
	}
	a.revealAnswer()
}

// answer returns the mate that goes on from the board or, after a wrong check,
// the one from the start. It is nil if neither is known.
func (a *MateAttempt) answer() []board.Move {
	switch {
	case a.FromHere == nil:
		return nil
	case a.FromHere.Answer == mate.Yes:
		return slices.Concat(a.checks.Moves(), a.FromHere.Line)
	}
	return a.FromStart.Line
}

func (a *MateAttempt) revealAnswer() {
	if a.ShowsAnswer() {
		a.Solution, a.failed = a.answer(), true
	}
}

// ShowsAnswer reports whether the learner has asked for the answer, and it is known.
func (a *MateAttempt) ShowsAnswer() bool { return a.step == AnswerHint && len(a.answer()) > 0 }

// IsMated reports whether the last check has ended the problem.
func (a *MateAttempt) IsMated() bool { return a.checks.Solved() }

// HasNoMate reports whether the problem is proved to have no mate.
func (a *MateAttempt) HasNoMate() bool { return a.FromStart != nil && a.FromStart.Answer == mate.No }

// Ruling returns the ruling on the last check, or the zero value.
func (a *MateAttempt) Ruling() tsume.Ruling {
	if len(a.Rulings) == 0 {
		return tsume.Ruling{}
	}
	return a.Rulings[len(a.Rulings)-1]
}

// Length returns the problem's length, or 0 while that is not known.
func (a *MateAttempt) Length() int {
	switch {
	case a.Problem.ID() != "":
		return len(a.Problem.Solution())
	case a.FromStart != nil && a.FromStart.Answer == mate.Yes && a.FromStart.Exact:
		return len(a.FromStart.Line)
	}
	return 0
}

// HidesLength reports whether the length is to be kept from the learner.
func (a *MateAttempt) HidesLength() bool { return a.env.options().HideLength && a.Solution == nil }

// FirstFailure returns the place among the rulings of the first failing check, or -1.
func (a *MateAttempt) FirstFailure() int {
	return slices.IndexFunc(a.Rulings, func(r tsume.Ruling) bool { return r.Verdict == tsume.Fails })
}

// HoldsVerdicts reports whether the verdicts are kept back. That ends with the
// mate or the answer, or when the checks or the problem's moves have run out.
func (a *MateAttempt) HoldsVerdicts() bool {
	overrun := a.Length() > 0 && len(a.checks.Moves()) > a.Length()
	return a.env.options().HoldVerdicts && a.Solution == nil && !overrun && len(a.checks.Position().AppendChecks(nil)) > 0
}

// noteRuling notes what the latest ruling means for the outcome. A wrong check
// that is taken back before its verdict is told costs nothing.
func (a *MateAttempt) noteRuling() {
	// What follows the first mate is only the trial of a futile block.
	if mated := slices.IndexFunc(a.Rulings, func(r tsume.Ruling) bool { return r.Solved }); mated >= 0 {
		a.Solution = a.checks.Moves()[:2*mated+1]
	}
	a.failed = a.failed || a.FirstFailure() >= 0 && !a.HoldsVerdicts()
}

// outcome counts giving up after a hint or a wrong check as a failure.
func (a *MateAttempt) outcome() progress.Outcome {
	switch {
	case a.HasNoMate():
		return ""
	case a.failed, a.Solution == nil && (a.hinted || a.FirstFailure() >= 0):
		return progress.Failed
	case a.Solution == nil:
		return ""
	case a.hinted:
		return progress.Hinted
	}
	return progress.Solved
}
