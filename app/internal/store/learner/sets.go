package learner

import (
	"cmp"
	"context"
	"crypto/sha256"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/app/internal/words"
	"tsugiban/tsume"
)

// Set names problems to practise. The values are stored with the progress.
type Set string

const (
	// Today is the reviews that are due, and then new problems at the learner's level.
	Today Set = "reviews"
	// Rush is problems that grow harder.
	Rush Set = "rush"
	// Course is the lessons.
	Course Set = "course"
	// Repertoire is the positions of the user's repertoires that are due, and some new ones.
	Repertoire Set = "repertoire"
	// RealPlay are the mates from games.
	RealPlay Set = "games"
	// Mixed are the composed problems of all lengths, in an order that does not tell them.
	Mixed Set = "mixed"
)

// OfLength returns the bundled problems of a length.
func OfLength(length int) Set { return Set("length:" + strconv.Itoa(length)) }

// OfTheme returns the bundled problems that show a theme.
func OfTheme(theme tsume.Theme) Set { return Set("theme:" + theme) }

// AtPath returns the problems in a file or under a folder.
func AtPath(path string) Set { return Set("path:" + path) }

// Title names the set in the user's language.
func (s Set) Title() string {
	switch kind, value, _ := strings.Cut(string(s), ":"); kind {
	case "length":
		return words.Get("practice.task.length", value)
	case "theme":
		return words.Get("practice.theme." + value)
	case "path":
		return filepath.Base(value)
	}
	return words.Get("practice.set." + string(s))
}

// Theme returns that of a set from OfTheme, or else "".
func (s Set) Theme() tsume.Theme {
	if theme, is := strings.CutPrefix(string(s), "theme:"); is {
		return tsume.Theme(theme)
	}
	return ""
}

// Path returns the user's file or folder, or "" for any other set.
func (s Set) Path() string {
	if path, own := strings.CutPrefix(string(s), "path:"); own {
		return path
	}
	return ""
}

// offered holds the composed problems that learners are given, the shortest first.
var offered = sync.OnceValue(func() []*tsume.Problem {
	return slices.DeleteFunc(tsume.Bundled(0), func(p *tsume.Problem) bool { return !p.Offered() })
})

var bundledSets = sync.OnceValue(func() map[Set][]*tsume.Problem {
	sets := map[Set][]*tsume.Problem{Mixed: slices.Clone(offered()), RealPlay: tsume.FromGames()}
	lots := map[*tsume.Problem]string{}
	for _, p := range sets[Mixed] {
		length := OfLength(len(p.Solution()))
		sets[length] = append(sets[length], p)
		for _, theme := range p.Themes() {
			sets[OfTheme(theme)] = append(sets[OfTheme(theme)], p)
		}
		lot := sha256.Sum256([]byte(p.ID()))
		lots[p] = string(lot[:])
	}
	slices.SortFunc(sets[Mixed], func(a, b *tsume.Problem) int { return cmp.Compare(lots[a], lots[b]) })
	return sets
})

// Series is problems to be played in turn.
type Series struct {
	// Set is "" for problems that cannot be found again by a name.
	Set     Set
	Title   string
	Entries []problemfiles.Entry
	// First is the entry to begin with, if that can be played.
	First int
	// JoinsReviews is set if the new ones among them are to become due.
	JoinsReviews bool
}

// Open gathers a set's problems, and finds where the learner stopped. It is slow.
func (m *Memory) Open(ctx context.Context, set Set) Series {
	series := Series{Set: set, Title: set.Title()}
	switch {
	case set.Path() != "":
		series.Entries = problemfiles.Read(ctx, set.Path())
	case set == Today:
		series.Entries = m.todaysEntries()
	case set == Repertoire:
		series.Entries = m.drillAll()
	case set == Rush:
		series.Entries = entriesOf(rushProblems())
	case set == Course:
		series.Entries = entriesOf(lessonProblems())
	default:
		series.Entries = entriesOf(bundledSets()[set])
	}
	var problems []*tsume.Problem
	var places []int
	for i, entry := range series.Entries {
		if entry.Err == nil {
			problems, places = append(problems, entry.Problem), append(places, i)
		}
	}
	if len(places) > 0 && set.keepsPlace() {
		series.First = places[m.Progress.Place(string(set), problems)]
	}
	return series
}

func entriesOf(problems []*tsume.Problem) []problemfiles.Entry {
	entries := make([]problemfiles.Entry, len(problems))
	for i, p := range problems {
		entries[i].Problem = p
	}
	return entries
}

// Skipped returns the entries that cannot be played.
func (s *Series) Skipped() (skipped []problemfiles.Entry) {
	for _, entry := range s.Entries {
		if entry.Err != nil {
			skipped = append(skipped, entry)
		}
	}
	return skipped
}

// Start returns First or the nearest entry that can be played, or -1 if none can.
func (s *Series) Start() int {
	if i := s.Seek(s.First, 1); i >= 0 {
		return i
	}
	return s.Seek(len(s.Entries)-1, -1)
}

// Seek returns the first entry that can be played, going from i by steps of 1
// or -1, or else -1.
func (s *Series) Seek(i, step int) int {
	for ; i >= 0 && i < len(s.Entries); i += step {
		if s.Entries[i].Err == nil {
			return i
		}
	}
	return -1
}

// keepsPlace is false for a set that is made afresh each time.
func (s Set) keepsPlace() bool { return s != "" && s != Today && s != Rush && s != Repertoire }

// Mark notes the entry at which to resume a series, if it is one that can be resumed.
func (m *Memory) Mark(s *Series, i int) {
	if s.Set.keepsPlace() {
		m.Progress.SetPlace(string(s.Set), s.Entries[i].Problem)
	}
}
