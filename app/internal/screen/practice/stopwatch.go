package practice

import "time"

// stopwatch adds up the time for which it runs. The zero value stands at 0.
type stopwatch struct {
	total   time.Duration
	running bool
	since   time.Time
}

func (w *stopwatch) run(running bool) {
	w.total, w.running, w.since = w.elapsed(), running, time.Now()
}

func (w *stopwatch) reset() { w.total, w.since = 0, time.Now() }

func (w *stopwatch) elapsed() time.Duration {
	if w.running {
		return w.total + time.Since(w.since)
	}
	return w.total
}
