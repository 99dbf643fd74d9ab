package practice

import (
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/tsume/practice"
)

func (v *view) drawMateOrNot(a *practice.MateOrNotAttempt) {
	if a.IsOpen() {
		v.sides, v.task, v.verdict = sidesOf(a.Problem), words.Get("practice.task.question"), verdictFor("practice.question", look.Ink)
		v.choices = []choice{{"practice.button.mate", (*exercisePage).SayMate}, {"practice.button.no_mate", (*exercisePage).SayNoMate}}
		v.tellPreviousMove(a.Problem)
		return
	}
	v.drawMate(a.Mate)
	switch {
	case a.Mate.IsMated():
		v.explainMate(a.Mate, "practice.question.begins")
	case len(v.status.Moves) > 0 || a.Mate.ShowsAnswer():
	case a.HasMate():
		v.verdict = answerVerdict(a, "practice.question.mate.right", "practice.question.mate.wrong", "practice.question.mate.told")
		v.verdict.detail = words.Get("practice.question.mate.detail")
	default:
		v.verdict = answerVerdict(a, "practice.question.none.right", "practice.question.none.wrong", "practice.question.none.told")
		v.verdict.detail = words.Sentences(v.explainNearMiss(a), words.Get("practice.question.none.detail"))
	}
}

// answerVerdict heads the verdict with the text of one of three keys.
func answerVerdict(a *practice.MateOrNotAttempt, right, wrong, told string) verdict {
	switch {
	case a.IsRight:
		return verdict{headline: words.Get(right), color: look.Accent}
	case a.GaveUp:
		return verdict{headline: words.Get(told), color: look.Ink}
	}
	return verdict{headline: words.Get(wrong), color: look.Alarm}
}

// explainNearMiss tells the piece that is lacking, and the likeliest check with the escape from it.
func (v *view) explainNearMiss(a *practice.MateOrNotAttempt) string {
	miss := a.NearMiss
	if miss == nil || miss.Lacks == board.NoKind {
		return ""
	}
	told := words.Get("practice.question.lacks", words.Kind(miss.Lacks), movesText(&miss.Richer, miss.Mate[:1], 0), len(miss.Mate))
	if miss.Try == nil {
		return told
	}
	v.record.Root().AppendLine(v.status.Start, miss.Try)
	return words.Sentences(words.Get("practice.question.try", movesText(&v.status.Start, miss.Try[:1], 0), movesText(&v.status.Start, miss.Try, 1)), told)
}
