package background

import (
	"context"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
)

func TestResultCrossesBackUnlessCancelled(t *testing.T) {
	for _, cancelled := range []bool{false, true} {
		queue, got := make(chan func()), 0
		cancel := Run(func(f func()) { queue <- f }, func(context.Context) int { return 7 }, func(n int) { got = n })
		arrived := backgroundtest.Receive(t, queue)
		if cancelled {
			cancel()
		}
		if arrived(); (got == 7) == cancelled {
			t.Errorf("cancelled %v: got %d", cancelled, got)
		}
	}
}
