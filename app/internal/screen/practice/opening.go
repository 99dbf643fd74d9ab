package practice

import (
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/tsume/practice"
	"tsugiban/tsume/progress"
)

func (v *view) drawOpening(a *practice.OpeningAttempt) {
	v.task, v.verdict = words.Get("drill.task"), v.openingVerdict(a)
	v.tellLastMove()
	if a.ShowsAnswer {
		v.task = words.Get("drill.task.new")
	}
	if v.status.Ended {
		return
	}
	if a.Wrong != board.NoMove {
		v.addArrow(a.Wrong, boardview.Red)
	}
	switch {
	case v.status.Hint == practice.PieceHint:
		v.message = pieceHintMessage(v.name(a.Card.Answer()))
	case v.status.Hint == practice.AnswerHint, a.ShowsAnswer:
		v.addArrow(a.Card.Answer(), boardview.Green)
	}
}

func (v *view) openingVerdict(a *practice.OpeningAttempt) verdict {
	name := func(m board.Move) string {
		line := append(a.Card.Lead(), m)
		return words.Move(notation.Listing(&v.status.Start, line)[len(line)-1])
	}
	answer := name(a.Card.Answer())
	switch comment, _ := a.Card.Accepts(a.Right); {
	case v.status.Ended && a.Right != board.NoMove && !a.Card.Has(a.Right):
		return verdict{words.Get("drill.right"), words.Get("drill.other_order", answer), look.Accent}
	case v.status.Ended && a.Right != a.Card.Answer():
		return verdict{words.Get("drill.right"), words.Sentences(words.Get("drill.also", answer), comment), look.Accent}
	case v.status.Ended && v.status.Outcome == progress.Failed:
		return verdict{words.Get("drill.corrected"), words.Sentences(comment, words.Get("drill.again")), look.Ink}
	case v.status.Ended:
		return verdict{words.Get("drill.right"), comment, look.Accent}
	case a.Wrong != board.NoMove:
		return verdictFor("drill.wrong", look.Alarm, name(a.Wrong), answer)
	case a.ShowsAnswer:
		return verdict{words.Get("drill.begin"), words.Get("drill.new", answer), look.Ink}
	case v.status.Hint == practice.AnswerHint:
		return verdict{words.Get("practice.answer"), words.Get("drill.answer", answer), look.Ink}
	}
	return verdictFor("drill.begin", look.Ink)
}
