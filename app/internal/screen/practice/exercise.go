package practice

import (
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume/progress"
)

// exercise is the learner's play of one problem: a mate, a mistake to improve on, or a lesson's moves.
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
	message() desk.Message
	record() *record.Record
}
