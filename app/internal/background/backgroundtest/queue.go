package backgroundtest

import (
	"testing"
	"time"
)

// Queue stands for the UI thread, which a test plays by running the calls in it.
type Queue chan func()

// NewQueue returns an empty queue.
func NewQueue() Queue { return make(Queue, 256) }

// Dispatch is a background.Dispatcher.
func (q Queue) Dispatch(f func()) { q <- f }

// Next waits for a call, and returns it without running it.
func (q Queue) Next(t testing.TB) func() {
	t.Helper()
	return Receive(t, q)
}

// Until runs the calls that arrive until done is true. What names the wait if it fails.
func (q Queue) Until(t testing.TB, done func() bool, what ...any) {
	t.Helper()
	deadline := time.After(Limit)
	for !done() {
		select {
		case call := <-q:
			call()
		case <-deadline:
			t.Fatalf("not done in %v: %v", Limit, what)
		}
	}
}
