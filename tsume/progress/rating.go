package progress

import (
	"math"
	"slices"

	"tsugiban/tsume"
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

// FirstTry is how the first attempt at a built-in problem went.
type FirstTry struct {
	Problem *tsume.Problem
	Outcome Outcome
}

// FirstTries returns the latest so many.
func (s *Store) FirstTries(most int) (tries []FirstTry) {
	s.mu.Lock()
	defer s.mu.Unlock()
	firsts := s.firsts()
	for _, e := range firsts[max(0, len(firsts)-most):] {
		tries = append(tries, FirstTry{e.bundled(), e.Attempt.Outcome})
	}
	return tries
}

// firsts returns the first attempt at each built-in problem, in order.
func (s *Store) firsts() (firsts []*entry) {
	for _, h := range s.histories {
		i := slices.IndexFunc(h.attempts, func(e *entry) bool { return e.Attempt.Outcome != queued })
		if i >= 0 && h.attempts[i].bundled() != nil {
			firsts = append(firsts, h.attempts[i])
		}
	}
	slices.SortFunc(firsts, compareEntries)
	return firsts
}

// ratings replays the first attempts by Elo's rule. Later attempts test
// memory, so they do not count. The first results weigh the most.
func (s *Store) ratings() (now int, byDay []DayRating) {
	rating := float64(beginnersRating)
	if s.firstRating != nil {
		rating = float64(*s.firstRating.FirstRating)
	}
	for n, e := range s.firsts() {
		const least, leastStep, extraStep = 100, 24, 120
		expected := 1 / (1 + math.Pow(10, (float64(e.bundled().Difficulty())-rating)/400))
		rating = max(least, rating+(leastStep+extraStep/(1+float64(n)/12))*(scores[e.Attempt.Outcome]-expected))
		if last := len(byDay) - 1; last < 0 || byDay[last].Day < e.Attempt.Day {
			byDay = append(byDay, DayRating{Day: e.Attempt.Day})
		}
		byDay[len(byDay)-1].Rating = int(math.Round(rating))
	}
	return int(math.Round(rating)), byDay
}

var scores = map[Outcome]float64{Solved: 1, Hinted: 0.4}
