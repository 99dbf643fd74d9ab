// Package backgroundtest lets a test play the UI thread, and wait with a limit so
// that a fault fails it rather than hanging it.
package backgroundtest

import (
	"sync"
	"testing"
	"time"
)

// Limit is far longer than any wait should take, even on a busy machine.
const Limit = time.Minute

// Receive returns the next value from a channel.
func Receive[T any](t testing.TB, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(Limit):
		t.Fatalf("nothing arrived in %v", Limit)
	}
	return value
}

// Group waits for a group's goroutines to end.
func Group(t testing.TB, group *sync.WaitGroup) {
	t.Helper()
	ended := make(chan struct{})
	go func() {
		group.Wait()
		close(ended)
	}()
	Receive(t, ended)
}
