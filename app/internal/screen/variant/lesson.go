package variant

import (
	"strconv"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/surface"
)

// openLesson begins a lesson, on a screen of lessons.
func (s *Screen) openLesson(index int) {
	s.change(func() {
		s.lesson = variant.Begin(index)
		s.doc = s.lesson.Played
	})
}

// endPause ends a lesson's pause at once.
func (s *Screen) endPause() {
	if s.finishPause != nil {
		s.finishPause()
	}
}

// afterPause leaves the board long enough to be seen.
func (s *Screen) afterPause(then func()) {
	const pause = 900 * time.Millisecond
	s.cancelPause = background.After(s.host.Dispatch, pause, s.endPause)
	s.finishPause = func() {
		s.cancelPause()
		s.finishPause = nil
		then()
	}
}

// attempt plays the learner's move. White answers the right one, and any other is taken back.
func (s *Screen) attempt(m surface.Move) error {
	before := s.doc.Shown()
	after, err := before.Play(m)
	switch _, _, asked := s.lesson.Task(); {
	case err != nil:
	case !asked || s.lesson.AwaitsReply():
		err = &surface.RefusedError{Reason: board.NotYourTurn}
	case s.lesson.Wants(m):
		err = s.edited(s.doc.Play(m))
		if s.lesson.AwaitsReply() {
			s.afterPause(func() { s.lesson.Reply(); s.draw() })
		}
	default:
		message := boardpane.Message{Text: words.Get("variant.not_that", nonBreaking(before.Position().Label(m)), nonBreaking(s.taskLabel()))}
		s.wrongMove = &after
		s.draw()
		s.Say(message)
		s.afterPause(func() { s.wrongMove = nil; s.draw(); s.Say(message) })
	}
	return err
}

// taskLabel returns the label of the move that is asked for, or at the end that of the last.
func (s *Screen) taskLabel() string {
	l := s.lesson
	if m, _, ok := l.Task(); ok {
		return l.Game.After((l.Played.Ply() + 1) / 2 * 2).Label(m)
	}
	return l.Game.After(l.Game.Len() - 1).Label(l.Game.Move(l.Game.Len()))
}

// instruction returns what to do next, or at the end what the lesson has shown.
func (s *Screen) instruction() (text string, done bool) {
	step := "done"
	_, number, asked := s.lesson.Task()
	if asked {
		step = strconv.Itoa(number + 1)
	}
	return words.Get("lesson."+s.lesson.ID+"."+step, nonBreaking(s.taskLabel())), !asked
}
