// Package background runs slow work off the UI thread, and is the one place
// where results cross back to it.
package background

import (
	"context"
	"sync/atomic"
	"time"
)

// Dispatcher runs a function on the UI thread, soon.
type Dispatcher func(func())

// Run calls work on a new goroutine, then done with its result on the UI
// thread. Once cancel has been called there, done never is.
func Run[T any](dispatch Dispatcher, work func(context.Context) T, done func(T)) (cancel func()) {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		result := work(ctx)
		dispatch(func() {
			defer cancel()
			if ctx.Err() == nil {
				done(result)
			}
		})
	}()
	return cancel
}

// Post calls f on the UI thread, unless ctx has ended by then.
func Post(ctx context.Context, dispatch Dispatcher, f func()) {
	if ctx.Err() != nil {
		return
	}
	dispatch(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

// Latest returns a function through which any goroutine reports progress. Show
// gets only the latest value, however far the UI thread lags, and none once ctx has ended.
func Latest[T any](ctx context.Context, dispatch Dispatcher, show func(T)) (report func(T)) {
	var waiting atomic.Pointer[T]
	return func(value T) {
		earlier := waiting.Swap(&value)
		if earlier == nil {
			Post(ctx, dispatch, func() { show(*waiting.Swap(nil)) })
		}
	}
}

// After calls f on the UI thread after a delay, unless cancel is called there first.
func After(dispatch Dispatcher, delay time.Duration, f func()) (cancel func()) {
	ctx, end := context.WithCancel(context.Background())
	timer := time.AfterFunc(delay, func() { Post(ctx, dispatch, f) })
	return func() {
		timer.Stop()
		end()
	}
}

// Every is After, again and again. F may cancel.
func Every(dispatch Dispatcher, interval time.Duration, f func()) (cancel func()) {
	var next func()
	var tick func()
	tick = func() {
		next = After(dispatch, interval, tick)
		f()
	}
	next = After(dispatch, interval, tick)
	return func() { next() }
}
