package clock

import "time"

const (
	// mostPerTick is the most that a late tick costs the player.
	mostPerTick = 500 * time.Millisecond
	// stall is the gap between ticks from which the program is taken to have stood still.
	stall = 2 * time.Second
)

// Timer is a stopwatch for time that a player can run out of. It must be ticked
// several times a second, and leaves out any time in which the program stood
// still, as it does under a closed lid. The zero value stands at 0.
type Timer struct {
	total            time.Duration
	running, stalled bool
	lastTick         time.Time
}

// Run starts or stops it.
func (t *Timer) Run(running bool) {
	t.advance()
	t.running = running
}

// Set changes its time, and leaves it running or not.
func (t *Timer) Set(elapsed time.Duration) {
	t.advance()
	t.total = elapsed
}

// Elapsed returns its time.
func (t *Timer) Elapsed() time.Duration {
	t.advance()
	return t.total
}

// Tick reports whether the program has stood still, with the timer running, since the last Tick.
func (t *Timer) Tick() (stalled bool) {
	t.advance()
	stalled, t.stalled = t.stalled, false
	return stalled
}

func (t *Timer) advance() {
	now := time.Now()
	// On Linux and macOS only the wall clock goes on while the computer sleeps.
	switch gap, wallGap := now.Sub(t.lastTick), now.Round(0).Sub(t.lastTick); {
	case !t.running:
	case max(gap, wallGap) >= stall:
		t.stalled = true
	default:
		t.total += min(gap, mostPerTick)
	}
	t.lastTick = now
}
