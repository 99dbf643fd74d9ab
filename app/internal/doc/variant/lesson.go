package variant

import (
	"errors"
	"slices"
	"sync"

	"tsugiban/app/internal/doc/study"
	"tsugiban/board"
	"tsugiban/board/surface"
)

// Lessons returns the lessons in order.
var Lessons = sync.OnceValue(surface.Lessons)

// FirstLesson returns the index of a board's first lesson.
func FirstLesson(s *surface.Surface) int {
	return slices.IndexFunc(Lessons(), func(l surface.Lesson) bool { return l.Game.After(0).Surface() == s })
}

// Lesson is a lesson being played.
type Lesson struct {
	surface.Lesson
	// Index is its place in Lessons.
	Index int
	// Played holds the moves made so far.
	Played *Document
	// awaitsRefusal is set until the learner has seen the forbidden move refused.
	awaitsRefusal bool
}

// Begin returns a lesson at its start.
func Begin(index int) *Lesson {
	l := &Lesson{Lesson: Lessons()[index], Index: index}
	l.Played = New(l.Game.Until(0), study.Origin{})
	_, l.awaitsRefusal = l.Forbidden()
	return l
}

// Task returns the move that is asked for at the cursor, and how many of the
// lesson's tasks come before it. At the end there is none.
func (l *Lesson) Task() (m surface.Move, number int, ok bool) {
	forbidden, hasForbidden := l.Forbidden()
	if l.awaitsRefusal {
		return forbidden, 0, true
	}
	// The learner's moves are the odd ones.
	done := (l.Played.Ply() + 1) / 2
	number = done
	if hasForbidden {
		number++
	}
	if 2*done >= l.Game.Len() {
		return surface.Move{}, number, false
	}
	return l.Game.Move(2*done + 1), number, true
}

// Wants reports whether a legal move is the one to make at the cursor.
func (l *Lesson) Wants(m surface.Move) bool {
	task, _, ok := l.Task()
	return ok && m == task && l.Played.Ply()%2 == 0
}

// Reply plays White's move if that is next.
func (l *Lesson) Reply() {
	if l.AwaitsReply() {
		_, _ = l.Played.Play(l.Game.Move(l.Played.Ply() + 1)) // The lesson's own moves are legal.
	}
}

// AwaitsReply reports whether White's move is next.
func (l *Lesson) AwaitsReply() bool { return l.Played.Ply()%2 == 1 && l.Played.Ply() < l.Game.Len() }

// NoteRefusal takes the error of a move that the learner has tried.
func (l *Lesson) NoteRefusal(err error) {
	if refusal, ok := errors.AsType[*surface.RefusedError](err); ok && refusal.Reason == board.TwoPawns {
		l.awaitsRefusal = false
	}
}
