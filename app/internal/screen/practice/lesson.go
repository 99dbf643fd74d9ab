package practice

import (
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/tsume/practice"
)

func (v *view) drawGivenMoves(a *practice.GivenMovesAttempt, lesson *practice.Lesson) {
	v.verdict = verdict{headline: words.Get("practice.begin"), color: look.Ink}
	v.tellLastMove()
	switch {
	case v.status.Ended:
		v.verdict = verdict{headline: words.Get("practice.best"), color: look.Accent}
	case a.Wrong != board.NoMove:
		v.verdict = verdict{headline: words.Get("practice.better.wrong"), color: look.Variation}
		v.message = boardpane.Message{Text: words.Get("course.not_that", words.Move(v.name(a.Wrong)))}
	case len(v.status.Moves) == 0:
		v.message = boardpane.Message{Text: words.Get("course.how")}
	default:
		v.message.Squares = nil // Only the square to move to is marked.
	}
	if v.status.AcceptsMoves && v.status.Hint != practice.NoHint {
		v.addArrow(a.Wanted(), boardview.Green)
	} else if v.status.AcceptsMoves && !lesson.Reads {
		v.scene.Lit = []board.Square{a.Wanted().To()}
	}
}

// addLesson puts a lesson's texts in place of those of its kind of exercise.
func (v *view) addLesson(l *practice.Lesson) {
	v.task = words.Get("course." + l.Name)
	switch {
	case v.status.Ended && v.verdict.color == look.Accent:
		v.verdict.detail = words.Get("course." + l.Name + ".done")
	case v.status.Untouched:
		v.verdict = verdict{words.Get("practice.begin"), words.Get("course." + l.Name + ".task"), look.Ink}
	case v.verdict.color != look.Alarm && !v.status.Ended:
		v.verdict.detail = words.Get("course." + l.Name + ".task")
	}
}
