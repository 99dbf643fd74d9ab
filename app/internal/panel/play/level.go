package play

import (
	"cmp"

	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/engine"
)

// countsForLevel reports whether the game is against a level, from the even start or a handicap.
func (g *game) countsForLevel() bool {
	_, named := g.doc.Record().Start().Handicap()
	return g.Level > 0 && g.FirstPly == 0 && named
}

// odds returns the game's store.Result.Odds.
func (g *game) odds() int {
	switch handicap := g.doc.Record().IsHandicap(); {
	case g.helped, handicap && g.User == board.Black:
		return 1
	case handicap:
		return -1
	}
	return 0
}

// suggestedLevel returns a level above one just beaten, and below one just lost to. A
// result that the odds favoured, such as a win with a handicap, counts the second time in a row.
func suggestedLevel(results []store.Result) int {
	const first = 2
	level := 0
	for i, r := range results {
		switch favoured := r.Score != 0 && r.Score == r.Odds; {
		case favoured && (i == 0 || results[i-1] != r):
			level = cmp.Or(level, r.Level)
		case r.Score > 0:
			level = max(level, r.Level+1)
		case r.Score < 0:
			level = min(cmp.Or(level, r.Level), r.Level-1)
		default:
			level = r.Level
		}
		level = min(max(level, 1), engine.Levels)
	}
	return cmp.Or(level, first)
}
