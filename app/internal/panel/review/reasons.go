package review

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"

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
	p.turningPoint, p.open = p.findTurningPoint(), map[*record.Node]review.Question{}
	for _, point := range p.series.points {
		var q review.Question
		n, isMarked := point.node, false
		if len(point.verdicts) > 0 && n.IsLegalMove() {
			q, isMarked = review.QuestionAt(n, *p.doc.Before(n), p.series.engine)
		}
		if !reflect.DeepEqual(q, p.answers[n].question) {
			delete(p.answers, n)
			if isMarked {
				p.open[n] = q
			}
		}
	}
	if len(p.open) > 0 {
		p.answerInTurn(p.open)
	}
}

// answerInTurn shows each answer as it comes: that for the cursor, that for the turning point, and then the others in order.
func (p *Panel) answerInTurn(open map[*record.Node]review.Question) {
	first := map[*record.Node]int{p.turningPoint: -1, p.doc.Node(): -2}
	nodes := slices.SortedFunc(maps.Keys(open), func(a, b *record.Node) int { return cmp.Or(first[a]-first[b], a.Ply()-b.Ply()) })
	ctx, cancel := context.WithCancel(context.Background())
	dispatch, left := p.host.Dispatch, len(nodes)
	p.cancelCoach = cancel
	go coach.Each(ctx, len(nodes), func(c *coach.Coach, i int) {
		n := nodes[i]
		defer background.BeginSearch()()
		a := answer{open[n], open[n].Ask(ctx, c)}
		background.Post(ctx, dispatch, func() {
			if left--; left == 0 {
				p.stopCoach()
			}
			p.answers[n] = a
			p.showAnswer(n)
		})
	})
}

// showAnswer keeps what has been said under the board, unless the answer is for the move in view.
func (p *Panel) showAnswer(n *record.Node) {
	said := p.host.Pane.Message()
	p.show(n == p.turningPoint)
	p.host.Redraw()
	if said.Urgent && !p.host.Preview.IsActive() && (n != p.doc.Node() || p.inSummary) {
		p.host.Pane.Say(said)
	}
}

func (p *Panel) stopCoach() {
	if p.cancelCoach != nil {
		p.cancelCoach()
		p.cancelCoach = nil
	}
}

// reasonAt returns the coach's reason for a marked move. It is empty for any other, and while the coach is thinking.
func (p *Panel) reasonAt(n *record.Node) (r coach.Reason, isThinking bool) {
	if a, isAnswered := p.answers[n]; isAnswered {
		return a.reason, false
	}
	_, isThinking = p.open[n]
	return r, isThinking
}

// game returns the first page of the line in view, which is all of any real game.
func (p *Panel) game() *review.Game {
	return review.GameTo(p.doc.Record(), p.line[min(len(p.line), pagePlies)-1])
}

func (p *Panel) findTurningPoint() *record.Node {
	if p.series.hasVerdicts() {
		for _, side := range p.game().Summary(p.series.engine).Sides {
			if side.TurningPoint > 0 {
				return p.line[side.TurningPoint]
			}
		}
	}
	return nil
}
