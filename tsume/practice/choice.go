package practice

import (
	"math/rand/v2"
	"slices"
	"sync"

	"tsugiban/tsume"
)

// byDifficulty holds the problems of each kind that Today and a rush choose from, the easiest first.
var byDifficulty = sync.OnceValue(func() map[tsume.Kind][]*tsume.Problem {
	byKind := map[tsume.Kind][]*tsume.Problem{tsume.Mate: slices.Clone(offered())}
	for _, kind := range tsume.ExerciseKinds() {
		byKind[kind] = tsume.Exercises(kind)
	}
	for _, problems := range byKind {
		slices.SortStableFunc(problems, func(a, b *tsume.Problem) int { return a.Difficulty() - b.Difficulty() })
	}
	return byKind
})

// near is the difference within which two difficulties are about the same.
const near = 250

// choice is the search for a problem of about some difficulty.
type choice struct {
	difficulty int
	wanted     func(*tsume.Problem) bool
	// bonus, if set, is how many points of difficulty nearer a problem counts.
	bonus func(*tsume.Problem) int
}

// of returns the best wanted problem of a kind, or nil. A mate may be of any difficulty if need
// be. Another kind may be easier, so that a strong learner still meets it, but never much harder.
func (c choice) of(kind tsume.Kind) (best *tsume.Problem) {
	const easiest, mostCompared = 600, 80
	all := byDifficulty()[kind]
	distance := func(i int) int { return max(all[i].Difficulty()-c.difficulty, c.difficulty-all[i].Difficulty()) }
	// The answer is drawn by lot, since problems of one difficulty tend to have the same.
	hasMate, compared, bestCost := rand.IntN(2) == 0, 0, 0
	above, _ := slices.BinarySearchFunc(all, c.difficulty, func(p *tsume.Problem, difficulty int) int { return p.Difficulty() - difficulty })
	for below := above - 1; (below >= 0 || above < len(all)) && compared < mostCompared; {
		i := below
		if below < 0 || above < len(all) && distance(above) < distance(below) {
			i, above = above, above+1
		} else {
			below--
		}
		if best != nil && (c.bonus == nil || distance(i) > near) || kind != tsume.Mate && distance(i) > easiest {
			break
		}
		isTooHard := kind != tsume.Mate && all[i].Difficulty() > c.difficulty+near
		if isTooHard || kind == tsume.MateOrNot && hasMate != (len(all[i].Solution()) > 0) || !c.wanted(all[i]) {
			continue
		}
		cost := distance(i)
		if c.bonus != nil {
			cost -= c.bonus(all[i])
		}
		if compared++; best == nil || cost < bestCost {
			best, bestCost = all[i], cost
		}
	}
	return best
}
