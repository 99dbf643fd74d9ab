package progress

import (
	"time"

	"tsugiban/tsume"
)

// Outcome is how an attempt ended.
type Outcome string

// The outcomes.
const (
	Solved Outcome = "solved" // with no mistake and no hint
	Hinted Outcome = "hinted" // with a hint, but no mistake
	Failed Outcome = "failed" // a wrong check, or the answer was shown
	// queued is no attempt: the learner has asked for the problem to be reviewed.
	queued Outcome = "queued"
)

// Tally counts attempts by their outcome, and the time they took.
type Tally struct {
	Solved, Hinted, Failed int
	Time                   time.Duration
}

// Attempts returns the number of attempts.
func (t Tally) Attempts() int { return t.Solved + t.Hinted + t.Failed }

// Add counts an attempt.
func (t *Tally) Add(outcome Outcome, took time.Duration) {
	t.Time += took
	switch outcome {
	case Solved:
		t.Solved++
	case Hinted:
		t.Hinted++
	case Failed:
		t.Failed++
	case queued:
	}
}

// State is where a learner stands with a problem.
type State int

// The states.
const (
	Untouched State = iota
	Clean           // solved without help, and not waiting for a review
	WithHints       // only ever solved with hints
	ToReview        // failed or queued, and not yet through its reviews
)

// reviewIntervals holds the days before each review of a failed problem.
var reviewIntervals = [...]Day{1, 3, 7, 21}

// Standing sums up all the attempts at one problem.
type Standing struct {
	Tally
	State State
	// Due is the day of the next review, if the state is ToReview.
	Due Day
	// Latest is the time taken by the latest attempt that was Solved.
	Latest time.Duration
	passed int // reviews since the last failure
}

// IsDue reports whether a review is waiting on a day.
func (s Standing) IsDue(today Day) bool { return s.State == ToReview && s.Due <= today }

// IsKnown reports whether the latest review was passed, and the next is not yet due.
func (s Standing) IsKnown(today Day) bool {
	return s.State == Clean || s.passed > 0 && !s.IsDue(today)
}

// advance applies the next attempt. A success before the review is due does not count
// as a review, since the learner still remembers the answer.
func (s *Standing) advance(a *attempt) {
	s.Add(a.Outcome, a.took())
	// An opening is there to be remembered, so it is reviewed even if it was right at once.
	if a.Kind == tsume.Opening && s.State == Untouched {
		s.State, s.Due = ToReview, a.Day
	}
	if a.Outcome == Solved {
		s.Latest = a.took()
	}
	switch {
	case a.Outcome == Failed:
		s.State, s.passed, s.Due = ToReview, 0, a.Day+reviewIntervals[0]
	case a.Outcome == queued:
		s.State, s.passed, s.Due = ToReview, 0, a.Day
	case s.IsDue(a.Day):
		if a.Outcome == Solved {
			s.passed++
		}
		if s.passed < len(reviewIntervals) {
			s.Due = a.Day + reviewIntervals[s.passed]
		} else {
			s.State, s.Due = Clean, 0
		}
	case s.State == ToReview:
	case a.Outcome == Solved:
		s.State = Clean
	case s.State == Untouched:
		s.State = WithHints
	}
}
