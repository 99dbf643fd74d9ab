package engines

import (
	"context"
	"errors"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/engine/usi"
)

// restBeforeSearch is how long the cursor must rest before the engine hears of it.
const restBeforeSearch = 60 * time.Millisecond

// Runner keeps an engine on its own goroutine, and gives it one search at a time.
// Its methods and all their callbacks are on the UI thread, and none waits for the engine.
type Runner struct {
	dispatch background.Dispatcher
	lifetime context.Context
	// close ends the engine, and drop the search. No callback follows either.
	close, drop context.CancelFunc
	next        chan search
	outcome     chan usi.Outcome
}

type search struct {
	ctx     context.Context
	request usi.Request
	done    func(usi.Answer, error)
}

// Run starts an engine. It calls ready once the engine is, and failed if it has gone for a fault.
func (m *Manager) Run(e store.Engine, ready func(), failed func(error)) *Runner {
	r := &Runner{dispatch: m.window.Dispatch, drop: func() {}, next: make(chan search, 1), outcome: make(chan usi.Outcome, 1)}
	r.lifetime, r.close = context.WithCancel(context.Background())
	m.window.Running.Go(func() {
		engine, err := Launch(r.lifetime, e)
		if err == nil {
			defer engine.Close()
			context.AfterFunc(r.lifetime, engine.Close) // even if it will not stop searching
			background.Post(r.lifetime, r.dispatch, ready)
			err = r.serve(engine)
		}
		background.Post(r.lifetime, r.dispatch, func() { failed(err) })
	})
	return r
}

func (r *Runner) serve(engine *usi.Engine) error {
	for {
		var s search
		select {
		case <-r.lifetime.Done():
			return r.lifetime.Err()
		case outcome := <-r.outcome:
			engine.GameOver(outcome)
			continue
		case s = <-r.next:
		}
		if len(r.outcome) > 0 {
			engine.GameOver(<-r.outcome)
		}
		select {
		case <-s.ctx.Done():
			continue
		case <-time.After(restBeforeSearch):
		}
		end := background.BeginSearch()
		answer, err := engine.Search(s.ctx, s.request)
		end()
		if failure, ok := errors.AsType[*usi.Error](err); ok && failure.Fault != usi.Unplayable {
			return err
		}
		background.Post(s.ctx, r.dispatch, func() { s.done(answer, err) })
	}
}

// GameOver has the engine told how its game ended, before any later search.
func (r *Runner) GameOver(outcome usi.Outcome) {
	select {
	case r.outcome <- outcome:
	default: // The engine has not begun another game since the outcome that waits.
	}
}

// Search replaces any earlier search. Progress gets only the latest news, however
// far the UI thread lags; done gets no error but that of an unplayable position.
func (r *Runner) Search(request usi.Request, progress func(usi.Thinking), done func(usi.Answer, error)) {
	r.drop()
	ctx, drop := context.WithCancel(r.lifetime)
	r.drop = drop
	request.Progress = background.Latest(ctx, r.dispatch, progress)
	select {
	case <-r.next:
	default:
	}
	r.next <- search{ctx, request, done}
}

// Stop ends the search. No callback follows.
func (r *Runner) Stop() { r.drop() }

// Close ends the engine. No callback follows.
func (r *Runner) Close() { r.close() }
