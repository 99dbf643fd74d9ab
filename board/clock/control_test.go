package clock

import (
	"testing"
	"time"
)

func TestControls(t *testing.T) {
	const s = time.Second
	for _, c := range []struct {
		control Control
		spent   []time.Duration
		// Shown is ten seconds into the next move.
		allowed, shown time.Duration
		header         string
	}{
		{Control{Main: 60}, []time.Duration{20 * s, 5 * s}, 35 * s, 25 * s, "1分切れ負け"},
		{Control{Main: 60}, []time.Duration{55 * s}, 5 * s, 0, "1分切れ負け"},
		{Control{Main: 60, Byoyomi: 30}, []time.Duration{40 * s}, 50 * s, 10 * s, "1分+30秒"},
		{Control{Main: 60, Byoyomi: 30}, []time.Duration{56 * s}, 34 * s, 24 * s, "1分+30秒"},
		{Control{Main: 60, Byoyomi: 30}, []time.Duration{85 * s, 29 * s}, 30 * s, 20 * s, "1分+30秒"},
		{Control{Main: 60, Increment: 5}, []time.Duration{20 * s, 0}, 50 * s, 40 * s, "1分（1手ごとに5秒加算）"},
	} {
		left := c.control.Left(c.spent)
		allowed, shown, budget := c.control.Allowed(left), c.control.Shown(left, 10*s), c.control.Budget(left)
		if allowed != c.allowed || shown != c.shown || c.control.Header() != c.header || budget <= 0 || budget+s >= allowed {
			t.Errorf("%+v after %v: %v allowed, %v shown, a budget of %v", c.control, c.spent, allowed, shown, budget)
		}
	}
}
