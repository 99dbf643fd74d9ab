package practice

import (
	"slices"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

func (v *view) drawBrinkmate(a *practice.BrinkmateAttempt) {
	if a.Mate != nil {
		v.drawMate(a.Mate)
	} else {
		v.sides = sidesOf(a.Problem)
		v.tellLastMove()
		v.tellPreviousMove(a.Problem)
		// The defender's hand is shown while the learner may play from it.
		if !a.AwaitsDefence() {
			v.scene.Players = playersOf(a.Problem, &v.scene.Position)
		}
		if v.status.Hint != practice.NoHint {
			v.hintAt(a.Rest[0])
		}
	}
	v.task, v.verdict = words.Set(practice.OfKind(tsume.Brinkmate)), v.brinkmateVerdict(a)
	if len(a.Solution) > 0 {
		v.task = words.Task(tsume.Brinkmate, len(a.Solution))
	}
	if a.OffersDefence() {
		v.choices = []choice{{"practice.button.try_defence", (*exercisePage).TryDefence}}
	}
	if v.status.Answered {
		v.record = brinkmateRecord(a)
	}
}

// brinkmateVerdict leaves the mate's own verdict from its first check until its end.
func (v *view) brinkmateVerdict(a *practice.BrinkmateAttempt) verdict {
	start, r, moves := a.Problem.Start(), a.Ruling, v.status.Moves
	last := func() string { return movesText(start, moves, len(moves)-1) }
	switch {
	case !a.IsReady:
		return verdictFor("practice.preparing", look.Muted)
	case a.Mate != nil && a.Mate.IsMated() && !a.Mate.Ruling().Futile:
		return verdict{words.Get("practice.brinkmate.solved"), words.Sentences(v.verdict.detail, explainBrinkmate(a)), look.Accent}
	case a.Mate != nil && a.Mate.ShowsAnswer():
		return verdict{v.verdict.headline, v.verdict.detail + "\n" + explainBrinkmate(a), look.Ink}
	case a.Mate != nil && len(a.Mate.Status().Moves) > 0:
		return v.verdict
	case a.Mate != nil && a.Mate.HasNoMate():
		return verdictFor("practice.brinkmate.delays", look.Ink)
	case a.Mate != nil && a.Defence == r.Defences[0].Line[0]:
		return verdictFor("practice.brinkmate.stands", look.Accent, last())
	case a.Mate != nil:
		return verdictFor("practice.brinkmate.other", look.Ink, last())
	case a.AwaitsDefence():
		return verdictFor("practice.brinkmate.choose", look.Ink)
	case r.Stands():
		return verdict{words.Get("practice.brinkmate.solved"), explainBrinkmate(a), look.Accent}
	case v.status.Hint == practice.AnswerHint:
		answer := words.Get("practice.move.answer", movesText(start, slices.Concat(a.Found, a.Rest), 0))
		return verdict{words.Get("practice.answer"), words.Sentences(answer, words.Get("practice.brinkmate.play")), look.Ink}
	case a.Tried == board.NoMove && a.HasNone:
		return verdict{words.Get("practice.begin"), words.Error(practice.ErrNoBrinkmate), look.Ink}
	case a.Tried == board.NoMove && len(a.Found) > 0:
		return verdictFor("practice.brinkmate.follow", look.Accent)
	case a.Tried == board.NoMove && len(a.Rest) == 1:
		return verdict{words.Get("practice.begin"), words.Get("practice.brinkmate.begin.short"), look.Ink}
	case a.Tried == board.NoMove:
		return verdict{words.Get("practice.begin"), words.Get("practice.brinkmate.begin.long"), look.Ink}
	case r == nil:
		return verdictFor("practice.thinking", look.Muted)
	case r.Answer == mate.Unknown:
		return verdictFor("practice.brinkmate.unknown", look.Ink)
	}
	var why []string
	if !r.Threatens {
		why = append(why, words.Get("practice.brinkmate.no_threat", movesText(start, a.Lead(), len(a.Found))))
	}
	if len(r.Line) > 0 && len(a.Rest) == 1 {
		why = append(why, words.Get("practice.brinkmate.escape", last()))
	} else if len(r.Line) > 0 {
		why = append(why, words.Get("practice.brinkmate.escape.long", last()))
	}
	return wrongMove(words.Sentences(why...))
}

// explainBrinkmate says what the brinkmate threatens, and names its technique.
func explainBrinkmate(a *practice.BrinkmateAttempt) string {
	if a.Threat.Kind == "" {
		return ""
	}
	told := []string{words.Get("practice.brinkmate.key", movesText(a.Problem.Start(), a.Lead(), len(a.Found))), findings.Say(a.Threat.Text)}
	for _, theme := range a.Problem.Themes() {
		if slices.Equal(a.Lead(), a.Solution) {
			told = append(told, findings.Technique(coach.Technique(theme)))
		}
	}
	return words.Sentences(told...)
}

// brinkmateRecord returns the solution or, once a brinkmate stands, that with its defences and their mates.
func brinkmateRecord(a *practice.BrinkmateAttempt) *record.Record {
	start := a.Problem.Start()
	r := record.New(*start)
	if !a.Ruling.Stands() {
		r.Root().AppendLine(*start, a.Solution)
		return r
	}
	brinkmate := r.Root().AppendLine(*start, a.Lead()).Last()
	brinkmate.SetComment(explainBrinkmate(a))
	for _, d := range a.Ruling.Defences {
		brinkmate.AppendLine(*start.After(a.Lead()...), d.Line)
	}
	return r
}
