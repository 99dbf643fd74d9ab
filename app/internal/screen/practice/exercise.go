package practice

import (
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume/progress"
)

// exercise is the learner's play of one problem: a mate, a mistake to improve on, an opening, or a lesson's moves.
type exercise interface {
	// play and playText refuse a move at once, or show it and have it judged.
	play(board.Move) error
	playText(text string) error
	askHint()
	takeBack()
	retry()
	// interrupt drops whatever is being worked out.
	interrupt()

	offersHint() bool
	nextHint() hintStep
	// ended reports whether the solution is in view, and isAnswered whether it ever was.
	ended() bool
	isAnswered() bool
	// isUntouched reports whether there is neither a move nor a hint on the board.
	isUntouched() bool
	// outcome returns how the problem has gone if it ends now, or "" if there is nothing to remember.
	outcome() progress.Outcome

	// moves returns those on the board.
	moves() []board.Move
	task() string
	verdict() verdict
	rows() []movelist.Row
	scene() boardview.Scene
	message() boardpane.Message
	record() *record.Record
}

// nextOfOneMove skips the hint of the move, where that is the whole answer.
func (h hintStep) nextOfOneMove() hintStep {
	if h == noHint {
		return pieceHint
	}
	return answerHint
}

// outcomeOf is that of a problem whose answer is one move.
func outcomeOf(hinted, failed, answered bool) progress.Outcome {
	switch {
	case failed, hinted && !answered:
		return progress.Failed
	case !answered:
		return ""
	case hinted:
		return progress.Hinted
	}
	return progress.Solved
}
