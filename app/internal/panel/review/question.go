package review

import (
	"context"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/engine/usi"

	"fyne.io/fyne/v2"
)

// question is what the user has asked about the move at the cursor. It lasts until the cursor moves.
type question struct {
	// isAboutThreat is set for "what does this threaten?", and else it is "why not this?".
	isAboutThreat bool
	// verdict is nil until the coach has answered. That of a threat has only a reason.
	verdict *coach.Verdict
	cancel  func()
}

func (p *Panel) questionCommands() []command.Command {
	return []command.Command{
		{Name: "review.button.why_not", Keys: command.Keys(fyne.KeyW), Do: func() { p.ask(false) }},
		{Name: "review.button.threat", Keys: command.Keys(fyne.KeyI), Do: func() { p.ask(true) }},
	}
}

// newQuestionRow returns a button for each question.
func (p *Panel) newQuestionRow() *look.ButtonRow {
	var buttons []fyne.CanvasObject
	for _, c := range p.questionCommands() {
		buttons = append(buttons, look.NewButton(c.Text(), nil, func() {
			p.host.Preview.ReturnToMainLine()
			c.Do()
		}))
	}
	row := look.NewButtonRow()
	row.Set(buttons...)
	return row
}

// ask puts a question to the coach. The review has already said why not a move that it marked as a mistake.
func (p *Panel) ask(isAboutThreat bool) {
	n := p.doc.Node()
	switch {
	case p.host.Playing:
		return
	case !n.IsLegalMove():
		p.host.Say(words.Get("review.asked.no_move"))
		return
	case !usi.CanPlayFrom(p.doc.Before(n)):
		p.host.Say(words.Get("review.asked.no_kings"))
		return
	}
	p.dropQuestion()
	if isAboutThreat || p.running() || !review.IsMistake(n, p.series.engine) {
		q, m := &question{isAboutThreat: isAboutThreat}, n.Move()
		before := coach.Position{Position: *p.doc.Before(n), Previous: n.Parent().Move()}
		q.cancel = background.Search(p.host.Dispatch, func(ctx context.Context) coach.Verdict {
			if isAboutThreat {
				return coach.Verdict{Reason: coach.New().Threat(ctx, coach.Position{Position: *before.After(m), Previous: m})}
			}
			return coach.New().Judge(ctx, before, m, nil)
		}, func(v coach.Verdict) {
			q.verdict = &v
			p.showAnswer(n)
		})
		p.question = q
	}
	p.hasAsked, p.inSummary = true, false
	p.host.Dock.Show(p)
	p.show(false)
	p.host.Redraw()
}

// dropQuestion reports whether there was one.
func (p *Panel) dropQuestion() bool {
	q := p.question
	if q != nil {
		q.cancel()
		p.question = nil
	}
	return q != nil
}
