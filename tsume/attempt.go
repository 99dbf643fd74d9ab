package tsume

import (
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// Attempt is a learner's play of one problem against a judge. It is for one
// goroutine at a time, but a copy is independent: search on a copy to keep the
// original at hand.
type Attempt struct {
	problem *Problem
	judge   *Judge
	moves   []board.Move
	solved  bool
}

// Attempt starts an attempt at a problem.
func (j *Judge) Attempt(p *Problem) Attempt { return Attempt{problem: p, judge: j} }

// Moves returns the moves of both sides so far.
func (a *Attempt) Moves() []board.Move { return slices.Clone(a.moves) }

// Solved reports whether the last check ended the problem.
func (a *Attempt) Solved() bool { return a.solved }

// Position returns a copy of the current position.
func (a *Attempt) Position() *board.Position { return a.problem.start.After(a.moves...) }

// Validate returns nil if Play would accept m, or else a *board.RefusedError.
// It does not search.
func (a *Attempt) Validate(m board.Move) error {
	if a.solved {
		return &board.RefusedError{Reason: board.GameOver, Move: m}
	}
	p := a.Position()
	if err := p.Validate(m); err != nil {
		return err
	}
	if !p.GivesCheck(m) {
		king := p.King(p.Turn().Other())
		return &board.RefusedError{Reason: board.NotACheck, Move: m, Kind: p.Moved(m).Kind(), Squares: []board.Square{king}}
	}
	return nil
}

// Play judges a check, and makes it and the defender's reply. If m is refused
// or ctx ends, it returns the error and changes nothing.
func (a *Attempt) Play(ctx context.Context, m board.Move) (Ruling, error) {
	if err := a.Validate(m); err != nil {
		return Ruling{}, err
	}
	ruling := a.judgeCheck(ctx, m)
	if err := ctx.Err(); err != nil {
		return Ruling{}, err
	}
	a.moves, a.solved = append(slices.Clip(a.moves), m), ruling.Solved
	if !a.solved {
		a.moves = append(a.moves, ruling.Reply)
	}
	return ruling, nil
}

// TryBlock makes the defender's move m after a problem was solved with futile
// blocks left, so that the learner can see why it does not help.
func (a *Attempt) TryBlock(m board.Move) error {
	if !a.solved {
		return &board.RefusedError{Reason: board.NotYourTurn, Move: m}
	}
	if err := a.Position().Validate(m); err != nil {
		return err
	}
	a.moves, a.solved = append(slices.Clip(a.moves), m), false
	return nil
}

// TakeBack undoes the last check with its reply, if there is one.
func (a *Attempt) TakeBack() {
	a.moves, a.solved = a.moves[:max(0, len(a.moves)-1)/2*2], false
}

// Retry goes back to the start.
func (a *Attempt) Retry() { a.moves, a.solved = nil, false }

// Outlook searches for the mate from the current position, which must be the
// attacker's turn. Its line begins with a check that Play accepts as correct.
func (a *Attempt) Outlook(ctx context.Context) mate.Result {
	return a.judge.search(ctx, (*mate.Solver).Solve, a.Position(), a.remainingSolution(a.moves))
}

// remainingSolution returns the rest of the problem's own line, if the moves follow it.
func (a *Attempt) remainingSolution(moves []board.Move) []board.Move {
	if line := a.problem.line; len(line) >= len(moves) && slices.Equal(line[:len(moves)], moves) {
		return line[len(moves):]
	}
	return nil
}
