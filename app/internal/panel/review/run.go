package review

import (
	"context"
	"errors"
	"slices"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/engine/review"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// run is a review under way.
type run struct {
	stop func()
	// ended is closed once report and err are set.
	ended       chan struct{}
	report      *review.Report
	err         error
	done, total int
	// nodes is the line under review, and scores holds what the engine has said of it so far.
	nodes  []*record.Node
	scores []*record.Score
	// resumeAnalysis restarts live analysis, which is paused during a review.
	resumeAnalysis func()
	// then, if set, is called once the findings are in the record.
	then func()
}

// running reports whether a review is under way.
func (p *Panel) running() bool { return p.run != nil }

// start reviews the line in view, unless a review is under way.
func (p *Panel) start(options review.Options) {
	defer p.host.Dock.Show(p)
	if p.running() {
		return
	}
	if p.dropQuestion() {
		p.host.Redraw()
	}
	game := review.GameTo(p.doc.Record(), p.line[len(p.line)-1])
	r := &run{ended: make(chan struct{}), nodes: slices.Clone(p.line), resumeAnalysis: p.host.Engines.BeginReview()}
	ctx, stop := context.WithCancel(context.Background())
	report := background.Latest(context.Background(), p.host.Dispatch, func(counts [2]int) {
		r.done, r.total = counts[0], counts[1]
		p.update()
	})
	options.Progress = func(done, total int) { report([2]int{done, total}) }
	options.Scores = background.Latest(context.Background(), p.host.Dispatch, func(scores []*record.Score) {
		r.scores = scores
		p.show(true)
	})
	r.stop, p.run, p.GraphClosed = stop, r, false
	p.showGraph(true)
	background.Run(p.host.Dispatch, func(context.Context) *run {
		defer stop()
		r.report, r.err = game.Review(ctx, options)
		close(r.ended)
		return r
	}, p.finish)
}

// stop ends the review, and keeps what it has found.
func (p *Panel) stop() {
	if p.running() {
		p.run.stop()
	}
}

// store puts a report into the record, and reports whether it had any findings or scores.
func (p *Panel) store(report *review.Report) bool {
	if report.Positions() == 0 {
		return false
	}
	p.doc.MarkReviewed()
	p.doc.Revise(report.Write)
	if name := report.Engine(); name != "" {
		p.series.choice = &name
	}
	return true
}

func (p *Panel) finish(r *run) {
	if p.run != r {
		return
	}
	p.run = nil
	r.resumeAnalysis()
	stored, summary := p.store(r.report), words.Get("review.nothing_done")
	p.update()
	if stored {
		summary, p.reviewed, p.inSummary = r.summary(), true, true
		p.host.Dock.Mark(p)
	}
	p.show(true)
	p.host.Say(summary)
	if r.err != nil && !errors.Is(r.err, context.Canceled) {
		p.host.Dialogs.Tell(words.Get("review.failed"), words.Error(r.err)+"\n"+summary)
	}
	if r.then != nil {
		r.then()
	}
}

// IsWorking implements panel.Panel.
func (p *Panel) IsWorking() bool { return p.running() }

// Leave implements panel.Panel. It goes on once a review that the user stops has its findings in the record.
func (p *Panel) Leave(then func()) {
	if !p.running() {
		then()
		return
	}
	p.host.Dialogs.Ask(words.Get("close.reviewing", p.host.TabTitle()), words.Get("close.reviewing.detail"),
		prompt.Cancel(), prompt.Choice{Label: words.Get("close.stop_review"), Do: func() {
			if !p.running() {
				then()
				return
			}
			p.run.then = then
			p.stop()
		}})
}

// Close implements panel.Panel. It waits for a review to stop, so that its findings can still be recovered.
func (p *Panel) Close() {
	p.stopWatching()
	p.stopAsking()
	p.stopCoach()
	p.dropQuestion()
	if r := p.run; r != nil {
		p.run = nil
		r.stop()
		<-r.ended
		r.resumeAnalysis()
		p.store(r.report)
	}
}

// review reviews the line in view, quickly unless the user is asked for the time.
// A position that no engine takes, such as a mating problem, is searched only for mates.
func (p *Panel) review(askTime bool) {
	list := p.host.Engines
	moves, chosen := len(p.line)-1, list.Current()
	start := func(each time.Duration) {
		options := review.Options{Time: each}
		if each > 0 {
			options.StartEngine = func(ctx context.Context) (*usi.Engine, error) { return engines.Launch(ctx, chosen) }
		}
		p.start(options)
	}
	switch {
	case moves == 0:
		p.host.Say(words.Get("review.no_moves"))
	case p.running() || !usi.CanPlayFrom(p.doc.Record().Start()):
		start(0)
	case askTime:
		last := time.Duration(list.Stored().ReviewMilliseconds) * time.Millisecond
		p.host.Dialogs.Show(timeDialog(chosen.Name, moves, last, func(each time.Duration) {
			if each > 0 {
				list.Change(func(e *store.Engines) { e.ReviewMilliseconds = each.Milliseconds() })
			}
			start(each)
		}))
	default:
		start(engines.ReviewTimes[0])
	}
}

// summary says how far a review got, and what it could not tell.
func (r *run) summary() string {
	extent, scope, unsettled := "review.done", "", ""
	if r.err != nil {
		extent = "review.stopped"
	}
	if r.report.Engine() == "" {
		scope = words.Get("review.mates_only")
	}
	if count := r.report.Unsettled(); count > 0 {
		unsettled = words.Get("review.unsettled", count)
	}
	return words.Sentences(words.Get(extent, r.report.Positions()-1), scope, unsettled)
}
