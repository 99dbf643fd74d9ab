package practice

import (
	"cmp"
	"crypto/sha256"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tsugiban/tsume"
)

// Set names problems to practise. The values are stored with the progress.
type Set string

const (
	// Today is the reviews that are due, a few mistakes from the learner's games, and then new problems at the learner's level.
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

// OfKind returns the bundled exercises of one of tsume.ExerciseKinds.
func OfKind(kind tsume.Kind) Set { return Set("kind:" + kind) }

// AtPath returns the problems in a file or under a folder.
func AtPath(path string) Set { return Set("path:" + path) }

// Length returns that of a set from OfLength, or else 0.
func (s Set) Length() int {
	digits, is := strings.CutPrefix(string(s), "length:")
	if length, err := strconv.Atoi(digits); is && err == nil {
		return length
	}
	return 0
}

// Theme returns that of a set from OfTheme, or else "".
func (s Set) Theme() tsume.Theme {
	if theme, is := strings.CutPrefix(string(s), "theme:"); is {
		return tsume.Theme(theme)
	}
	return ""
}

// Kind returns that of a set from OfKind, or else "".
func (s Set) Kind() tsume.Kind {
	if kind, is := strings.CutPrefix(string(s), "kind:"); is {
		return tsume.Kind(kind)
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
	sets := map[Set][]*tsume.Problem{Mixed: shuffled(offered()), RealPlay: tsume.FromGames()}
	for _, p := range offered() {
		length := OfLength(len(p.Solution()))
		sets[length] = append(sets[length], p)
		for _, theme := range p.Themes() {
			sets[OfTheme(theme)] = append(sets[OfTheme(theme)], p)
		}
	}
	for _, kind := range tsume.ExerciseKinds() {
		sets[OfKind(kind)] = tsume.Exercises(kind)
	}
	// Problems of one difficulty tend to have one answer.
	sets[OfKind(tsume.MateOrNot)] = shuffled(sets[OfKind(tsume.MateOrNot)])
	return sets
})

// shuffled returns built-in problems in an order that is fixed, but tells nothing of them.
func shuffled(problems []*tsume.Problem) []*tsume.Problem {
	lots := map[*tsume.Problem]string{}
	for _, p := range problems {
		lot := sha256.Sum256([]byte(p.ID()))
		lots[p] = string(lot[:])
	}
	return slices.SortedFunc(slices.Values(problems), func(a, b *tsume.Problem) int { return cmp.Compare(lots[a], lots[b]) })
}

// keepsPlace is false for a set that is made afresh each time.
func (s Set) keepsPlace() bool { return s != "" && s != Today && s != Rush && !s.IsDrill() }

// HasSummary reports whether the set is done in one go, and then summed up. The others are there to be browsed.
func (s Set) HasSummary() bool { return s == Today || s.IsDrill() || s == Rush || s == Course }
