package review

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/words"
	"tsugiban/engine"
	"tsugiban/engine/usi"
)

// Scorer is an engine to review with. The zero value is none.
type Scorer struct {
	// Start returns the engine ready; it is called off the UI thread.
	Start func(context.Context) (*usi.Engine, error)
	// Time is for each position.
	Time time.Duration
}

// run is a review under way.
type run struct {
	stop func()
	// ended is closed once outcome is set.
	ended       chan struct{}
	outcome     outcome
	done, total int
	// then, if set, is called once the findings are in the record.
	then func()
}

type outcome struct {
	// report is nil if the engine did not start.
	report *engine.Report
	err    error
}

// Running reports whether a review is under way.
func (p *Panel) Running() bool { return p.run != nil }

// Start reviews the line in view, unless a review is under way.
func (p *Panel) Start(scorer Scorer) {
	defer p.Open()
	if p.Running() {
		return
	}
	line := p.doc.Line()
	game, r := engine.GameTo(p.doc.Record(), line[len(line)-1]), &run{ended: make(chan struct{})}
	var latest atomic.Pointer[[2]int]
	progress := func(done, total int) {
		// One call waits at a time, however fast the positions go by.
		if latest.Swap(&[2]int{done, total}) == nil {
			p.dispatch(func() {
				counts := latest.Swap(nil)
				r.done, r.total = counts[0], counts[1]
				p.update()
			})
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	r.stop, p.run, p.summary = stop, r, ""
	background.Run(p.dispatch, func(context.Context) *run {
		defer stop()
		r.outcome = examine(ctx, game, scorer, progress)
		close(r.ended)
		return r
	}, p.finish)
}

func examine(ctx context.Context, game *engine.Game, scorer Scorer, progress func(done, total int)) (o outcome) {
	options := engine.Options{Time: scorer.Time, Progress: progress}
	if scorer.Start != nil {
		if options.Engine, o.err = scorer.Start(ctx); o.err != nil {
			return o
		}
		defer options.Engine.Close()
	}
	o.report, o.err = game.Review(ctx, options)
	return o
}

// Stop ends the review, and keeps what it has found.
func (p *Panel) Stop() {
	if p.Running() {
		p.run.stop()
	}
}

// StopThen is Stop, and calls then once the findings are in the record.
func (p *Panel) StopThen(then func()) {
	if !p.Running() {
		then()
		return
	}
	p.run.then = then
	p.Stop()
}

// StopAndWait puts the findings of a review under way in the record at once.
// It blocks, so it is only for when the window has gone.
func (p *Panel) StopAndWait() {
	r := p.run
	p.run = nil
	r.stop()
	<-r.ended
	p.store(r.outcome)
}

// store reports whether there were findings or scores to put in the record.
func (p *Panel) store(o outcome) bool {
	if o.report == nil || o.report.Positions() == 0 {
		return false
	}
	p.doc.Revise(o.report.Write)
	if name := o.report.Engine(); name != "" {
		p.doc.ChooseEngine(name)
	}
	return true
}

func (p *Panel) finish(r *run) {
	if p.run != r {
		return
	}
	o := r.outcome
	p.run = nil
	stored := p.store(o)
	p.summary = words.Get("review.nothing_done")
	if stored {
		p.summary = summarise(o)
	}
	p.summaryAt, p.summaryRevision = p.doc.Node(), p.doc.Revision()
	if o.err != nil && !errors.Is(o.err, context.Canceled) {
		p.Failed(o.err, p.summary)
	}
	p.update()
	if r.then != nil {
		r.then()
	}
}
