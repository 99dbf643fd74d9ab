package practice

import (
	"fmt"
	"slices"
	"strconv"

	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/app/internal/screen/practice/home"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/progress"
)

// sitting is one go at Today's problems, or at a repertoire.
type sitting struct {
	progress.Tally
	// rating is the learner's at the start, and furthest the last entry that has been shown.
	rating, furthest int
}

// noteInSitting counts a problem's first outcome, and has a failed one come again, twice at most.
func (s *problemPage) noteInSitting(outcome progress.Outcome) {
	const mostTries = 3
	same := func(e problemfiles.Entry) bool { return e.Problem == s.problem() }
	entries, t := s.series.Entries, s.sitting
	t.Time += s.clock.Elapsed()
	switch {
	case slices.ContainsFunc(entries[:s.index], same):
	case outcome == progress.Solved:
		t.Solved++
	case outcome == progress.Hinted:
		t.Hinted++
	default:
		t.Failed++
	}
	others := len(slices.DeleteFunc(slices.Clone(entries), same))
	if outcome == progress.Failed && len(entries)-others < mostTries && !slices.ContainsFunc(entries[s.index+1:], same) {
		s.series.Entries = slices.Insert(entries, s.placeToRepeat(), entries[s.index])
	}
}

// placeToRepeat is the end of the sitting or, for an opening, of the first line that ends a few positions on.
func (s *problemPage) placeToRepeat() int {
	const fewestBetween = 2
	if s.series.Entries[s.index].Card == nil {
		return len(s.series.Entries)
	}
	last := s.index + fewestBetween
	for s.lineGoesOn(last) {
		last++
	}
	return min(last+1, len(s.series.Entries))
}

func (s *problemPage) sittingSummary() home.Summary {
	t, now := s.sitting, s.host.Memory.Progress.Snapshot()
	summary := home.Summary{
		Title: words.Get("practice.today.done"), Text: words.Get("practice.today.clean"),
		Figures: []home.Figure{
			{Value: strconv.Itoa(t.Solved), Label: words.Get("progress.clean")},
			{Value: strconv.Itoa(t.Hinted), Label: words.Get("progress.hinted")},
			{Value: strconv.Itoa(t.Failed), Label: words.Get("progress.failed")},
			{Value: fmt.Sprintf("%d (%+d)", now.Rating, now.Rating-t.rating), Label: words.Get("progress.rating")},
			{Value: words.Get("progress.days", now.Streak), Label: words.Get("progress.streak")},
		},
		Next: learner.Today, NextTitle: words.Get("practice.today.more"),
	}
	if s.series.Set != learner.Today { // A drill does not move the rating.
		summary.Title, summary.Figures = words.Get("drill.done"), slices.Delete(summary.Figures, 3, 4)
		summary.Next, summary.NextTitle = learner.Repertoire, words.Get("drill.more")
	}
	if t.Attempts() == 0 {
		summary.Title, summary.Text = s.series.Title, words.Get("practice.today.skipped")
	} else if t.Failed > 0 {
		summary.Text = words.Get("practice.today.failed")
	}
	return summary
}
