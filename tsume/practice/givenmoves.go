package practice

import (
	"tsugiban/board"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// GivenMoves is the kind of problem in which the learner plays Black's moves of the solution, as a lesson asks.
// If White is to move, its first move is played for the learner.
const GivenMoves tsume.Kind = "given_moves"

// GivenMovesAttempt is the play of such a problem. It cannot be failed.
type GivenMovesAttempt struct {
	// Wrong is the last move that was tried in vain, or NoMove.
	Wrong board.Move

	env   *environment
	start board.Position
	line  []board.Move
	// played is how many moves of the line are on the board.
	played   int
	step     HintStep
	answered bool
}

func newGivenMovesAttempt(problem *tsume.Problem, env *environment) *GivenMovesAttempt {
	a := &GivenMovesAttempt{env: env, start: *problem.Start(), line: problem.Solution()}
	a.retry()
	return a
}

// Wanted returns the move that is asked for, while the learner is to move.
func (a *GivenMovesAttempt) Wanted() board.Move { return a.line[a.played] }

// first returns how many moves are played before the learner's first.
func (a *GivenMovesAttempt) first() int { return int(a.start.Turn()) }

// Status implements Attempt.
func (a *GivenMovesAttempt) Status() Status {
	ended := a.played == len(a.line)
	s := Status{
		Start: a.start, Moves: a.line[:a.played:a.played], AcceptsMoves: !ended && a.played%2 == a.first(), Hint: a.step,
		Ended: ended, Answered: a.answered, Untouched: a.played == a.first() && a.Wrong == board.NoMove && a.step == NoHint,
	}
	if s.AcceptsMoves {
		s.NextHint = PieceHint
	}
	if a.answered {
		s.Outcome = progress.Solved
	}
	return s
}

func (a *GivenMovesAttempt) play(m board.Move) error {
	p, _ := a.Status().Board()
	if err := p.Validate(m); err != nil {
		return err
	}
	a.Wrong = m
	if m == a.Wanted() {
		a.Wrong, a.step = board.NoMove, NoHint
		a.advance()
	}
	return nil
}

// advance plays the line's next move, and after a pause any reply.
func (a *GivenMovesAttempt) advance() {
	a.played++
	s := a.Status()
	a.answered = a.answered || s.Ended
	if !s.Ended && !s.AcceptsMoves {
		a.env.after(a.env.replyPause, a.advance)
	}
}

func (a *GivenMovesAttempt) hint() { a.step = PieceHint }

// takeBack undoes the learner's last move, and any reply.
func (a *GivenMovesAttempt) takeBack() {
	kept := max(0, a.played-a.first()-1) / 2
	a.retry()
	a.played += 2 * kept
}

func (a *GivenMovesAttempt) retry() {
	a.env.stop()
	a.played, a.Wrong, a.step = a.first(), board.NoMove, NoHint
}
