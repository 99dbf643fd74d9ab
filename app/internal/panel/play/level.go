package play

import "tsugiban/board"

// countsForLevel reports whether the game is against a level, from the even start or a handicap.
func (g *game) countsForLevel() bool {
	_, named := g.doc.Record().Start().Handicap()
	return g.Level > 0 && g.FirstPly == 0 && named
}

// odds returns the game's engine.LevelResult.Odds.
func (g *game) odds() int {
	switch handicap := g.doc.Record().IsHandicap(); {
	case g.helped, handicap && g.User == board.Black:
		return 1
	case handicap:
		return -1
	}
	return 0
}
