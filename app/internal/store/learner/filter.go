package learner

import (
	"slices"
	"sync"

	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// Result is where a learner stands with a problem, as the browser sorts them.
type Result int

// The results. AnyResult is only for a filter.
const (
	AnyResult Result = iota
	Untried
	Solved
	ToReview
)

// Card is a built-in problem with what is remembered of it.
type Card struct {
	Problem   *tsume.Problem
	Result    Result
	Favourite bool
	// sets holds its length or RealPlay, and its themes.
	sets []Set
}

// Filter chooses among cards. The zero value takes all.
type Filter struct {
	// Length and Theme are sets that a problem must be in, or "".
	Length, Theme Set
	Result        Result
	Favourites    bool
}

// Cards returns the problems that are offered or that the learner has met, the shortest first. It is slow.
func (m *Memory) Cards() (cards []Card) {
	for _, card := range allCards() {
		card.Result, card.Favourite = resultOf(m.Progress.Standing(card.Problem).State), m.Progress.IsFavourite(card.Problem)
		if card.Problem.Offered() || card.Result != Untried || card.Favourite {
			cards = append(cards, card)
		}
	}
	return cards
}

var allCards = sync.OnceValue(func() (cards []Card) {
	composed := tsume.Bundled(0)
	for i, p := range slices.Concat(composed, tsume.FromGames()) {
		sets := []Set{RealPlay}
		if i < len(composed) {
			sets[0] = OfLength(len(p.Solution()))
		}
		for _, theme := range p.Themes() {
			sets = append(sets, OfTheme(theme))
		}
		cards = append(cards, Card{Problem: p, sets: sets})
	}
	return cards
})

func resultOf(state progress.State) Result {
	switch state {
	case progress.Untouched:
		return Untried
	case progress.ToReview:
		return ToReview
	default:
		return Solved
	}
}

// Apply returns the cards that pass.
func (f Filter) Apply(cards []Card) []Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c Card) bool {
		outside := func(set Set) bool { return set != "" && !slices.Contains(c.sets, set) }
		return outside(f.Length) || outside(f.Theme) || f.Result != AnyResult && c.Result != f.Result || f.Favourites && !c.Favourite
	})
}

// SeriesOf returns cards to be played in turn, from one of them.
func SeriesOf(title string, cards []Card, first int) Series {
	series := Series{Title: title, First: first}
	for _, c := range cards {
		series.Entries = append(series.Entries, problemfiles.Entry{Problem: c.Problem})
	}
	return series
}
