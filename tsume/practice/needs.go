package practice

import (
	"strings"

	"tsugiban/engine/coach"
	"tsugiban/engine/review/weakness"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// needs is how much the learner needs each kind and each theme: a share of failures in
// practice, plus a share of the mistakes in their games. The zero value prefers none.
type needs struct {
	kinds  map[tsume.Kind]float64
	themes map[tsume.Theme]float64
}

// trainedBy holds the kind of exercise that trains each sort of mistake. For any other it is tsume.BestMove.
var trainedBy = map[coach.Kind]tsume.Kind{
	coach.MissesMate: tsume.Mate, coach.MissesBrinkmate: tsume.Brinkmate, coach.MissesThreat: tsume.Brinkmate, coach.AllowsEscape: tsume.Brinkmate,
	coach.AllowsMate: tsume.MeetThreat, coach.AllowsBrinkmate: tsume.MeetThreat, coach.AllowsThreat: tsume.MeetThreat, coach.TooSlow: tsume.MateOrNot,
}

func needsOf(tries []progress.FirstTry, mistakes []weakness.Mistake) needs {
	kinds, themes := map[tsume.Kind]progress.Tally{}, map[tsume.Theme]progress.Tally{}
	for _, try := range tries {
		count(kinds, try.Problem.Kind(), try.Outcome)
		for _, theme := range try.Problem.Themes() {
			count(themes, theme, try.Outcome)
		}
	}
	l := needs{sharesFailed(kinds), sharesFailed(themes)}
	for _, m := range mistakes {
		share := 1 / float64(len(mistakes)+unseen)
		kind, known := trainedBy[m.Kind]
		if !known {
			kind = tsume.BestMove
		}
		l.kinds[kind] += share
		// A theme that is no technique is named as the coach's reason is, as in "misses_capture".
		_, theme, _ := strings.Cut(string(m.Kind), "_")
		l.themes[tsume.Theme(theme)] += share
	}
	return l
}

// unseen is added to every total, so that one failure does not count as a habit.
const unseen = 3

func count[K comparable](tallies map[K]progress.Tally, key K, outcome progress.Outcome) {
	tally := tallies[key]
	tally.Add(outcome, 0)
	tallies[key] = tally
}

func sharesFailed[K comparable](tallies map[K]progress.Tally) map[K]float64 {
	shares := map[K]float64{}
	for key, t := range tallies {
		shares[key] = float64(t.Attempts()-t.Solved) / float64(t.Attempts()+unseen)
	}
	return shares
}
