package library

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/kifio/record"
)

// Filter chooses games by what their headers and their names say. The zero value takes all.
type Filter struct {
	// Players holds one player's record.PlayerKey for each of their names. Their games for practice do not pass.
	Players []string
	// Side, if set, is that player's.
	Side *board.Color
	// Opening is a name in either language that the player's side, or without one either side, or the game must have.
	Opening string
	// Against is a name that the other side must have.
	Against string
	// Since and Until are dates as 2006-01-02, or their beginnings. Both are included.
	Since, Until string
}

// Test returns the function that tells whether a game passes.
func (f Filter) Test() func(*Game) bool {
	named, against := namesEqualTo(f.Opening), namesEqualTo(f.Against)
	return func(g *Game) bool {
		isOnSide := func(c board.Color) bool {
			return (f.Players == nil || slices.Contains(f.Players, g.playerKeys[c]) && !g.isPractice()) && (f.Side == nil || *f.Side == c) &&
				(f.Opening == "" || named.has(g.names[c]) || named.has(g.names[2]) || g.Style == f.Opening) &&
				(f.Against == "" || against.has(g.names[c.Other()]))
		}
		return (isOnSide(board.Black) || isOnSide(board.White)) &&
			(f.Since+f.Until == "" || g.Date != "" && g.Date >= f.Since && (f.Until == "" || g.Date[:min(len(g.Date), len(f.Until))] <= f.Until))
	}
}

func (f Filter) takesAll() bool {
	return f.Players == nil && f.Side == nil && f.Opening+f.Against+f.Since+f.Until == ""
}

// nameSet is some names of openings.
type nameSet [256]bool

// namesLike returns those that pass a test in either language, in which they come without case or spaces.
func namesLike(test func(name string) bool) *nameSet {
	var set nameSet
	for _, name := range opening.All() {
		set[name] = test(name.Japanese()) || test(record.PlayerKey(name.English()))
	}
	return &set
}

// namesEqualTo returns nil for no text.
func namesEqualTo(text string) *nameSet {
	if text == "" {
		return nil
	}
	sought := record.PlayerKey(text)
	return namesLike(func(name string) bool { return name == sought })
}

func (s *nameSet) has(names string) bool {
	for i := range len(names) {
		if s[names[i]] {
			return true
		}
	}
	return false
}

// mentions returns the function that tells whether a game has a word anywhere: in a player,
// the date, the event, the place or an opening. Width and case make no difference. If the query says whose
// names it means, a word that is part of a name is looked for only among that side's.
func (q Query) mentions(word string) func(*Game) bool {
	fold := func(text string) string { return strings.ToLower(width.Fold.String(text)) }
	word = fold(word)
	named, known := namesLike(func(name string) bool { return strings.Contains(name, word) }), map[string]bool{}
	if q.Names != EitherSides && *named != (nameSet{}) {
		return func(g *Game) bool {
			side, played := g.SideOf(q.User)
			if q.Names == OpponentsSide {
				side = side.Other()
			}
			return played && (named.has(g.names[side]) || named.has(g.names[2]))
		}
	}
	holds := func(text string) bool {
		found, seen := known[text]
		if !seen {
			found = strings.Contains(fold(text), word)
			known[text] = found
		}
		return found
	}
	return func(g *Game) bool {
		return strings.Contains(g.playerKeys[0], word) || strings.Contains(g.playerKeys[1], word) || strings.Contains(g.Date, strings.ReplaceAll(word, "/", "-")) ||
			slices.ContainsFunc(g.names[:], named.has) || holds(g.Event) || holds(g.Place) || holds(g.Style)
	}
}
