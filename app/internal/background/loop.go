package background

import "sync"

// Loop dispatches through a toolkit's event loop. Once that has ended, Fyne runs
// a call on its caller's goroutine, where it would race with the last save.
type Loop struct {
	// Do is the toolkit's way to the UI thread.
	Do Dispatcher

	// running is held during each call, and for ever after End.
	running sync.Mutex
}

// Dispatch is a Dispatcher that drops calls after End.
func (l *Loop) Dispatch(f func()) {
	l.Do(func() {
		locked := l.running.TryLock()
		if locked {
			defer l.running.Unlock()
			f()
		}
	})
}

// End waits for a call that is running, and drops all later ones. It is called
// once, when the event loop has returned.
func (l *Loop) End() { l.running.Lock() }
