package main

import (
	"math"
	"slices"
	"testing"

	"tsugiban/engine/internal/escape"
)

func TestTheEscapeNetworkLearnsItsSearches(t *testing.T) {
	c := newChaser(escape.Builtin(), 1)
	var samples []chaseSample
	for len(samples) < 2000 {
		samples = c.appendChase(samples)
	}
	m, runs := newEscapeModel(), slices.Collect(slices.Chunk(samples, 1))
	before := meanLoss(m, runs)
	descend(m, runs, 100*len(samples), 0.008)
	if after := meanLoss(m, runs); after > before/10 {
		t.Errorf("the loss went from %v to %v", before, after)
	}

	// The integers give nearly what the floats do.
	c.network = new(escape.Network)
	m.store(c.network)
	l := escapeLearner{model: m}
	for range 100 {
		p := c.randomProblem()
		work, mateOdds, isNeeded := c.rate(&p)
		wantWork, wantOdds := l.forward(chaseSample{inputs: c.features.Inputs(), turn: uint8(c.features.Turn)})
		if isNeeded && max(math.Abs(work-float64(wantWork)), math.Abs(mateOdds-float64(wantOdds))) > 0.4 {
			t.Errorf("%s: got %v and %v, want %v and %v", p.SFEN(), work, mateOdds, wantWork, wantOdds)
		}
	}
}
