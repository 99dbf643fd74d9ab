package practice

import (
	"tsugiban/board"
	"tsugiban/tsume/repertoire"
)

// OpeningAttempt is the drill of one position of a repertoire.
type OpeningAttempt struct {
	Card *repertoire.Card
	// ShowsAnswer is set if the move is in view from the start. To play it then counts as with a hint.
	ShowsAnswer bool
	// Wrong is a move that the repertoire lacks, and Right the one on the board. Each may be NoMove.
	Wrong, Right board.Move

	env   *environment
	tally oneMoveTally
}

// Status implements Attempt. The moves begin at the repertoire's start.
func (a *OpeningAttempt) Status() Status {
	ended := a.Right != board.NoMove
	s := Status{
		Start: a.Card.Repertoire.Start(), Moves: a.Card.Lead(), AcceptsMoves: !ended, Hint: a.tally.step, Outcome: a.tally.outcome(),
		Ended: ended, Answered: a.tally.answered, Untouched: !ended && a.tally.step == NoHint,
	}
	if ended {
		s.Moves = append(s.Moves, a.Right)
	} else if !a.ShowsAnswer {
		s.NextHint = a.tally.nextHint()
	}
	return s
}

// play leaves a wrong move off the board, so that the learner makes the right one themselves.
func (a *OpeningAttempt) play(m board.Move) error {
	if err := a.Card.Problem.Start().Validate(m); err != nil {
		return err
	}
	comment, accepted := a.Card.Accepts(m)
	a.tally.answered, a.tally.hinted = true, a.tally.hinted || a.ShowsAnswer
	if accepted {
		a.Right = m
	} else {
		a.Wrong, a.tally.failed, a.tally.step = m, true, AnswerHint
	}
	if m == a.Card.Answer() && comment == "" {
		a.env.after(a.env.linePause, a.env.continueLine)
	}
	return nil
}

func (a *OpeningAttempt) hint()     { a.tally.takeHint() }
func (a *OpeningAttempt) takeBack() { a.retry() }

func (a *OpeningAttempt) retry() {
	a.env.stop()
	a.Wrong, a.Right, a.tally.step = board.NoMove, board.NoMove, NoHint
}
