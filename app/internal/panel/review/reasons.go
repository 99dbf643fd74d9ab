package review

import (
	"context"
	"reflect"

	"tsugiban/app/internal/background"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

// answer is what the coach has said of a marked move. Nothing of it is stored in the record.
type answer struct {
	question review.Question
	reason   coach.Reason
}

// askCoach asks about the marked moves in view whose findings or lines are new.
func (p *Panel) askCoach() {
	p.stopCoach()
	open := map[*record.Node]review.Question{}
	for _, point := range p.series.points {
		var q review.Question
		n, isMarked := point.node, false
		if len(point.verdicts) > 0 && n.IsLegalMove() {
			q, isMarked = review.QuestionAt(n, *p.doc.Before(n), p.series.engine)
		}
		if !reflect.DeepEqual(q, p.answers[n].question) {
			delete(p.answers, n)
			if isMarked {
				open[n] = q
			}
		}
	}
	if len(open) == 0 {
		return
	}
	p.cancelCoach = background.Run(p.host.Dispatch, func(ctx context.Context) map[*record.Node]coach.Reason {
		reasons, _ := review.AskAll(ctx, open) // After a stop they are dropped.
		return reasons
	}, func(reasons map[*record.Node]coach.Reason) {
		for n, r := range reasons {
			p.answers[n] = answer{open[n], r}
		}
		p.cancelCoach = nil
		said := p.host.Pane.Message()
		p.show(true)
		p.host.Redraw()
		if _, isNews := reasons[p.doc.Node()]; !isNews || p.inSummary {
			p.host.Pane.Say(said)
		}
	})
}

func (p *Panel) stopCoach() {
	if p.cancelCoach != nil {
		p.cancelCoach()
		p.cancelCoach = nil
	}
}

// reasonAt returns the lines of a marked move and, once the coach has answered, its reason.
func (p *Panel) reasonAt(n *record.Node) (r coach.Reason, isMarked bool) {
	if a, isAnswered := p.answers[n]; isAnswered {
		return a.reason, true
	}
	if !n.IsLegalMove() {
		return r, false
	}
	q, isMarked := review.QuestionAt(n, *p.doc.Before(n), p.series.engine)
	return coach.Reason{Reply: q.Reply, Better: q.Better}, isMarked
}
