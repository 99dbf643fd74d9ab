package practice

import (
	"cmp"
	"math"
	"slices"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

func (v *view) drawMove(a *practice.MoveAttempt) {
	v.task, v.verdict = words.Get("practice.task.better"), moveVerdict(a)
	if kind := a.Problem.Kind(); kind != practice.BetterMove {
		v.task = words.Get("practice.task." + string(kind))
	}
	v.tellLastMove()
	v.tellPreviousMove(a.Problem)
	if e, j := a.Explanation, a.Judgement; e != nil && !e.IsOfPlayed && len(a.Found) == 0 {
		v.scene.Lit, v.message.Squares = e.Squares, nil
	} else if j != nil && !j.IsRight {
		v.scene.Lit, v.message.Squares = j.Squares, nil
	}
	if v.status.Hint != practice.NoHint {
		v.hintAt(a.Best())
	}
	if e := a.Explanation; e != nil && e.Kind != "" {
		why := findings.Explain(e.Reason)
		if e.IsOfPlayed {
			why = words.Sentences(words.Get("practice.better.played", nameAtStart(a.Problem, a.Problem.Played())), why)
		}
		v.verdict.detail = words.Sentences(v.verdict.detail, why)
	}
	// The record holds the solution and the game's move only once the learner may see them.
	if v.status.Answered {
		line := a.Solution
		if e := a.Explanation; e != nil && len(e.Better) > len(line) && slices.Equal(e.Better[:len(line)], line) {
			line = e.Better
		}
		v.record = record.New(v.status.Start)
		v.record.Root().AppendLine(v.status.Start, line)
		if played := a.Problem.Played(); played != board.NoMove {
			v.record.Root().AppendLine(v.status.Start, []board.Move{played})
		}
	}
}

// hintAt shows the piece to move or, for the answer, the move.
func (v *view) hintAt(m board.Move) {
	if v.status.Hint == practice.PieceHint {
		v.message = pieceHintMessage(v.name(m))
	} else {
		v.addArrow(m, boardview.Green)
	}
}

func moveVerdict(a *practice.MoveAttempt) verdict {
	if len(a.Solution) == 0 {
		return verdictFor("practice.preparing", look.Muted)
	}
	here, j, isFromGame := a.Here(), a.Judgement, a.Problem.Kind() == practice.BetterMove
	best := words.Move(notation.Describe(&here.Position, a.Best(), here.Previous))
	switch isUntried, isAnswer := a.Tried == board.NoMove, a.Status().Hint == practice.AnswerHint; {
	case isAnswer && isFromGame:
		return verdict{words.Get("practice.answer"), words.Get("practice.better.answer", best), look.Ink}
	case isAnswer:
		return verdict{words.Get("practice.answer"), words.Get("practice.move.answer", movesText(a.Problem.Start(), a.Asked(), 0)), look.Ink}
	case isUntried && len(a.Found) > 0:
		return verdictFor("practice.move.follow", look.Accent)
	case isUntried && isFromGame:
		return verdictFor("practice.better.begin", look.Ink, nameAtStart(a.Problem, a.Problem.Played()))
	case isUntried:
		return verdict{words.Get("practice.begin"), words.Get("practice.task." + string(a.Problem.Kind()) + ".detail"), look.Ink}
	case j == nil:
		return verdictFor("practice.better.thinking", look.Muted)
	case a.Tried == a.Best() && isFromGame:
		return verdictFor("practice.better.best", look.Accent)
	case a.Tried == a.Best():
		return verdict{headline: words.Get("practice.better.best"), color: look.Accent}
	case j.IsRight && isFromGame:
		return verdictFor("practice.better.good", look.Accent, best)
	case j.IsRight:
		return verdict{words.Get("practice.better.good"), words.Get("practice.move.too", best), look.Accent}
	case a.Tried == a.Problem.Played():
		return verdict{words.Get("practice.better.same"), words.Sentences(findings.Explain(j.Reason), words.Get("practice.better.again")), look.Alarm}
	}
	why := findings.Explain(j.Reason)
	if j.Loss >= 1 {
		why = cmp.Or(why, words.Get("practice.better.loss", int(math.Round(j.Loss))))
	}
	return wrongMove(why)
}

func wrongMove(why string) verdict {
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
