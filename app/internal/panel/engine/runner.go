package engine

import (
	"context"
	"errors"
	"sync"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/engine/usi"
)

// restBeforeSearch is how long the cursor must rest before the engine hears of it.
const restBeforeSearch = 60 * time.Millisecond

// runner keeps an engine on its own goroutine, and gives it one search at a time.
// Its methods and all their callbacks are on the UI thread, and none waits for the engine.
type runner struct {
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

// startRunner calls ready once the engine is, and failed if it has gone for a fault.
func startRunner(e store.Engine, dispatch background.Dispatcher, running *sync.WaitGroup, ready func(), failed func(error)) *runner {
	r := &runner{dispatch: dispatch, drop: func() {}, next: make(chan search, 1), outcome: make(chan usi.Outcome, 1)}
	r.lifetime, r.close = context.WithCancel(context.Background())
	running.Go(func() {
		engine, err := engines.Launch(r.lifetime, e)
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

func (r *runner) serve(engine *usi.Engine) error {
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
		answer, err := engine.Search(s.ctx, s.request)
		if failure, ok := errors.AsType[*usi.Error](err); ok && failure.Fault != usi.Unplayable {
			return err
		}
		background.Post(s.ctx, r.dispatch, func() { s.done(answer, err) })
	}
}

// gameOver has the engine told how its game ended, before any later search.
func (r *runner) gameOver(outcome usi.Outcome) {
	select {
	case r.outcome <- outcome:
	default: // The engine has not begun another game since the outcome that waits.
	}
}

// search replaces any earlier search. Progress gets only the latest news, however
// far the UI thread lags; done gets no error but that of an unplayable position.
func (r *runner) search(request usi.Request, progress func(usi.Thinking), done func(usi.Answer, error)) {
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
