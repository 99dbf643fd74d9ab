package progress

import (
	"maps"
	"slices"
	"time"

	"tsugiban/tsume"
)

// Snapshot is the totals at one moment, in which openings count only for the days. It shares nothing with the store.
type Snapshot struct {
	Today Day
	// Lengths holds the composed problems that are offered or have been met, in the order of tsume.Lengths.
	Lengths []Group
	// Own holds the other problems that have been attempted or queued.
	Own Group
	// Days holds every day with an attempt.
	Days map[Day]Tally
	// Streak counts the days of practice in a row, up to today or yesterday.
	Streak int
	// Due counts the reviews due today, overdue ones included.
	Due int
	// Typical is the median of Standing.Latest over all problems ever Solved, or 0.
	Typical time.Duration
	// Rating is the learner's now, and Ratings holds it at the end of each day on which it moved.
	Rating  int
	Ratings []DayRating
	// BestRush is the most problems solved in a rush.
	BestRush int
}

// Group counts problems by their state.
type Group struct {
	Length                     int // 0 for the learner's own problems
	Total                      int
	Clean, WithHints, ToReview int
	Typical                    time.Duration // as in Snapshot
}

// Untouched returns the number of problems never attempted.
func (g Group) Untouched() int { return g.Total - g.Clean - g.WithHints - g.ToReview }

// Snapshot returns the totals. Its cost grows with the problems attempted, not
// with the attempts.
func (s *Store) Snapshot() Snapshot {
	snapshot := Snapshot{Today: s.Today()}
	byLength, totals := map[int][]*Standing{}, map[int]int{}
	s.mu.Lock()
	defer s.mu.Unlock()
	var all []*Standing
	for _, h := range s.histories {
		if h.problem.Kind() == tsume.Opening {
			continue
		}
		length := 0
		if p := h.attempts[0].bundled(); p != nil && p.Kind() == tsume.Mate && !p.Start().HasBothKings() {
			length = len(p.Solution())
			if !p.Offered() {
				totals[length]++
			}
		}
		all, byLength[length] = append(all, &h.standing), append(byLength[length], &h.standing)
		if h.standing.IsDue(snapshot.Today) {
			snapshot.Due++
		}
	}
	for _, p := range tsume.Bundled(0) {
		if p.Offered() {
			totals[len(p.Solution())]++
		}
	}
	snapshot.Rating, snapshot.Ratings = s.ratings()
	snapshot.BestRush = s.bestRush
	for _, length := range tsume.Lengths() {
		snapshot.Lengths = append(snapshot.Lengths, groupOf(length, totals[length], byLength[length]))
	}
	snapshot.Own, snapshot.Typical = groupOf(0, len(byLength[0]), byLength[0]), medianTime(all)
	snapshot.Days, snapshot.Streak = maps.Clone(s.days), streak(s.days, snapshot.Today)
	return snapshot
}

func groupOf(length, total int, standings []*Standing) Group {
	var count [ToReview + 1]int
	for _, s := range standings {
		count[s.State]++
	}
	return Group{
		Length: length, Total: total, Typical: medianTime(standings),
		Clean: count[Clean], WithHints: count[WithHints], ToReview: count[ToReview],
	}
}

func medianTime(standings []*Standing) time.Duration {
	var times []time.Duration
	for _, s := range standings {
		if s.Solved > 0 {
			times = append(times, s.Latest)
		}
	}
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return (times[(len(times)-1)/2] + times[len(times)/2]) / 2
}

func streak(days map[Day]Tally, last Day) (n int) {
	if days[last].Attempts() == 0 {
		last--
	}
	for days[last-Day(n)].Attempts() > 0 {
		n++
	}
	return n
}
