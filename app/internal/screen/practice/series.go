package practice

import (
	"context"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// Begin starts a series in which some entry can be played, ending any other.
func (s *problemPage) Begin(series learner.Series) {
	s.stop()
	s.series, s.finished, s.sitting, s.rush = series, false, nil, nil
	s.back = func() { showPage(s.host, homePage) }
	first := series.Start()
	switch {
	case series.Set == learner.Today, series.Entries[first].Card != nil:
		s.sitting = &sitting{rating: s.host.Memory.Progress.Rating(), furthest: -1}
	case series.Set == learner.Rush:
		s.beginRush()
	case series.Set == learner.Course:
		s.lessonsLeft = s.host.Memory.LessonsLeft()
	}
	s.goTo(first, skipNotice(series.Skipped()))
	if series.Set.Path() != "" {
		s.screenProblems(0)
	}
}

// Playing returns the title of the series and the number of its problem; that
// is 0 if there is no series to go on with.
func (s *problemPage) Playing() (title string, number int) {
	if s.state == nil || s.finished || s.rush != nil {
		return "", 0
	}
	return s.series.Title, s.index + 1
}

// Next goes on to the next problem, and from the last one to a summary or back to the choice.
func (s *problemPage) Next() {
	s.leave() // A failure may add a problem.
	if next := s.next(); next >= 0 {
		passed := learner.Series{Entries: s.series.Entries[s.index+1 : next]}
		s.goTo(next, skipNotice(passed.Skipped()))
		return
	}
	s.stop()
	s.finished = true
	if first := s.series.Seek(0, 1); first >= 0 {
		s.host.Memory.Mark(&s.series, first)
	}
	switch {
	case s.sitting != nil:
		s.ended(s.sittingSummary())
	case s.rush != nil:
		s.endRush()
	case s.lesson() != nil:
		s.endCourse()
	default:
		s.back()
	}
}

// next returns the entry to go on to, or -1. A course that was resumed passes over the lessons done before.
func (s *problemPage) next() int {
	if s.lesson() == nil || len(s.lessonsLeft) == 0 {
		return s.series.Seek(s.index+1, 1)
	}
	if i, _ := slices.BinarySearch(s.lessonsLeft, s.index+1); i < len(s.lessonsLeft) {
		return s.lessonsLeft[i]
	}
	return -1
}

// Previous goes back to the problem before, if there is one.
func (s *problemPage) Previous() {
	if previous := s.series.Seek(s.index-1, -1); previous >= 0 && s.rush == nil {
		s.goTo(previous, skipNotice(s.series.Entries[previous+1:s.index]))
	}
}

// stop remembers how the problem has gone, and ends every search.
func (s *problemPage) stop() {
	s.stopScreening()
	if s.rush != nil {
		s.rush.stopTicking()
	}
	s.leave()
}

func (s *problemPage) leave() {
	if s.state != nil {
		s.closeReview()
		s.state.interrupt()
		s.remember()
	}
}

func (s *problemPage) goTo(index int, notice string) {
	s.leave()
	memory := s.host.Memory
	if s.sitting != nil && index > s.sitting.furthest {
		s.sitting.furthest = index
		memory.Adapt(&s.series, index)
	}
	s.index, s.viewed, s.notice, s.recorded, s.finished = index, 0, notice, false, false
	s.state = s.newExercise()
	s.clock.Set(0)
	memory.Mark(&s.series, index)
	memory.Sync()
	s.Board.SetViewer(s.problem().Start().Turn())
	if s.lesson() != nil {
		s.Board.SetViewer(board.Black)
	}
	s.Refresh()
}

func (s *problemPage) newExercise() exercise {
	settings := s.host.Data.Settings.Get
	switch l := s.lesson(); {
	case l != nil && !l.IsMate:
		return newLessonState(l, s.host.Dispatch, s.Refresh)
	case s.series.Entries[s.index].Card != nil:
		var goOn func()
		if s.lineGoesOn(s.index) {
			goOn = s.Next
		}
		return newOpeningState(s.series.Entries[s.index].Card, s.host.Dispatch, s.Refresh, goOn)
	case s.problem().Mistake() != board.NoMove:
		return newMistakeState(s.problem(), s.host.Dispatch, s.Refresh)
	case s.rush != nil:
		s.rush.isScored = false
		fallthrough
	case l != nil:
		settings = func() store.Settings { return store.Settings{} }
	}
	return newProblemState(s.judge, s.problem(), settings, s.host.Dispatch, s.Refresh)
}

// lineGoesOn reports whether the entry after a card is the next position of its line.
func (s *problemPage) lineGoesOn(i int) bool {
	entries := s.series.Entries
	return i+1 < len(entries) && entries[i+1].Card.Follows(entries[i].Card)
}

// remember records the problem's outcome, once, unless it is part of a rush. Of a lesson, only that it is done counts.
// After its end, the learner's place is the next problem.
func (s *problemPage) remember() {
	outcome, memory := s.state.outcome(), s.host.Memory
	if outcome == "" || s.recorded || s.rush != nil {
		return
	}
	s.recorded = true
	if l := s.lesson(); l == nil {
		memory.Progress.Record(s.problem(), outcome, s.clock.Elapsed())
	} else if s.state.isAnswered() {
		memory.FinishLesson(l)
		memory.Mark(&s.series, s.index)
	}
	if s.sitting != nil {
		s.noteInSitting(outcome)
	}
	if next := s.next(); next >= 0 && s.state.isAnswered() {
		memory.Mark(&s.series, next)
	}
	memory.Sync()
}

// screenProblems marks the problems that plainly have no mate, a batch at a time, while
// the learner plays.
func (s *problemPage) screenProblems(first int) {
	const batchSize = 50
	batch := slices.Clone(s.series.Entries[first:min(first+batchSize, len(s.series.Entries))])
	s.stopScreening = background.Run(s.host.Dispatch, func(ctx context.Context) []int {
		return problemfiles.WithoutMate(ctx, batch)
	}, func(places []int) {
		for _, i := range places {
			s.series.Entries[first+i].Err = problemfiles.ErrNoMate
		}
		s.header.show(s)
		if first+batchSize < len(s.series.Entries) {
			s.screenProblems(first + batchSize)
		}
	})
}

// skipIfNoMate goes on from a problem that has turned out to have no mate,
// unless the learner has begun it or none follows.
func (s *problemPage) skipIfNoMate() bool {
	mate, isMate := s.state.(*problemState)
	if !isMate || !mate.hasNoMate() || s.finished {
		return false
	}
	s.series.Entries[s.index].Err = problemfiles.ErrNoMate
	next := s.series.Seek(s.index, 1)
	if next < 0 || len(mate.moves()) > 0 {
		return false
	}
	s.goTo(next, skipNotice(s.series.Entries[s.index:next]))
	return true
}

func skipNotice(skipped []problemfiles.Entry) string {
	switch len(skipped) {
	case 0:
		return ""
	case 1:
		return words.Sentences(words.Get("practice.skipped.single", skipped[0].Name), words.Error(skipped[0].Err))
	}
	return words.Get("practice.skipped.several", skipped[0].Name, len(skipped)-1)
}
