package practice

import (
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// newEachDrill is how many positions a drill brings that were never tried.
const newEachDrill = 20

// openingCards returns each position once, though several repertoires may hold it.
func openingCards(all []*repertoire.Repertoire) (cards []*repertoire.Card) {
	seen := map[uint64]bool{}
	for _, r := range all {
		for _, c := range r.Cards {
			if key := c.Problem.Start().Key(); !seen[key] {
				seen[key], cards = true, append(cards, c)
			}
		}
	}
	return cards
}

// dueAnd returns the cards that are due and the first so many new ones, in their order.
func (l *Learner) dueAnd(fresh int, cards []*repertoire.Card) (chosen []*repertoire.Card) {
	today := l.Progress.Today()
	for _, c := range cards {
		switch standing := l.Progress.Standing(c.Problem); {
		case standing.IsDue(today):
			chosen = append(chosen, c)
		case standing.State == progress.Untouched && fresh > 0:
			chosen, fresh = append(chosen, c), fresh-1
		}
	}
	return chosen
}

// Drill returns the cards that are due and some new ones or, if there are neither, all.
func (l *Learner) Drill(cards []*repertoire.Card) []Exercise {
	if chosen := l.dueAnd(newEachDrill, cards); len(chosen) > 0 {
		return CardExercises(chosen)
	}
	return CardExercises(cards)
}

// CardExercises returns an exercise for each card.
func CardExercises(cards []*repertoire.Card) (exercises []Exercise) {
	for _, c := range cards {
		exercises = append(exercises, Exercise{Name: c.Repertoire.Name(), Problem: c.Problem, Card: c})
	}
	return exercises
}

// drillAll skips a repertoire that cannot be read, with the reason.
func (l *Learner) drillAll() (exercises []Exercise) {
	all := l.Repertoires()
	for _, r := range all {
		if r.Err != nil {
			exercises = append(exercises, Exercise{Name: r.Name(), Err: r.Err})
		}
	}
	return append(exercises, l.Drill(openingCards(all))...)
}

// CountKnown counts the cards that the learner knows, and those that are due.
func (l *Learner) CountKnown(cards []*repertoire.Card) (known, due int) {
	for _, c := range cards {
		if standing, today := l.Progress.Standing(c.Problem), l.Progress.Today(); standing.IsKnown(today) {
			known++
		} else if standing.IsDue(today) {
			due++
		}
	}
	return known, due
}
