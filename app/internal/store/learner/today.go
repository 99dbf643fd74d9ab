package learner

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// newEachDay is how many new problems follow the reviews.
const newEachDay = 10

var byDifficulty = sync.OnceValue(func() []*tsume.Problem {
	return slices.SortedStableFunc(slices.Values(offered()), func(a, b *tsume.Problem) int { return a.Difficulty() - b.Difficulty() })
})

// nearest returns the wanted problem whose difficulty is closest to a rating, or nil.
func nearest(rating int, wanted func(*tsume.Problem) bool) *tsume.Problem {
	all := byDifficulty()
	above, _ := slices.BinarySearchFunc(all, rating, func(p *tsume.Problem, rating int) int { return p.Difficulty() - rating })
	for below := above - 1; below >= 0 || above < len(all); {
		var p *tsume.Problem
		if below < 0 || above < len(all) && all[above].Difficulty()-rating < rating-all[below].Difficulty() {
			p, above = all[above], above+1
		} else {
			p, below = all[below], below-1
		}
		if wanted(p) {
			return p
		}
	}
	return nil
}

// newProblem returns an untried problem that the learner should solve about two times in three, or nil.
func (m *Memory) newProblem(taken []*tsume.Problem) *tsume.Problem {
	const margin = 130
	return nearest(m.Progress.Rating()-margin, func(p *tsume.Problem) bool {
		return !slices.Contains(taken, p) && m.Progress.Standing(p).State == progress.Untouched
	})
}

func (m *Memory) todaysEntries() []problemfiles.Entry {
	var fresh []*tsume.Problem
	for range newEachDay {
		if p := m.newProblem(fresh); p != nil {
			fresh = append(fresh, p)
		}
	}
	return slices.Concat(entriesOf(m.Progress.Reviews()), CardEntries(m.dueAnd(0, openingCards(m.Repertoires()))), entriesOf(fresh))
}

// Adapt chooses a new problem of Today again, by the learner's level as it is now.
func (m *Memory) Adapt(s *Series, i int) {
	if s.Set != Today || m.Progress.Standing(s.Entries[i].Problem).State != progress.Untouched {
		return
	}
	var taken []*tsume.Problem
	for _, entry := range s.Entries[:i] {
		taken = append(taken, entry.Problem)
	}
	// A later entry that this displaces takes its place, so that none comes twice.
	p := cmp.Or(m.newProblem(taken), s.Entries[i].Problem)
	if j := slices.IndexFunc(s.Entries, func(e problemfiles.Entry) bool { return e.Problem == p }); j > i {
		s.Entries[j] = s.Entries[i]
	}
	s.Entries[i].Problem = p
}

// rushProblems returns more than anyone solves in a rush, each a little harder than the last.
func rushProblems() (problems []*tsume.Problem) {
	const count, first, step, spread = 100, 300, 22, 120
	for i := range count {
		problems = append(problems, nearest(first+i*step+rand.IntN(spread), func(p *tsume.Problem) bool { return !slices.Contains(problems, p) }))
	}
	return problems
}
