package background

import (
	"context"
	"sync/atomic"
)

// searches counts those that the user has asked for, as they begin and as they end. The cores belong to the whole process, and so does this.
var searches struct{ begun, ended atomic.Uint64 }

// BeginSearch notes that an engine, the solver or the coach is working for the user until end is called, so that other work gives way.
func BeginSearch() (end func()) {
	searches.begun.Add(1)
	return func() { searches.ended.Add(1) }
}

// Search is Run for such work.
func Search[T any](dispatch Dispatcher, work func(context.Context) T, done func(T)) (cancel func()) {
	return Run(dispatch, func(ctx context.Context) T {
		defer BeginSearch()()
		return work(ctx)
	}, done)
}

// WatchSearches returns a function that reports whether any search has been under way since it was last called.
func WatchSearches() func() bool {
	ended := searches.ended.Load()
	return func() bool {
		earlier := ended
		ended = searches.ended.Load()
		return searches.begun.Load() != earlier
	}
}
