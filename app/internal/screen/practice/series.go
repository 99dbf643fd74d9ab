package practice

import (
	"context"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// Begin starts a series whose first entry can be played, ending any other.
func (s *problemPage) Begin(series learner.Series) {
	s.stop()
	s.series, s.finished = series, false
	s.goTo(series.First, skipNotice(series.Skipped()))
	if series.Set.Path() != "" {
		s.screenProblems(0)
	}
}

// Playing returns the title of the series and the number of its problem; that
// is 0 if there is no series to go on with.
func (s *problemPage) Playing() (title string, number int) {
	if s.state == nil || s.finished {
		return "", 0
	}
	return s.series.Title, s.index + 1
}

// Next goes on to the next problem, and from the last one back to the choice.
func (s *problemPage) Next() {
	if next := s.series.Seek(s.index+1, 1); next >= 0 {
		s.goTo(next, skipNotice(s.series.Entries[s.index+1:next]))
		return
	}
	s.stop()
	s.finished = true
	if first := s.series.Seek(0, 1); first >= 0 {
		s.host.Memory.Mark(&s.series, first)
	}
	s.showHome()
}

// Previous goes back to the problem before, if there is one.
func (s *problemPage) Previous() {
	if previous := s.series.Seek(s.index-1, -1); previous >= 0 {
		s.goTo(previous, skipNotice(s.series.Entries[previous+1:s.index]))
	}
}

// stop remembers how the problem has gone, and ends every search.
func (s *problemPage) stop() {
	s.stopScreening()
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
	problem, memory := s.series.Entries[index].Problem, s.host.Memory
	s.index, s.notice, s.recorded, s.finished = index, notice, false, false
	if problem.Mistake() == board.NoMove {
		s.state = newProblemState(s.judge, problem, s.host.Data.Settings.Get, s.host.Dispatch, s.Refresh)
	} else {
		s.state = newMistakeState(problem, s.host.Dispatch, s.Refresh)
	}
	s.clock.Set(0)
	memory.Mark(&s.series, index)
	memory.Sync()
	s.Board.SetViewer(problem.Start().Turn())
	s.Refresh()
}

// remember records the problem's outcome, once. After its end, the learner's
// place is the next problem.
func (s *problemPage) remember() {
	outcome, memory := s.state.outcome(), s.host.Memory
	if outcome == "" || s.recorded {
		return
	}
	s.recorded = true
	memory.Progress.Record(s.problem(), outcome, s.clock.Elapsed())
	if next := s.series.Seek(s.index+1, 1); next >= 0 && s.state.isAnswered() {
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
