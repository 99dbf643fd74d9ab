package practice

import (
	"math/rand/v2"
	"slices"
	"time"

	"tsugiban/board/clock"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// RushTime is how long a rush lasts.
const RushTime = 3 * time.Minute

// RushWarning is how much of it is left when the learner is warned.
const RushWarning = 30 * time.Second

// rush is the clock of a session in which as many problems as possible are solved in time.
type rush struct {
	timer  clock.Timer
	ticker job
	// nextAt is when the next problem comes, once the one in view has counted.
	nextAt time.Duration
}

// rushProblems returns more than anyone solves in a rush, each a little harder than the last.
// Every fourth is of another kind, if there is one as hard. Only the solver judges fast enough.
func rushProblems() (problems []*tsume.Problem) {
	const count, first, step, spread = 100, 300, 22, 120
	for i := range count {
		c := choice{difficulty: first + i*step + rand.IntN(spread), wanted: func(p *tsume.Problem) bool { return !slices.Contains(problems, p) }}
		var p *tsume.Problem
		if kind, isOther := map[int]tsume.Kind{3: tsume.MateOrNot, 7: tsume.Brinkmate}[i%8]; isOther {
			p = c.of(kind)
		}
		if p == nil {
			p = c.of(tsume.Mate)
		}
		problems = append(problems, p)
	}
	return problems
}

// TimeLeft returns the time that a rush still has. Any other session has no limit.
func (s *Session) TimeLeft() (left time.Duration, isLimited bool) {
	if s.rush == nil {
		return 0, false
	}
	return max(0, RushTime-s.rush.timer.Elapsed()), true
}

const tickInterval = 100 * time.Millisecond

func (s *Session) beginRush() {
	s.rush = &rush{ticker: job{run: s.host.Run, done: s.host.Ticked}}
	s.rush.ticker.after(tickInterval, s.tick)
}

func (s *Session) tick() {
	r := s.rush
	r.timer.Tick() // After a stall the rush goes on with the time that it had.
	switch {
	case r.timer.Elapsed() >= RushTime:
		s.finish()
		s.update()
	case s.recorded && r.timer.Elapsed() >= r.nextAt:
		s.Next()
	}
	if !s.finished {
		r.ticker.after(tickInterval, s.tick)
	}
}

// noteOutcome leaves a moment to see a mate, and a longer one to see why a check fails.
func (r *rush) noteOutcome(outcome progress.Outcome) {
	r.nextAt = r.timer.Elapsed() + 2*time.Second
	if outcome == progress.Solved {
		r.nextAt = r.timer.Elapsed() + 400*time.Millisecond
	}
}
