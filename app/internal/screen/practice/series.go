package practice

import (
	"context"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/words"
)

// Begin starts a series whose first entry can be played, ending any other.
func (s *Screen) Begin(series learner.Series) {
	s.Stop()
	s.series, s.finished = series, false
	s.goTo(series.First, skipNotice(series.Skipped()))
	if series.Set.Path() != "" {
		s.sift(0)
	}
}

// Playing returns the title of the series and the number of its problem; that
// is 0 if there is no series to go on with.
func (s *Screen) Playing() (title string, number int) {
	if s.session == nil || s.finished {
		return "", 0
	}
	return s.series.Title, s.index + 1
}

// Series returns the series, to begin at the open problem, if there is one to go on with.
func (s *Screen) Series() (series learner.Series, playing bool) {
	series = s.series
	if series.First = s.index; series.Set != "" {
		series.Title = series.Set.Title()
	}
	return series, s.session != nil && !s.finished
}

// Next goes on to the next problem, and from the last one back to the choice.
func (s *Screen) Next() {
	if next := s.series.Seek(s.index+1, 1); next >= 0 {
		s.goTo(next, skipNotice(s.series.Entries[s.index+1:next]))
		return
	}
	s.Stop()
	s.finished = true
	if first := s.series.Seek(0, 1); first >= 0 {
		s.host.Memory.Mark(&s.series, first)
	}
	s.host.Home()
}

// Previous goes back to the problem before, if there is one.
func (s *Screen) Previous() {
	if previous := s.series.Seek(s.index-1, -1); previous >= 0 {
		s.goTo(previous, skipNotice(s.series.Entries[previous+1:s.index]))
	}
}

// Stop remembers how the problem has gone, and ends every search.
func (s *Screen) Stop() {
	s.stopSifting()
	s.leave()
	s.Refresh()
}

func (s *Screen) leave() {
	if s.session != nil {
		s.closeReview()
		s.session.interrupt()
		s.remember()
	}
}

func (s *Screen) goTo(index int, notice string) {
	s.leave()
	problem, memory := s.series.Entries[index].Problem, s.host.Memory
	s.index, s.notice, s.recorded, s.finished = index, notice, false, false
	s.session = newSession(s.judge, problem, memory.Settings.Get, s.host.Dispatch, s.Refresh)
	s.clock.reset()
	memory.Mark(&s.series, index)
	memory.Sync()
	s.Board.SetViewer(problem.Start().Turn())
	s.Refresh()
}

// remember records the problem's outcome, once. After its end, the learner's
// place is the next problem.
func (s *Screen) remember() {
	outcome, memory := s.session.outcome(), s.host.Memory
	if outcome == "" || s.recorded {
		return
	}
	s.recorded = true
	memory.Progress.Record(s.session.problem, outcome, s.clock.elapsed())
	if next := s.series.Seek(s.index+1, 1); next >= 0 && s.session.solution != nil {
		memory.Mark(&s.series, next)
	}
	memory.Sync()
}

// sift marks the problems that plainly have no mate, a batch at a time, while
// the learner plays.
func (s *Screen) sift(first int) {
	const batchSize = 50
	batch := slices.Clone(s.series.Entries[first:min(first+batchSize, len(s.series.Entries))])
	s.stopSifting = background.Run(s.host.Dispatch, func(ctx context.Context) []int {
		return problemfiles.Hopeless(ctx, batch)
	}, func(places []int) {
		for _, i := range places {
			s.series.Entries[first+i].Err = problemfiles.ErrNoMate
		}
		if s.header.show(s); first+batchSize < len(s.series.Entries) {
			s.sift(first + batchSize)
		}
	})
}

// skipHopeless goes on from a problem that has turned out to have no mate,
// unless the learner has begun it or none follows.
func (s *Screen) skipHopeless() bool {
	if !s.session.hopeless() || s.finished {
		return false
	}
	s.series.Entries[s.index].Err = problemfiles.ErrNoMate
	next := s.series.Seek(s.index, 1)
	if next < 0 || len(s.session.moves()) > 0 {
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
