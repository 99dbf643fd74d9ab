package practice

import (
	"cmp"
	"maps"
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
	// sets holds its length, its kind or RealPlay, and its themes.
	sets []Set
}

// Filter chooses among listings. The zero value takes all.
type Filter struct {
	// Group and Theme are sets that a problem must be in, or "". A group is a length, a kind or RealPlay.
	Group, Theme Set
	Result       Result
	Favourites   bool
}

// Listings returns the problems that are offered or that the learner has met, the shortest mates first. It is slow.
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
	add := func(group Set, p *tsume.Problem) {
		sets := []Set{group}
		for _, theme := range p.Themes() {
			sets = append(sets, OfTheme(theme))
		}
		listings = append(listings, Listing{Problem: p, sets: sets})
	}
	for _, p := range tsume.Bundled(0) {
		add(OfLength(len(p.Solution())), p)
	}
	for _, group := range Groups()[len(tsume.Lengths()):] {
		for _, p := range bundledSets()[group] {
			add(group, p)
		}
	}
	return listings
})

// Groups lists the sets into which the built-in problems fall: the lengths, RealPlay, and the other kinds.
func Groups() (groups []Set) {
	for _, length := range tsume.Lengths() {
		groups = append(groups, OfLength(length))
	}
	groups = append(groups, RealPlay)
	for _, kind := range tsume.ExerciseKinds() {
		groups = append(groups, OfKind(kind))
	}
	return groups
}

// ThemesOf returns the themes that some listings show, those of mates first and then the commonest.
func ThemesOf(listings []Listing) []Set {
	counts := map[Set]int{}
	for _, listing := range listings {
		for _, theme := range listing.sets[1:] {
			counts[theme]++
		}
	}
	place := func(s Set) int { return slices.Index(append(tsume.Themes(), s.Theme()), s.Theme()) }
	return slices.SortedFunc(maps.Keys(counts), func(a, b Set) int { return cmp.Or(place(a)-place(b), counts[b]-counts[a], cmp.Compare(a, b)) })
}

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
		return outside(f.Group) || outside(f.Theme) || f.Result != AnyResult && c.Result != f.Result || f.Favourites && !c.Favourite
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
