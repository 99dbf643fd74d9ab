package practice

import (
	"context"
	"errors"
	"slices"

	"tsugiban/board"
	"tsugiban/board/clock"
	"tsugiban/board/notation"
	"tsugiban/tsume/progress"
)

// ErrNoHelp is the answer to a request for help in a rush.
var ErrNoHelp = errors.New("a rush allows no hints or take-backs")

// Host is what a session needs of the program around it. All are called on the session's goroutine.
type Host struct {
	Run     Runner
	Options func() Options
	// Changed is called after any change, but Ticked if only a rush's time or the skipped exercises have changed.
	Changed, Ticked func()
	// Recorded is called when the progress has something new to save.
	Recorded func()
}

// Session runs a series of exercises of any kinds, and keeps the learner's progress
// up to date. It is for one goroutine.
type Session struct {
	learner *Learner
	host    Host
	series  Series
	env     environment
	// screening searches the user's own problems for those without a mate.
	screening job

	index int
	// furthest is the last exercise that has been shown, and passed holds those that were skipped on the way to this one.
	furthest int
	passed   []Exercise
	attempt  Attempt
	watch    clock.Stopwatch
	// recorded is set once the attempt's outcome has counted.
	recorded bool

	// lessonsLeft holds the lessons that were not done when the course was opened.
	lessonsLeft []int
	// rush is nil unless the series is one.
	rush     *rush
	summary  Summary
	finished bool
}

// Summary is how a session has gone so far.
type Summary struct {
	// Tally counts each exercise's first outcome.
	progress.Tally
	// Rating and BestRush are the learner's before the session.
	Rating, BestRush int
}

// Begin starts a series in which some exercise can be played. It calls none of the host's functions but Run and Recorded.
func (l *Learner) Begin(series Series, host Host) *Session {
	s := &Session{learner: l, host: host, series: series, furthest: -1, summary: Summary{Rating: l.Progress.Rating()}}
	s.env = environment{
		job: job{run: host.Run, done: s.update}, judge: l.Judge(), options: host.Options, continueLine: s.continueLine,
		replyPause: l.ReplyPause, linePause: l.LinePause,
	}
	switch series.Set {
	case Rush:
		s.beginRush()
	case Course:
		s.lessonsLeft = l.LessonsLeft()
	default:
	}
	if series.Set == Rush || series.Set == Course {
		s.env.options = func() Options { return Options{} }
	}
	s.goTo(series.Start(), series.Exercises)
	if series.Set.Path() != "" {
		s.screening = job{run: host.Run, done: host.Ticked}
		s.screenFrom(0)
	}
	return s
}

// Series returns the exercises as they are now: a failed one may have been added again.
func (s *Session) Series() *Series { return &s.series }

// Index returns the place in the series of the exercise that is being played.
func (s *Session) Index() int { return s.index }

// Exercise returns the one that is being played.
func (s *Session) Exercise() Exercise { return s.series.Exercises[s.index] }

// Attempt returns the play of that exercise. Going to an exercise makes a new one.
func (s *Session) Attempt() Attempt { return s.attempt }

// Passed returns the exercises that were skipped on the way to this one.
func (s *Session) Passed() []Exercise { return s.passed }

// Summary returns how the session has gone, and whether it has come to its end.
func (s *Session) Summary() (summary Summary, finished bool) { return s.summary, s.finished }

// Status is the attempt's, less what a rush does not allow.
func (s *Session) Status() Status {
	status := s.attempt.Status()
	if !s.AllowsHelp() {
		status.AcceptsMoves, status.NextHint = status.AcceptsMoves && !s.recorded, NoHint
	}
	return status
}

// AllowsHelp reports whether the learner may have hints, take moves back and choose an exercise.
func (s *Session) AllowsHelp() bool { return s.rush == nil }

// SetVisible tells whether the exercise is in view, since only then does time run.
func (s *Session) SetVisible(visible bool) {
	s.watch.Run(visible)
	if s.rush != nil {
		s.rush.timer.Run(visible)
	}
}

// Play refuses a move at once, or puts it on the board and has it judged.
func (s *Session) Play(m board.Move) error {
	if status := s.Status(); !status.AcceptsMoves && status.Ended {
		return &board.RefusedError{Reason: board.GameOver, Move: m}
	} else if !status.AcceptsMoves {
		return &board.RefusedError{Reason: board.NotYourTurn, Move: m}
	}
	if err := s.attempt.play(m); err != nil {
		return err
	}
	s.update()
	return nil
}

// PlayText is Play for a move in any notation.
func (s *Session) PlayText(text string) error {
	status := s.Status()
	p, last := status.Board()
	m, err := notation.Read(&p, text, last)
	if err != nil && status.AcceptsMoves {
		return err
	}
	return s.Play(m)
}

// Hint takes the next hint, if one is offered.
func (s *Session) Hint() error {
	return s.help(func() {
		if s.Status().NextHint != NoHint {
			s.attempt.hint()
		}
	})
}

// Answer says whether there is a mate, if that is the question.
func (s *Session) Answer(hasMate bool) {
	if a, is := s.attempt.(*MateOrNotAttempt); is && a.IsOpen() {
		a.answer(hasMate)
		s.update()
	}
}

// TryDefence goes back to a brinkmate that has been found, for the learner to play a defence.
func (s *Session) TryDefence() error {
	return s.help(func() {
		if a, is := s.attempt.(*BrinkmateAttempt); is && a.OffersDefence() {
			a.dropMate()
		}
	})
}

// TakeBack takes back the learner's last move with its reply.
func (s *Session) TakeBack() error { return s.help(s.attempt.takeBack) }

// Retry starts the exercise again.
func (s *Session) Retry() error { return s.help(s.attempt.retry) }

func (s *Session) help(action func()) error {
	if !s.AllowsHelp() {
		return ErrNoHelp
	}
	action()
	s.update()
	return nil
}

// Next goes on to the next exercise, or from the last one to the session's end.
func (s *Session) Next() {
	s.advance()
	s.update()
}

// Previous goes back to the exercise before, if there is one.
func (s *Session) Previous() {
	if previous := s.series.seek(s.index-1, -1); previous >= 0 && s.AllowsHelp() {
		s.goTo(previous, s.series.Exercises[previous+1:s.index])
		s.update()
	}
}

// GoTo goes to an exercise that can be played.
func (s *Session) GoTo(index int) {
	if s.AllowsHelp() {
		s.goTo(index, nil)
		s.update()
	}
}

// Stop counts the attempt as it stands, and ends all work in the background.
func (s *Session) Stop() {
	s.screening.stop()
	if s.rush != nil {
		s.rush.ticker.stop()
	}
	s.leave()
}

func (s *Session) advance() {
	s.leave() // A failure may add an exercise.
	if next := s.next(); next >= 0 {
		s.goTo(next, s.series.Exercises[s.index+1:next])
	} else {
		s.finish()
	}
}

// next returns the exercise to go on to, or -1. A course that was resumed passes over the lessons done before.
func (s *Session) next() int {
	if len(s.lessonsLeft) == 0 {
		return s.series.seek(s.index+1, 1)
	}
	if i, _ := slices.BinarySearch(s.lessonsLeft, s.index+1); i < len(s.lessonsLeft) {
		return s.lessonsLeft[i]
	}
	return -1
}

// finish leaves the learner's place at the series' start, or at the first lesson that is not done.
func (s *Session) finish() {
	s.Stop()
	s.finished = true
	first := s.series.seek(0, 1)
	if left := s.learner.LessonsLeft(); s.series.Set == Course && len(left) > 0 {
		first = left[0]
	}
	if first >= 0 {
		s.learner.mark(&s.series, first)
	}
	if s.rush != nil {
		s.summary.BestRush = s.learner.Progress.RecordRush(s.summary.Solved)
	}
	s.host.Recorded()
}

func (s *Session) leave() {
	if s.attempt != nil {
		s.env.stop()
		if s.AllowsHelp() {
			s.record()
		}
	}
}

func (s *Session) goTo(index int, between []Exercise) {
	s.leave()
	if index > s.furthest {
		s.furthest = index
		s.learner.adapt(&s.series, index)
	}
	s.index, s.passed, s.recorded, s.finished = index, skipped(between), false, false
	s.attempt = newAttempt(s.Exercise(), &s.env)
	s.watch.Set(0)
	s.learner.mark(&s.series, index)
	s.host.Recorded()
}

// update draws the consequences of a change in the attempt, and tells the host.
func (s *Session) update() {
	if !s.finished {
		s.skipIfUnsolvable()
		if s.attempt.Status().Answered || !s.AllowsHelp() {
			s.record()
		}
	}
	s.host.Changed()
}

// record counts the attempt's outcome, once. A rush keeps only its score, and a
// lesson only that it is done. After an exercise's end, the learner's place is the next one.
func (s *Session) record() {
	status, e := s.attempt.Status(), s.Exercise()
	if status.Outcome == "" || s.recorded {
		return
	}
	s.recorded = true
	if !slices.ContainsFunc(s.series.Exercises[:s.index], func(other Exercise) bool { return other.Problem == e.Problem }) {
		s.summary.Add(status.Outcome, s.watch.Elapsed())
	}
	switch {
	case s.rush != nil:
		s.rush.noteOutcome(status.Outcome)
		return
	case s.series.JoinsReviews && !Suits(e.Problem, s.summary.Rating) && s.learner.Progress.Standing(e.Problem).State == progress.Untouched:
		// A failure would bring it back.
	case e.Lesson == nil:
		s.learner.Progress.Record(e.Problem, status.Outcome, s.watch.Elapsed())
	case status.Answered:
		s.learner.finishLesson(e.Lesson)
		s.learner.mark(&s.series, s.index)
	}
	if status.Outcome == progress.Failed && s.series.repeatsFailures() {
		s.series.repeat(s.index)
	}
	if next := s.next(); next >= 0 && status.Answered {
		s.learner.mark(&s.series, next)
	}
	s.host.Recorded()
}

func (s *Session) continueLine() {
	if s.series.lineGoesOn(s.index) {
		s.advance()
	}
}

// screenFrom marks the problems that plainly have no mate, a batch at a time, while the learner plays.
func (s *Session) screenFrom(first int) {
	const batchSize = 50
	batch := slices.Clone(s.series.Exercises[first:min(first+batchSize, len(s.series.Exercises))])
	s.screening.start(func(ctx context.Context) func() {
		places := withoutMate(ctx, batch)
		return func() {
			for _, i := range places {
				s.series.Exercises[first+i].Err = ErrNoMate
			}
			if first+batchSize < len(s.series.Exercises) {
				s.screenFrom(first + batchSize)
			}
		}
	})
}

// skipIfUnsolvable goes on from a problem that has turned out to have no mate or no brinkmate,
// unless the learner has begun it or none follows.
func (s *Session) skipIfUnsolvable() {
	if a, is := s.attempt.(*MateAttempt); is && a.HasNoMate() {
		s.series.Exercises[s.index].Err = ErrNoMate
	} else if a, is := s.attempt.(*BrinkmateAttempt); is && a.HasNone {
		s.series.Exercises[s.index].Err = ErrNoBrinkmate
	} else {
		return
	}
	if next := s.series.seek(s.index, 1); next >= 0 && len(s.attempt.Status().Moves) == 0 {
		s.goTo(next, s.series.Exercises[s.index:next])
	}
}

// Viewer returns the side from which the learner sees the exercise.
func (s *Session) Viewer() board.Color {
	if p := s.Exercise().Problem; p.Kind() != GivenMoves {
		return p.Start().Turn()
	}
	return board.Black
}
