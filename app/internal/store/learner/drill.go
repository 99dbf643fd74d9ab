package learner

import (
	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/board"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// newEachDrill is how many positions a drill brings that were never tried.
const newEachDrill = 20

// Repertoires reads the user's repertoires from their files. It is slow.
func (m *Memory) Repertoires() (all []*repertoire.Repertoire) {
	for _, r := range m.data.Openings.Get().Repertoires {
		all = append(all, repertoire.Read(string(r.Path), min(r.Side, board.White)))
	}
	return all
}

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
func (m *Memory) dueAnd(fresh int, cards []*repertoire.Card) (chosen []*repertoire.Card) {
	today := m.Progress.Today()
	for _, c := range cards {
		switch standing := m.Progress.Standing(c.Problem); {
		case standing.IsDue(today):
			chosen = append(chosen, c)
		case standing.State == progress.Untouched && fresh > 0:
			chosen, fresh = append(chosen, c), fresh-1
		}
	}
	return chosen
}

// Drill returns the cards that are due and some new ones or, if there are neither, all.
func (m *Memory) Drill(cards []*repertoire.Card) []problemfiles.Entry {
	if chosen := m.dueAnd(newEachDrill, cards); len(chosen) > 0 {
		return CardEntries(chosen)
	}
	return CardEntries(cards)
}

// CardEntries returns an entry for each card.
func CardEntries(cards []*repertoire.Card) (entries []problemfiles.Entry) {
	for _, c := range cards {
		entries = append(entries, problemfiles.Entry{Name: c.Repertoire.Name(), Problem: c.Problem, Card: c})
	}
	return entries
}

// drillAll skips a repertoire that cannot be read, with the reason.
func (m *Memory) drillAll() (entries []problemfiles.Entry) {
	all := m.Repertoires()
	for _, r := range all {
		if r.Err != nil {
			entries = append(entries, problemfiles.Entry{Name: r.Name(), Err: r.Err})
		}
	}
	return append(entries, m.Drill(openingCards(all))...)
}

// CountKnown counts the cards that the learner knows, and those that are due.
func (m *Memory) CountKnown(cards []*repertoire.Card) (known, due int) {
	for _, c := range cards {
		if standing, today := m.Progress.Standing(c.Problem), m.Progress.Today(); standing.IsKnown(today) {
			known++
		} else if standing.IsDue(today) {
			due++
		}
	}
	return known, due
}
