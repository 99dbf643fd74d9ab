// Package practice holds the exercises that a learner can do, the sets that they
// come in, and the session that runs any of them. Each kind of exercise has one
// file of rules, and a line in newAttempt.
package practice

import (
	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// Exercise is a problem with where it comes from, or else the reason why it is skipped.
type Exercise struct {
	// Name is "" for a built-in problem. That of a file is its path within the folder, with "#2" for its second game.
	Name    string
	Problem *tsume.Problem
	Err     error
	// Record is the file's, with its title and comments, or nil.
	Record *record.Record
	// Card is set if the problem is a position of a repertoire, and Lesson if it is a step of the course.
	Card   *repertoire.Card
	Lesson *Lesson
	// ShowsAnswer is set for a card that is being taught, and not yet asked.
	ShowsAnswer bool
}

// Attempt is a learner's play of one exercise.
type Attempt interface {
	Status() Status
	// play refuses a move at once, or puts it on the board and has it judged. It is called only while moves are accepted.
	play(board.Move) error
	// hint is called only while one is offered.
	hint()
	takeBack()
	retry()
}

func newAttempt(e Exercise, env *environment) Attempt {
	switch e.Problem.Kind() {
	case BetterMove, tsume.BestMove, tsume.MeetThreat:
		return newMoveAttempt(e.Problem, env)
	case tsume.Brinkmate:
		return newBrinkmateAttempt(e.Problem, env)
	case tsume.MateOrNot:
		return &MateOrNotAttempt{env: env, Problem: e.Problem}
	case tsume.Opening:
		return &OpeningAttempt{env: env, Card: e.Card, ShowsAnswer: e.ShowsAnswer}
	case GivenMoves:
		return newGivenMovesAttempt(e.Problem, env)
	default:
		return newMateAttempt(e.Problem, env)
	}
}

// HintStep is how much has been told about the position on the board.
type HintStep int

// The steps, in order.
const (
	NoHint HintStep = iota
	PieceHint
	MoveHint
	AnswerHint
)

// Status is how an attempt of any kind stands.
type Status struct {
	// Moves lead from Start to the board. Start may lie before the problem's own.
	Start board.Position
	Moves []board.Move
	// AcceptsMoves is set while the learner may move.
	AcceptsMoves bool
	// Hint is what has been told, and NextHint what another request would tell, or NoHint if none is offered.
	Hint, NextHint HintStep
	// Ended is set while the solution is in view, and Answered once it has been.
	Ended, Answered bool
	// Untouched is set while the board has neither a move of the learner's nor a hint.
	Untouched bool
	// Outcome is how the exercise has gone if it ends now, or "" if there is nothing to remember.
	Outcome progress.Outcome
}

// Board returns the position after the moves, and the last of them or NoMove.
func (s Status) Board() (p board.Position, last board.Move) {
	p = s.Start
	for _, last = range s.Moves {
		p.Make(last)
	}
	return p, last
}

// oneMoveTally follows an attempt whose answer is one move. Only the step starts again with a retry.
type oneMoveTally struct {
	step                     HintStep
	hinted, failed, answered bool
}

// nextHint skips the hint of the move, since that is the whole answer.
func (t *oneMoveTally) nextHint() HintStep {
	return map[HintStep]HintStep{NoHint: PieceHint, PieceHint: AnswerHint}[t.step]
}

func (t *oneMoveTally) takeHint() {
	t.step, t.hinted = t.nextHint(), true
	if t.step == AnswerHint {
		t.failed, t.answered = true, true
	}
}

// with adds how a mate has gone that is a part of the attempt. It may be nil.
func (t oneMoveTally) with(mate *MateAttempt) *oneMoveTally {
	if mate != nil {
		t.hinted, t.failed, t.answered = t.hinted || mate.hinted, t.failed || mate.failed, t.answered || mate.Solution != nil
	}
	return &t
}

func (t *oneMoveTally) outcome() progress.Outcome {
	switch {
	case t.failed, t.hinted && !t.answered:
		return progress.Failed
	case !t.answered:
		return ""
	case t.hinted:
		return progress.Hinted
	}
	return progress.Solved
}
