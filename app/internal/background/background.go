// Package background runs slow work off the UI thread, and is the one place
// where results cross back to it.
package background

import "context"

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
