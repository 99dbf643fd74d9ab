package review

import (
	"slices"
	"strings"

	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/engine"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

// stepFinding goes to the next finding of the line in view, or with -1 the previous one.
func (p *Panel) stepFinding(step int) {
	line := p.doc.Line()
	for ply := p.doc.Node().Ply() + step; ply >= 0 && ply < len(line); ply += step {
		if len(findings.Verdicts(engine.FindingsBy(line[ply], p.series.engine))) > 0 {
			p.doc.GoTo(line[ply])
			return
		}
	}
	if step > 0 {
		p.host.Say(words.Get("review.no_later"))
	} else {
		p.host.Say(words.Get("review.no_earlier"))
	}
}

func has(n *record.Node, kind engine.Kind) bool {
	return slices.ContainsFunc(engine.FindingsAt(n), func(f engine.Finding) bool { return f.Kind == kind })
}

func (p *Panel) atMissedMate() bool {
	return p.doc.Node().Parent() != nil && has(p.doc.Node(), engine.MissedMate)
}

// practise sends the mate that the move at the cursor missed to the practice queue.
func (p *Panel) practise() {
	if !p.atMissedMate() {
		p.host.Say(words.Get("review.no_missed_mate"))
		return
	}
	n, answer := p.doc.Node(), []string{}
	if i := slices.IndexFunc(n.Siblings(), func(other *record.Node) bool { return has(other, engine.MateLine) }); i >= 0 {
		for m := n.Siblings()[i]; m != nil && m.Ending() == record.NoEnding && !m.IsFoul(); m = m.Next() {
			answer = append(answer, m.Move().String())
		}
	}
	problem, err := tsume.NewProblemWithLine(p.doc.Before(n), strings.Join(answer, " "))
	if err != nil {
		p.host.Say(words.Error(err))
		return
	}
	p.host.Memory.Progress.Queue(problem)
	p.host.Memory.Sync()
	p.host.Say(words.Get("review.queued"))
}
