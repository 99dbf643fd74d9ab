// Package clock keeps time in a game or an attempt.
package clock

import (
	"fmt"
	"time"
)

// Control is a time control, in seconds. The zero value is no clock.
type Control struct {
	Main int `json:"main,omitempty"`
	// Byoyomi is for each move once the main time has gone, and Increment is added after each move.
	Byoyomi   int `json:"byoyomi,omitempty"`
	Increment int `json:"increment,omitempty"`
}

// IsNone reports whether there is no clock.
func (c Control) IsNone() bool { return c == Control{} }

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

// Left returns a player's main time after moves that took so long.
func (c Control) Left(spent []time.Duration) time.Duration {
	left := seconds(c.Main)
	for _, t := range spent {
		left = max(0, left-t) + seconds(c.Increment)
	}
	return left
}

// Allowed returns how long a move may take with so much main time left.
func (c Control) Allowed(left time.Duration) time.Duration { return left + seconds(c.Byoyomi) }

// Shown returns what a clock reads some way into a move: the main time while there is any, and then the byoyomi.
func (c Control) Shown(left, elapsed time.Duration) time.Duration {
	if elapsed < left {
		return left - elapsed
	}
	return max(0, c.Allowed(left)-elapsed)
}

// Budget returns how long an engine should think, with time in hand for a slow answer.
func (c Control) Budget(left time.Duration) time.Duration {
	const movesToGo, longest, reserve, least = 40, 15 * time.Second, 1500 * time.Millisecond, 50 * time.Millisecond
	return max(least, min(left/movesToGo+seconds(c.Byoyomi+c.Increment)/2, longest, c.Allowed(left)-reserve))
}

// Header returns the control as the value of a record's 持ち時間, or "".
func (c Control) Header() string {
	main := fmt.Sprintf("%d分", c.Main/60)
	switch {
	case c.IsNone():
		return ""
	case c.Byoyomi > 0:
		return fmt.Sprintf("%s+%d秒", main, c.Byoyomi)
	case c.Increment > 0:
		return fmt.Sprintf("%s（1手ごとに%d秒加算）", main, c.Increment)
	}
	return main + "切れ負け"
}
