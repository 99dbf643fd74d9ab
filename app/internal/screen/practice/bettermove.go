package practice

import (
	"cmp"
	"math"
	"strings"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/coach"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

func (v *view) drawBetterMove(a *practice.BetterMoveAttempt) {
	v.task, v.verdict = words.Get("practice.task.better"), betterMoveVerdict(a)
	v.tellLastMove()
	v.tellPreviousMove(a.Problem)
	if e, j := a.Explanation, a.Judgement; e != nil && !e.IsOfPlayed {
		v.scene.Lit, v.message.Squares = e.Squares, nil
	} else if j != nil && !j.IsRight {
		v.scene.Lit, v.message.Squares = j.Squares, nil
	}
	switch v.status.Hint {
	case practice.PieceHint:
		v.message = pieceHintMessage(v.name(a.Best()))
	case practice.AnswerHint:
		v.addArrow(a.Best(), boardview.Green)
	default:
	}
	if e := a.Explanation; e != nil && e.Kind != "" {
		why := findings.Explain(e.Reason)
		if e.IsOfPlayed {
			why = words.Sentences(words.Get("practice.better.played", nameAtStart(a.Problem, a.Problem.Played())), why)
		}
		v.verdict.detail = words.Sentences(v.verdict.detail, why)
	}
	// The record holds the better line and the game's move only once the learner may see them.
	if v.status.Answered {
		v.record = record.New(v.status.Start)
		v.record.Root().AppendLine(v.status.Start, a.Problem.Solution())
		v.record.Root().AppendLine(v.status.Start, []board.Move{a.Problem.Played()})
	}
}

func betterMoveVerdict(a *practice.BetterMoveAttempt) verdict {
	name := func(m board.Move) string { return nameAtStart(a.Problem, m) }
	played, j := name(a.Problem.Played()), a.Judgement
	switch {
	case a.Status().Hint == practice.AnswerHint:
		return verdict{words.Get("practice.answer"), words.Get("practice.better.answer", name(a.Best())), look.Ink}
	case a.Tried == board.NoMove:
		return verdictFor("practice.better.begin", look.Ink, played)
	case j == nil:
		return verdictFor("practice.better.thinking", look.Muted)
	case a.Tried == a.Best():
		return verdictFor("practice.better.best", look.Accent)
	case j.IsRight:
		return verdictFor("practice.better.good", look.Accent, name(a.Best()))
	case a.Tried == a.Problem.Played():
		return verdict{words.Get("practice.better.same"), words.Sentences(findings.Explain(j.Reason), words.Get("practice.better.again")), look.Alarm}
	}
	why := cmp.Or(findings.Explain(j.Reason), words.Get("practice.better.loss", int(math.Round(j.Loss))))
	return verdict{words.Get("practice.better.wrong"), words.Sentences(why, words.Get("practice.better.again")), look.Alarm}
}

func nameAtStart(problem *tsume.Problem, m board.Move) string {
	return words.Move(notation.Describe(problem.Start(), m, problem.Origin().Previous))
}

// tellPreviousMove shows the game's move before a problem, until the learner has moved.
func (v *view) tellPreviousMove(problem *tsume.Problem) {
	o := problem.Origin()
	if o.Previous == board.NoMove || len(v.status.Moves) > 0 {
		return
	}
	v.scene.LastMove = o.Previous
	if v.status.Hint == practice.NoHint {
		name := notation.Describe(&o.Before, o.Previous, board.NoMove)
		v.message = boardpane.Named(name, v.sides.Move(name, o.Before.At(name.To).Kind()))
	}
}

// explainMissedMate says how a mate that a game missed begins and ends. With the mate on the board, it also shows why the king has no way out.
func (v *view) explainMissedMate(a *practice.MateAttempt) {
	p, last := coach.Position{Position: *a.Problem.Start(), Previous: a.Problem.Origin().Previous}, len(a.Solution)-1
	told := []string{words.Get("practice.missed_mate", nameAtStart(a.Problem, a.Solution[0]))}
	if last > 0 {
		told = append(told, findings.Technique(coach.TechniqueOf(p, a.Solution[0])))
		p = coach.Position{Position: *p.After(a.Solution[:last]...), Previous: a.Solution[last-1]}
		told = append(told, words.Get("practice.missed_mate.end", words.Move(notation.Describe(&p.Position, a.Solution[last], p.Previous))))
	}
	told = append(told, findings.Technique(coach.TechniqueOf(p, a.Solution[last])))
	if a.IsMated() {
		why, covers := whyMate(&v.scene.Position)
		told, v.scene.Covers = append(told, strings.Split(why, "\n")...), covers
	}
	v.verdict.detail += "\n" + words.Sentences(told...)
}
