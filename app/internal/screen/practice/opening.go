package practice

import (
	"slices"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// linePause lets the learner see their move before the other side's.
const linePause = 600 * time.Millisecond

// openingState is the state of a drill on one position of a repertoire.
type openingState struct {
	dispatch background.Dispatcher
	changed  func()
	// goOn, if set, shows the next position of the same line.
	goOn   func()
	cancel func()
	card   *repertoire.Card
	// whole stands for the repertoire's start, and lead goes from there to the card.
	whole *tsume.Problem
	lead  []board.Move

	// Wrong is a move that was refused, and right the one on the board. Each may be NoMove.
	wrong, right board.Move
	hints        hintStep
	// These stay set through retries.
	hinted, failed, answered bool
}

func newOpeningState(card *repertoire.Card, dispatch background.Dispatcher, changed, goOn func()) *openingState {
	start := card.Repertoire.Start()
	whole, err := tsume.NewProblem(&start)
	s := &openingState{dispatch: dispatch, changed: changed, goOn: goOn, cancel: func() {}, card: card, whole: whole, lead: card.Lead()}
	if err != nil {
		s.whole, s.lead = card.Problem, nil
	}
	return s
}

func (s *openingState) lastLead() board.Move {
	if len(s.lead) == 0 {
		return board.NoMove
	}
	return s.lead[len(s.lead)-1]
}

func (s *openingState) name(m board.Move) notation.Name {
	return notation.Describe(s.card.Problem.Start(), m, s.lastLead())
}

func (s *openingState) moves() []board.Move {
	if s.right == board.NoMove {
		return s.lead
	}
	return append(slices.Clip(s.lead), s.right)
}

func (s *openingState) playText(text string) error {
	m, err := notation.Read(s.card.Problem.Start(), text, s.lastLead())
	if err != nil && !s.ended() {
		return err
	}
	return s.play(m)
}

// play leaves a wrong move off the board, so that the learner makes the right one themselves.
func (s *openingState) play(m board.Move) error {
	if s.ended() {
		return &board.RefusedError{Reason: board.NotYourTurn}
	}
	if err := s.card.Problem.Start().Validate(m); err != nil {
		return err
	}
	comment, accepted := s.card.Accepts(m)
	s.answered = true
	if accepted {
		s.right = m
	} else {
		s.wrong, s.failed, s.hints = m, true, answerHint
	}
	if m == s.card.Answer() && comment == "" && s.goOn != nil {
		s.cancel = background.After(s.dispatch, linePause, s.goOn)
	}
	s.changed()
	return nil
}

func (s *openingState) interrupt() { s.cancel() }
func (s *openingState) takeBack()  { s.retry() }

func (s *openingState) retry() {
	s.cancel()
	s.wrong, s.right, s.hints = board.NoMove, board.NoMove, noHint
	s.changed()
}

func (s *openingState) offersHint() bool   { return !s.ended() && s.hints != answerHint }
func (s *openingState) nextHint() hintStep { return s.hints.nextOfOneMove() }

func (s *openingState) askHint() {
	if !s.offersHint() {
		return
	}
	s.hints, s.hinted = s.nextHint(), true
	if s.hints == answerHint {
		s.failed, s.answered = true, true
	}
	s.changed()
}

func (s *openingState) ended() bool               { return s.right != board.NoMove }
func (s *openingState) isAnswered() bool          { return s.answered }
func (s *openingState) isUntouched() bool         { return !s.ended() && s.hints == noHint }
func (s *openingState) outcome() progress.Outcome { return outcomeOf(s.hinted, s.failed, s.answered) }
func (*openingState) task() string                { return words.Get("drill.task") }
func (s *openingState) rows() []movelist.Row      { return rowsOf(s.whole, s.moves()) }

func (s *openingState) verdict() verdict {
	answer := words.Move(s.name(s.card.Answer()))
	comment, _ := s.card.Accepts(s.right)
	switch {
	case s.ended() && s.right != s.card.Answer():
		return verdict{words.Get("drill.right"), words.Sentences(words.Get("drill.also", answer), comment), look.Accent}
	case s.ended() && s.failed:
		return verdict{words.Get("drill.corrected"), words.Sentences(comment, words.Get("drill.again")), look.Ink}
	case s.ended():
		return verdict{words.Get("drill.right"), comment, look.Accent}
	case s.wrong != board.NoMove:
		return verdictFor("drill.wrong", look.Alarm, words.Move(s.name(s.wrong)), answer)
	case s.hints == answerHint:
		return verdict{words.Get("practice.answer"), words.Get("drill.answer", answer), look.Ink}
	}
	return verdictFor("drill.begin", look.Ink)
}

func (s *openingState) sides() words.Sides {
	return words.SidesOf(record.New(*s.whole.Start()).IsHandicap())
}

func (s *openingState) scene() boardview.Scene {
	sides := s.sides()
	scene := boardview.Scene{Position: *s.card.Problem.Start(), LastMove: s.lastLead(), Players: [2]boardview.Player{{Side: sides[0]}, {Side: sides[1]}}}
	if s.ended() {
		scene.Position.Make(s.right)
		scene.LastMove, scene.Locked = s.right, true
		return scene
	}
	if s.wrong != board.NoMove {
		scene.Shapes = append(scene.Shapes, boardview.ArrowFor(&scene.Position, s.wrong, boardview.Red))
	}
	if s.hints == answerHint {
		scene.Shapes = append(scene.Shapes, boardview.ArrowFor(&scene.Position, s.card.Answer(), boardview.Green))
	}
	return scene
}

func (s *openingState) message() boardpane.Message {
	switch moves := s.moves(); {
	case s.hints == pieceHint && !s.ended():
		return pieceHintMessage(s.name(s.card.Answer()))
	case len(moves) == 0:
		return boardpane.Message{Text: words.Get("study.start", s.sides()[s.whole.Start().Turn()])}
	default:
		return moveMessage(s.whole, moves, s.sides())
	}
}

func (s *openingState) record() *record.Record {
	r := record.New(*s.whole.Start())
	r.Root().AppendLine(*r.Start(), s.moves())
	return r
}
