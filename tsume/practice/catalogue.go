package practice

import (
	"slices"
	"sync"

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

// Listing is a built-in problem with what is remembered of it.
type Listing struct {
	Problem   *tsume.Problem
	Result    Result
	Favourite bool
	// sets holds its length or RealPlay, and its themes.
	sets []Set
}

// Filter chooses among listings. The zero value takes all.
type Filter struct {
	// Length and Theme are sets that a problem must be in, or "".
	Length, Theme Set
	Result        Result
	Favourites    bool
}

// Listings returns the problems that are offered or that the learner has met, the shortest first. It is slow.
func (l *Learner) Listings() (listings []Listing) {
	for _, listing := range allListings() {
		listing.Result, listing.Favourite = resultOf(l.Progress.Standing(listing.Problem).State), l.Progress.IsFavourite(listing.Problem)
		if listing.Problem.Offered() || listing.Result != Untried || listing.Favourite {
			listings = append(listings, listing)
		}
	}
	return listings
}

var allListings = sync.OnceValue(func() (listings []Listing) {
	composed := tsume.Bundled(0)
	for i, p := range slices.Concat(composed, tsume.FromGames()) {
		sets := []Set{RealPlay}
		if i < len(composed) {
			sets[0] = OfLength(len(p.Solution()))
		}
		for _, theme := range p.Themes() {
			sets = append(sets, OfTheme(theme))
		}
		listings = append(listings, Listing{Problem: p, sets: sets})
	}
	return listings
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

// Apply returns the listings that pass.
func (f Filter) Apply(listings []Listing) []Listing {
	return slices.DeleteFunc(slices.Clone(listings), func(c Listing) bool {
		outside := func(set Set) bool { return set != "" && !slices.Contains(c.sets, set) }
		return outside(f.Length) || outside(f.Theme) || f.Result != AnyResult && c.Result != f.Result || f.Favourites && !c.Favourite
	})
}

// SeriesOf returns listings to be played in turn, from one of them.
func SeriesOf(title string, listings []Listing, first int) Series {
	series := Series{Title: title, First: first}
	for _, c := range listings {
		series.Exercises = append(series.Exercises, Exercise{Problem: c.Problem})
	}
	return series
}
