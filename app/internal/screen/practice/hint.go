package practice

import (
	"context"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/mate"
)

// hintStep is how much has been told about the position on the board.
type hintStep int

const (
	noHint hintStep = iota
	pieceHint
	moveHint
	answerHint
)

func (s *problemState) offersHint() bool {
	return s.pending == board.NoMove && !s.attempt.Solved() && !s.hasNoMate() && s.hints < answerHint
}

// nextHint skips the move where there is none to show.
func (s *problemState) nextHint() hintStep {
	if s.hint != nil && s.hint.Answer != mate.Yes {
		return answerHint
	}
	return min(s.hints+1, answerHint)
}

// askHint shows the piece to move, then the move, then the whole answer.
func (s *problemState) askHint() {
	if !s.offersHint() {
		return
	}
	s.hints, s.hinted = s.nextHint(), true
	if s.hints == pieceHint {
		s.cancel()
		now, fresh, start := s.attempt, s.attempt, s.start
		fresh.Retry()
		s.cancel = background.Run(s.dispatch, func(ctx context.Context) [2]mate.Result {
			if start == nil {
				start = new(fresh.Outlook(ctx))
			}
			return [2]mate.Result{*start, now.Outlook(ctx)}
		}, func(results [2]mate.Result) {
			s.start, s.hint = &results[0], &results[1]
			s.revealAnswer()
			s.changed()
		})
	}
	s.revealAnswer()
	s.changed()
}

// answer returns the mate that goes on from the board or, after a wrong check,
// the one from the start. It is nil if neither is known.
func (s *problemState) answer() []board.Move {
	switch {
	case s.hint == nil:
		return nil
	case s.hint.Answer == mate.Yes:
		return slices.Concat(s.attempt.Moves(), s.hint.Line)
	}
	return s.start.Line
}

func (s *problemState) showsAnswer() bool { return s.hints == answerHint && len(s.answer()) > 0 }

func (s *problemState) revealAnswer() {
	if s.showsAnswer() {
		s.solution, s.failed = s.answer(), true
	}
}

func (s *problemState) hintMessage() boardpane.Message {
	switch {
	case s.hint == nil:
		return boardpane.Message{Text: words.Get("practice.hint.searching")}
	case s.showsAnswer():
		return boardpane.Message{Text: words.Get("practice.hint.answer")}
	case s.hint.Answer == mate.No:
		return boardpane.Message{Text: words.Get("practice.hint.none")}
	case s.hint.Answer == mate.Unknown:
		return boardpane.Message{Text: words.Get("practice.hint.unknown")}
	}
	name := notation.Describe(s.position(), s.hint.Line[0], s.lastMove())
	if s.hints != moveHint {
		return pieceHintMessage(name)
	}
	message := boardpane.Named(name, words.Get("practice.hint.move"))
	message.Squares = []board.Square{name.From, name.To}
	return message
}

func pieceHintMessage(name notation.Name) boardpane.Message {
	if name.Action == notation.Drop {
		return boardpane.Message{Text: words.Get("practice.hint.drop", words.Kind(name.Kind))}
	}
	return boardpane.Message{Text: words.Get("practice.hint.piece", words.Kind(name.Kind), words.Square(name.From)), Squares: []board.Square{name.From}}
}
