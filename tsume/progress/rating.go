package progress

import (
	"math"
	"slices"
)

// DayRating is a learner's rating at the end of a day.
type DayRating struct {
	Day    Day
	Rating int
}

// beginnersRating is that of someone who has just learnt the moves.
const beginnersRating = 400

// SetFirstRating has the rating start from another than a beginner's. The next Sync saves it.
func (s *Store) SetFirstRating(rating int) { s.add(&entry{FirstRating: &rating}) }

// HasFirstRating reports whether SetFirstRating has ever been called.
func (s *Store) HasFirstRating() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.firstRating != nil
}

// Rating returns the learner's level, on the scale of a problem's Difficulty.
func (s *Store) Rating() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	rating, _ := s.ratings()
	return rating
}

// ratings replays the first attempt at each built-in problem, by Elo's rule. Later
// attempts test memory, so they do not count. The first results weigh the most.
func (s *Store) ratings() (now int, byDay []DayRating) {
	var firsts []*entry
	for key, h := range s.histories {
		i := slices.IndexFunc(h.attempts, func(e *entry) bool { return e.Attempt.Outcome != queued })
		if i >= 0 && bundledByKey()[key] != nil {
			firsts = append(firsts, h.attempts[i])
		}
	}
	slices.SortFunc(firsts, compareEntries)
	rating := float64(beginnersRating)
	if s.firstRating != nil {
		rating = float64(*s.firstRating.FirstRating)
	}
	for n, e := range firsts {
		const least, leastStep, extraStep = 100, 24, 120
		expected := 1 / (1 + math.Pow(10, (float64(bundledByKey()[e.Position].Difficulty())-rating)/400))
		rating = max(least, rating+(leastStep+extraStep/(1+float64(n)/12))*(scores[e.Attempt.Outcome]-expected))
		if last := len(byDay) - 1; last < 0 || byDay[last].Day < e.Attempt.Day {
			byDay = append(byDay, DayRating{Day: e.Attempt.Day})
		}
		byDay[len(byDay)-1].Rating = int(math.Round(rating))
	}
	return int(math.Round(rating)), byDay
}

var scores = map[Outcome]float64{Solved: 1, Hinted: 0.4}
