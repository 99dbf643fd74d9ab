package background

import (
	"context"
	"slices"
	"testing"
	"time"

	"tsugiban/app/internal/background/backgroundtest"
)

func TestResultCrossesBackUnlessCancelled(t *testing.T) {
	for _, cancelled := range []bool{false, true} {
		queue, got := backgroundtest.NewQueue(), 0
		cancel := Run(queue.Dispatch, func(context.Context) int { return 7 }, func(n int) { got = n })
		arrived := queue.Next(t)
		if cancelled {
			cancel()
		}
		arrived()
		if (got == 7) == cancelled {
			t.Errorf("cancelled %v: got %d", cancelled, got)
		}
	}
}

func TestOnlyTheLatestProgressIsShown(t *testing.T) {
	queue, shown := backgroundtest.NewQueue(), []int{}
	ctx, cancel := context.WithCancel(t.Context())
	report := Latest(ctx, queue.Dispatch, func(n int) { shown = append(shown, n) })
	report(1)
	report(2)
	queue.Next(t)()
	report(3)
	cancel()
	queue.Next(t)()
	if !slices.Equal(shown, []int{2}) || len(queue) > 0 {
		t.Errorf("shown %v, and %d calls wait", shown, len(queue))
	}
}

func TestATickThatIsOnItsWayCanBeCancelled(t *testing.T) {
	queue, ticks := backgroundtest.NewQueue(), 0
	cancel := Every(queue.Dispatch, time.Millisecond, func() { ticks++ })
	queue.Until(t, func() bool { return ticks == 2 })
	third := queue.Next(t)
	cancel()
	third()
	if ticks != 2 {
		t.Errorf("%d ticks", ticks)
	}
}

func TestCallsAreDroppedOnceTheLoopHasEnded(t *testing.T) {
	loop, calls := &Loop{Do: func(f func()) { f() }}, 0
	loop.Dispatch(func() { calls++ })
	loop.End()
	loop.Dispatch(func() { calls++ })
	if calls != 1 {
		t.Errorf("%d calls", calls)
	}
}
