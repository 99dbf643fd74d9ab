package practice

import (
	"tsugiban/app/internal/background"
	"tsugiban/app/internal/screen/practice/home"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
	"tsugiban/tsume/progress"
)

// lessonState is the play of a lesson that asks for certain moves.
type lessonState struct {
	dispatch background.Dispatcher
	changed  func()
	lesson   *learner.Lesson
	line     []board.Move

	// played is how many moves of the line are on the board, and wrong the last move tried in vain, or NoMove.
	played   int
	wrong    board.Move
	hinted   bool
	answered bool
	// cancel drops a reply that is about to be played.
	cancel func()
}

func newLessonState(l *learner.Lesson, dispatch background.Dispatcher, changed func()) *lessonState {
	s := &lessonState{dispatch: dispatch, changed: changed, lesson: l, line: l.Problem.Solution(), cancel: func() {}}
	s.played = s.given()
	return s
}

// given returns how many moves are played before the learner's first.
func (s *lessonState) given() int { return int(s.lesson.Problem.Start().Turn()) }

func (s *lessonState) moves() []board.Move { return s.line[:s.played] }

func (s *lessonState) position() (p *board.Position, last board.Move) {
	p = s.lesson.Problem.Start()
	for _, last = range s.moves() {
		p.Make(last)
	}
	return p, last
}

func (s *lessonState) playText(text string) error {
	p, last := s.position()
	m, err := notation.Read(p, text, last)
	if err != nil {
		return err
	}
	return s.play(m)
}

func (s *lessonState) play(m board.Move) error {
	p, _ := s.position()
	if !s.offersHint() {
		return &board.RefusedError{Reason: board.NotYourTurn}
	}
	if err := p.Validate(m); err != nil {
		return err
	}
	s.wrong = m
	if m == s.line[s.played] {
		s.wrong, s.hinted = board.NoMove, false
		s.advance()
	} else {
		s.changed()
	}
	return nil
}

// advance plays the line's next move, and after a pause any reply.
func (s *lessonState) advance() {
	s.played++
	s.answered = s.answered || s.ended()
	if !s.ended() && !s.offersHint() {
		s.cancel = background.After(s.dispatch, replyPause, s.advance)
	}
	s.changed()
}

func (s *lessonState) askHint()   { s.hinted = true }
func (s *lessonState) takeBack()  { s.retry() }
func (s *lessonState) interrupt() { s.cancel() }

func (s *lessonState) retry() {
	s.cancel()
	s.played, s.wrong, s.hinted = s.given(), board.NoMove, false
}

// offersHint is true while the learner is to move.
func (s *lessonState) offersHint() bool { return !s.ended() && s.played%2 == s.given() }
func (*lessonState) nextHint() hintStep { return pieceHint }
func (s *lessonState) ended() bool      { return s.played == len(s.line) }
func (s *lessonState) isAnswered() bool { return s.answered }
func (*lessonState) task() string       { return "" }

func (s *lessonState) isUntouched() bool {
	return s.played == s.given() && s.wrong == board.NoMove && !s.hinted
}

func (s *lessonState) outcome() progress.Outcome {
	if s.answered {
		return progress.Solved
	}
	return ""
}

func (s *lessonState) verdict() verdict {
	switch {
	case s.ended():
		return verdict{headline: words.Get("practice.best"), color: look.Accent}
	case s.wrong != board.NoMove:
		return verdict{headline: words.Get("practice.better.wrong"), color: look.Variation}
	}
	return verdict{headline: words.Get("practice.begin"), color: look.Ink}
}

func (s *lessonState) rows() []movelist.Row { return rowsOf(s.lesson.Problem, s.moves()) }

func (s *lessonState) scene() boardview.Scene {
	p, last := s.position()
	scene := boardview.Scene{Position: *p, LastMove: last, Locked: !s.offersHint()}
	for c, side := range words.SidesOf(false) {
		scene.Players[c].Side = side
	}
	if s.offersHint() && s.hinted {
		scene.Shapes = []boardview.Shape{boardview.ArrowFor(p, s.line[s.played], boardview.Green)}
	} else if s.offersHint() && !s.lesson.Reads {
		scene.Lit = []board.Square{s.line[s.played].To()}
	}
	return scene
}

func (s *lessonState) message() boardpane.Message {
	p, last := s.position()
	switch {
	case s.wrong != board.NoMove:
		return boardpane.Message{Text: words.Get("course.not_that", words.Move(notation.Describe(p, s.wrong, last)))}
	case s.played == 0:
		return boardpane.Message{Text: words.Get("course.how")}
	}
	message := moveMessage(s.lesson.Problem, s.moves(), words.SidesOf(false))
	if !s.ended() {
		message.Squares = nil // Only the square to move to is marked.
	}
	return message
}

func (s *lessonState) record() *record.Record {
	r := record.New(*s.lesson.Problem.Start())
	r.Root().AppendLine(*r.Start(), s.moves())
	return r
}

// endCourse leads on to Today, or back to the first lesson that was skipped.
func (s *problemPage) endCourse() {
	memory := s.host.Memory
	summary := home.Summary{
		Title: words.Get("course.finished"), Text: words.Get("course.finished.detail"),
		Next: learner.Today, NextTitle: words.Get("course.finished.next"),
	}
	if left := memory.LessonsLeft(); len(left) > 0 {
		memory.Mark(&s.series, left[0])
		summary = home.Summary{
			Title: words.Get("course.unfinished", len(left)), Text: words.Get("course.unfinished.detail", words.Get("course."+learner.Lessons()[left[0]].Name)),
			Next: learner.Course, NextTitle: words.Get("course.unfinished.next"),
		}
	}
	memory.Sync()
	s.ended(summary)
}
