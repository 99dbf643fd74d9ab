package practice

import (
	"cmp"
	"slices"
	"sync"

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
func (l *Learner) newProblem(taken []*tsume.Problem) *tsume.Problem {
	const margin = 130
	return nearest(l.Progress.Rating()-margin, func(p *tsume.Problem) bool {
		return !slices.Contains(taken, p) && l.Progress.Standing(p).State == progress.Untouched
	})
}

func (l *Learner) todaysExercises() []Exercise {
	var fresh []*tsume.Problem
	for range newEachDay {
		if p := l.newProblem(fresh); p != nil {
			fresh = append(fresh, p)
		}
	}
	return slices.Concat(exercisesOf(l.Progress.Reviews()), CardExercises(l.dueAnd(0, openingCards(l.withBegunStarters(l.Repertoires())))), exercisesOf(l.todaysMistakes()), exercisesOf(fresh))
}

// adapt chooses a new problem of Today again, by the learner's level as it is now.
func (l *Learner) adapt(s *Series, i int) {
	if s.Set != Today || s.Exercises[i].Problem.IsFromGame() || l.Progress.Standing(s.Exercises[i].Problem).State != progress.Untouched {
		return
	}
	var taken []*tsume.Problem
	for _, exercise := range s.Exercises[:i] {
		taken = append(taken, exercise.Problem)
	}
	// A later exercise that this displaces takes its place, so that none comes twice.
	p := cmp.Or(l.newProblem(taken), s.Exercises[i].Problem)
	if j := slices.IndexFunc(s.Exercises, func(e Exercise) bool { return e.Problem == p }); j > i {
		s.Exercises[j] = s.Exercises[i]
	}
	s.Exercises[i].Problem = p
}
