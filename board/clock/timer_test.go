package clock

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestATimerLeavesOutAStall(t *testing.T) {
	const tick = 100 * time.Millisecond
	for _, c := range []struct {
		gap, counted     time.Duration
		running, stalled bool
	}{{tick, tick, true, false}, {1500 * time.Millisecond, mostPerTick, true, false}, {time.Hour, 0, true, true}, {time.Hour, 0, false, false}} {
		synctest.Test(t, func(t *testing.T) {
			var timer Timer
			timer.Run(true)
			time.Sleep(tick)
			timer.Run(c.running)
			time.Sleep(c.gap)
			timer.Run(false) // A move may be handled before the next tick.
			if timer.Elapsed() != tick+c.counted || timer.Tick() != c.stalled || timer.Tick() {
				t.Errorf("%+v: got %+v", c, timer)
			}
		})
	}
}
