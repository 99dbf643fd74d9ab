package clock

import "time"

// Stopwatch adds up the time for which it runs. The zero value stands at 0.
type Stopwatch struct {
	total   time.Duration
	running bool
	since   time.Time
}

// Run starts or stops it.
func (w *Stopwatch) Run(running bool) {
	w.total, w.running, w.since = w.Elapsed(), running, time.Now()
}

// Set changes its time, and leaves it running or not.
func (w *Stopwatch) Set(elapsed time.Duration) { w.total, w.since = elapsed, time.Now() }

// Elapsed returns its time.
func (w *Stopwatch) Elapsed() time.Duration {
	if w.running {
		return w.total + time.Since(w.since)
	}
	return w.total
}
