package practice

import (
	"cmp"
	"math"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
)

func (v *view) drawBetterMove(a *practice.BetterMoveAttempt) {
	v.task, v.verdict = words.Get("practice.task.better"), betterMoveVerdict(a)
	v.tellLastMove()
	switch v.status.Hint {
	case practice.PieceHint:
		v.message = pieceHintMessage(v.name(a.Best()))
	case practice.AnswerHint:
		v.addArrow(a.Best(), boardview.Green)
	default:
	}
	// The record holds the better line and the game's move only once the learner may see them.
	if v.status.Answered {
		v.record = record.New(v.status.Start)
		v.record.Root().AppendLine(v.status.Start, a.Problem.Solution())
		v.record.Root().AppendLine(v.status.Start, []board.Move{a.Problem.Played()})
	}
}

func betterMoveVerdict(a *practice.BetterMoveAttempt) verdict {
	name := func(m board.Move) string { return words.Move(notation.Describe(a.Problem.Start(), m, board.NoMove)) }
	played, j := name(a.Problem.Played()), a.Judgement
	switch {
	case a.Status().Hint == practice.AnswerHint:
		return verdict{words.Get("practice.answer"), words.Get("practice.better.answer", name(a.Best()), played), look.Ink}
	case a.Tried == board.NoMove:
		return verdictFor("practice.better.begin", look.Ink, played)
	case j == nil:
		return verdictFor("practice.better.thinking", look.Muted)
	case a.Tried == a.Best():
		return verdictFor("practice.better.best", look.Accent)
	case j.IsRight:
		return verdictFor("practice.better.good", look.Accent, name(a.Best()))
	case a.Tried == a.Problem.Played():
		return verdict{words.Get("practice.better.same"), words.Sentences(findings.Say(j.Text), words.Get("practice.better.again")), look.Alarm}
	}
	why := cmp.Or(findings.Say(j.Text), words.Get("practice.better.loss", int(math.Round(j.Loss))))
	return verdict{words.Get("practice.better.wrong"), words.Sentences(why, words.Get("practice.better.again")), look.Alarm}
}
