package practice

import (
	"math"
	"strconv"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/screen/practice/home"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/words"
	"tsugiban/board/clock"
	"tsugiban/tsume/progress"
)

const rushTime = 3 * time.Minute

// rush is as many problems as can be solved in time. Only its score is remembered.
type rush struct {
	clock          clock.Timer
	solved, missed int
	// isScored is set once the problem in view has counted, and nextAt is when the next one comes.
	isScored    bool
	nextAt      time.Duration
	stopTicking func()
}

func (r *rush) status() string {
	return words.Get("practice.rush.status", words.Clock(int(math.Ceil((rushTime - r.clock.Elapsed()).Seconds()))), r.solved)
}

func (s *problemPage) beginRush() {
	s.rush = &rush{stopTicking: background.Every(s.host.Dispatch, 100*time.Millisecond, s.tickRush)}
	s.back = func() {
		s.stop()
		showPage(s.host, homePage)
	}
}

func (s *problemPage) tickRush() {
	s.rush.clock.Tick() // After a stall the rush goes on with the time that it had.
	switch r := s.rush; {
	case r.clock.Elapsed() >= rushTime:
		s.endRush()
	case r.isScored && r.clock.Elapsed() >= r.nextAt:
		s.Next()
	default:
		s.header.place.SetLabel(r.status())
	}
}

// scoreRush counts a mate or the first wrong check, and leaves a moment to see it.
func (s *problemPage) scoreRush() {
	r := s.rush
	switch outcome := s.state.outcome(); {
	case r.isScored:
	case outcome == progress.Solved:
		r.solved, r.isScored, r.nextAt = r.solved+1, true, r.clock.Elapsed()+400*time.Millisecond
	case outcome == progress.Failed:
		r.missed, r.isScored, r.nextAt = r.missed+1, true, r.clock.Elapsed()+2*time.Second
	}
}

func (s *problemPage) endRush() {
	s.stop()
	r, memory := s.rush, s.host.Memory
	best := memory.Progress.RecordRush(r.solved)
	memory.Sync()
	title := "practice.rush.over"
	if r.solved > best {
		title = "practice.rush.record"
	}
	s.ended(home.Summary{
		Title: words.Get(title), Text: words.Get("practice.rush.uncounted"),
		Figures: []home.Figure{
			{Value: strconv.Itoa(r.solved), Label: words.Get("progress.solved")},
			{Value: strconv.Itoa(r.missed), Label: words.Get("progress.failed")},
			{Value: strconv.Itoa(max(best, r.solved)), Label: words.Get("practice.rush.best")},
		},
		Next: learner.Rush, NextTitle: words.Get("practice.rush.again"),
	})
}
