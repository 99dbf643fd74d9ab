package practice

import (
	"cmp"
	"maps"
	"slices"

	"tsugiban/engine/review/weakness"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// newEachDay is how many new problems follow the reviews.
const newEachDay = 10

// margin is how far below the rating a new problem is, so that the learner solves about two in three.
const margin = 130

// usualShares holds each kind's share of the new problems, for a learner who needs none more than another.
var usualShares = map[tsume.Kind]float64{tsume.Mate: 3, tsume.BestMove: 2.9, tsume.Brinkmate: 1.6, tsume.MeetThreat: 1.5, tsume.MateOrNot: 1.2}

// newProblem returns an untried problem of a kind at the learner's level, or nil.
// It prefers the themes that they need and, but for mates, those that are not yet taken.
func (l *Learner) newProblem(kind tsume.Kind, need needs, taken []*tsume.Problem) *tsume.Problem {
	const forNeed, forRepeat = 400, 100
	return choice{
		difficulty: l.Progress.Rating() - margin,
		wanted: func(p *tsume.Problem) bool {
			return !slices.Contains(taken, p) && l.Progress.Standing(p).State == progress.Untouched
		},
		bonus: func(p *tsume.Problem) (points int) {
			for _, theme := range p.Themes() {
				points = max(points, int(forNeed*need.themes[theme]))
			}
			for _, other := range taken {
				if kind != tsume.Mate && other.Kind() == kind && slices.Equal(other.Themes(), p.Themes()) {
					points -= forRepeat
				}
			}
			return points
		},
	}.of(kind)
}

// newProblems shares the places out among the kinds that have problems at the learner's level.
// One that has only easier problems gets a single place.
func (l *Learner) newProblems(need needs) (fresh []*tsume.Problem) {
	kinds, counts := slices.Sorted(maps.Keys(usualShares)), map[tsume.Kind]float64{}
	easy := l.Progress.Rating() - margin - near
	claim := func(k tsume.Kind) float64 { return usualShares[k] * (1 + 2*need.kinds[k]) / (counts[k] + 0.5) }
	for len(fresh) < newEachDay && len(kinds) > 0 {
		kind := slices.MaxFunc(kinds, func(a, b tsume.Kind) int { return cmp.Compare(claim(a), claim(b)) })
		p := l.newProblem(kind, need, fresh)
		if p != nil && (kind == tsume.Mate || counts[kind] == 0 || p.Difficulty() >= easy) {
			fresh, counts[kind] = append(fresh, p), counts[kind]+1
		} else {
			kinds = slices.DeleteFunc(kinds, func(k tsume.Kind) bool { return k == kind })
		}
	}
	return fresh
}

func (l *Learner) today() Series {
	const recentTries = 100
	var mistakes []weakness.Mistake
	if l.Mistakes != nil {
		mistakes = l.Mistakes()
	}
	need := needsOf(l.Progress.FirstTries(recentTries), mistakes)
	return Series{Set: Today, needs: need, Exercises: slices.Concat(
		exercisesOf(l.Progress.Reviews()), CardExercises(l.dueAnd(0, openingCards(l.withBegunStarters(l.Repertoires())))),
		exercisesOf(l.todaysMistakes(mistakes)), exercisesOf(l.newProblems(need)))}
}

// adapt chooses a new problem of Today again, of the same kind, by the learner's level as it is now.
func (l *Learner) adapt(s *Series, i int) {
	planned := s.Exercises[i].Problem
	if s.Set != Today || planned.ID() == "" || l.Progress.Standing(planned).State != progress.Untouched {
		return
	}
	var taken []*tsume.Problem
	for _, exercise := range s.Exercises[:i] {
		taken = append(taken, exercise.Problem)
	}
	// A later exercise that this displaces takes its place, so that none comes twice.
	p := cmp.Or(l.newProblem(planned.Kind(), s.needs, taken), planned)
	if j := slices.IndexFunc(s.Exercises, func(e Exercise) bool { return e.Problem == p }); j > i {
		s.Exercises[j] = s.Exercises[i]
	}
	s.Exercises[i].Problem = p
}
