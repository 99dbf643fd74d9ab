package practice

import (
	"context"
	"time"

	"tsugiban/tsume"
)

// Runner calls work on a new goroutine, and then the function that work returns on the
// session's own. Once cancel has been called there, that function never is.
type Runner func(work func(context.Context) (then func())) (cancel func())

// Options are the learner's choices for mating problems.
type Options struct {
	// HoldVerdicts keeps the verdicts on checks back until the end, and HideLength the problem's length.
	HoldVerdicts, HideLength bool
}

// job is at most one piece of work in the background.
type job struct {
	run Runner
	// done is called after each result has been taken in.
	done   func()
	cancel func()
}

// start replaces any work that is under way.
func (j *job) start(work func(context.Context) (then func())) {
	j.stop()
	j.cancel = j.run(func(ctx context.Context) func() {
		then := work(ctx)
		return func() {
			then()
			j.done()
		}
	})
}

// after is start for work that is only a wait.
func (j *job) after(delay time.Duration, then func()) {
	j.start(func(ctx context.Context) func() {
		waitUntil(ctx, time.Now().Add(delay))
		return then
	})
}

func (j *job) stop() {
	if j.cancel != nil {
		j.cancel()
	}
}

func waitUntil(ctx context.Context, deadline time.Time) {
	select {
	case <-time.After(time.Until(deadline)):
	case <-ctx.Done():
	}
}

// environment is what a session lends to an attempt.
type environment struct {
	job
	judge                 *tsume.Judge
	options               func() Options
	replyPause, linePause time.Duration
	// continueLine goes on to the next exercise, if that is the next position of the same line.
	continueLine func()
}
