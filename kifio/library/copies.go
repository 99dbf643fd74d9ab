package library

import (
	"cmp"
	"slices"

	"tsugiban/kifio/record"
)

// Seen tells new games from copies of earlier ones. Records with the same start, main line and
// players are copies of one game, unless their dates or their results conflict. The zero value is ready for use.
type Seen struct {
	// games lists each game under its id and date, and under its id and anyDate.
	games map[dated][]*seenGame
}

// dated is a game's id with a date, which is "" where that is unknown.
type dated struct {
	id   uint64
	date string
}

const anyDate = "*"

// seenGame is what the copies of a game have told so far.
type seenGame struct {
	date   string
	result record.Result
}

func (s *seenGame) agreesWith(g *Game) bool {
	return (s.date == "" || g.Date == "" || s.date == g.Date) && (s.result == record.Undecided || g.Result == record.Undecided || s.result == g.Result)
}

// Add notes a record, and reports whether it is the first copy of its game.
func (s *Seen) Add(r *record.Record) (isNew bool) {
	_, isNew = s.add(Describe(r))
	return isNew
}

func (s *Seen) add(g *Game) (game *seenGame, isNew bool) {
	if s.games == nil {
		s.games = map[dated][]*seenGame{}
	}
	list := func(date string) { s.games[dated{g.id, date}] = append(s.games[dated{g.id, date}], game) }
	dates := [2]string{g.Date, ""}
	if g.Date == "" {
		dates[1] = anyDate
	}
	for _, date := range dates {
		for _, game = range s.games[dated{g.id, date}] {
			if !game.agreesWith(g) {
				continue
			}
			if game.date == "" && g.Date != "" {
				game.date = g.Date
				list(g.Date)
			}
			game.result = cmp.Or(game.result, g.Result)
			return game, false
		}
	}
	game = &seenGame{g.Date, g.Result}
	list(g.Date)
	list(anyDate)
	return game, true
}

// joinCopies returns each game once, given the game of each source.
func joinCopies(all []*Game) (games []*Game) {
	slices.SortFunc(all, func(a, b *Game) int {
		if a.id != b.id {
			return cmp.Compare(a.id, b.id)
		}
		// Those that tell most come first, so that the order of indexing makes no difference.
		return cmp.Or(cmp.Compare(b.Date, a.Date), cmp.Compare(b.Result, a.Result), compareSources(a.Sources[0], b.Sources[0]))
	})
	for len(all) > 0 {
		alike := 1
		for alike < len(all) && all[alike].id == all[0].id {
			alike++
		}
		if alike == 1 {
			games = append(games, all[0])
		} else {
			games = appendJoined(games, all[:alike])
		}
		all = all[alike:]
	}
	return games
}

// appendJoined adds the games of some sources that have one id, in any order.
func appendJoined(games, alike []*Game) []*Game {
	var seen Seen
	copies := map[*seenGame][]*Game{}
	for _, g := range alike {
		game, _ := seen.add(g)
		copies[game] = append(copies[game], g)
	}
	for _, group := range copies {
		games = append(games, join(group))
	}
	return games
}

// join returns the copy that holds most, with what it lacks taken from the others.
func join(copies []*Game) *Game {
	slices.SortFunc(copies, func(a, b *Game) int {
		// Of two that hold the same, a file of one game can be saved again.
		return cmp.Or(cmp.Compare(b.content, a.content), min(1, a.Sources[0].Number)-min(1, b.Sources[0].Number), compareSources(a.Sources[0], b.Sources[0]))
	})
	first := copies[0]
	for _, g := range copies[1:] {
		first.Sources, first.Result = append(first.Sources, g.Sources...), cmp.Or(first.Result, g.Result)
		first.Accuracies = cmp.Or(first.Accuracies, g.Accuracies)
		others := g.texts()
		for i, text := range first.texts() {
			*text = cmp.Or(*text, *others[i])
		}
	}
	return first
}

// contentOf measures what a record holds beside its main line. Comments, variations
// and bookmarks outweigh any number of headers, times and endings.
func contentOf(r *record.Record) int64 {
	// A move of a variation or a bookmark counts as a comment of so many bytes.
	const itemBytes = 10
	notes, details := 0, len(slices.DeleteFunc(r.Headers(), func(h record.Header) bool { return h.Value == "" }))
	for n := range r.All() {
		notes += len(n.Comment()) + itemBytes*(1+len(n.Bookmarks()))
	}
	for n := range r.Root().Line() {
		notes -= itemBytes
		if _, timed := n.Time(); timed || n.Ending() != record.NoEnding {
			details++
		}
	}
	return int64(notes)<<32 | int64(details)
}
