package practice

import (
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine"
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
		if a.Wrong.String()+"+" == a.Wanted().String() {
			v.message.Text = words.Get("course.promote")
		}
	case len(v.status.Moves) == 0 && lesson.Guide == practice.MarkSquare:
		v.message = boardpane.Message{Text: words.Get("course.how")}
	default:
		v.message.Squares = nil // Only the move that is asked for is marked.
	}
	if lesson.ShowsZone {
		v.markPromotionZone()
	}
	switch {
	case !v.status.AcceptsMoves:
	case v.status.Hint != practice.NoHint, lesson.Guide == practice.DrawArrow:
		v.addArrow(a.Wanted(), boardview.Green)
	case lesson.Guide == practice.MarkSquare:
		v.scene.Lit = []board.Square{a.Wanted().To()}
	}
}

func (v *view) markPromotionZone() {
	for sq := range board.NoSquare {
		if sq.Rank() <= 3 {
			v.scene.Shapes = append(v.scene.Shapes, boardview.Shape{From: sq, To: sq, Brush: boardview.Green, Fade: 0.7})
		}
	}
}

// addLesson puts a lesson's texts in place of those of its kind of exercise.
func (v *view) addLesson(l *practice.Lesson) {
	v.task = words.Get("course." + l.Name)
	task := words.Get(l.TaskKey(len(v.status.Moves)))
	switch {
	case v.status.Ended && v.verdict.color == look.Accent:
		v.verdict.detail = words.Get("course." + l.Name + ".done")
	case v.status.Untouched:
		v.verdict = verdict{words.Get("practice.begin"), task, look.Ink}
	case v.verdict.color != look.Alarm && !v.status.Ended:
		v.verdict.detail = task
	}
}

// playFirstGame has the lowest level take over the game that the last lesson began.
func playFirstGame(host *screen.Host) {
	terms := match.Terms{User: board.Black, Engine: engine.BuiltinName, Level: 1, Seconds: 1, PlaysToMate: true}
	doc, panels := terms.NewGame(board.Even.Position(), practice.FirstGame(), host.Data.Settings.Get())
	doc.Record().Root().Last().SetComment(words.Get("course.play.plan"))
	host.Open(document.Record{Document: doc}, recovery.Tab{Panels: panels})
}
