package play

import (
	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/words"
	"tsugiban/engine"
)

// ratedOdds returns the game's odds, and whether it counts for the rating. It must
// be against a level, from the even start or a handicap, and no teaching game.
func (g *game) ratedOdds() (odds engine.Odds, isRated bool) {
	start, named := g.doc.Record().Start().Handicap()
	return engine.OddsOf(start, g.User), g.Level > 0 && g.FirstPly == 0 && named && !g.Teaching
}

// ratingText says what a game that is over did to the rating, and any other level that this suggests on the same terms.
func (g *game) ratingText() string {
	odds, isRated := g.ratedOdds()
	if !isRated {
		return ""
	}
	text := match.RatingText(g.rating)
	key, next := "play.next_level", g.rating.SuggestedLevel(odds)
	if odds.Favour != 0 {
		key = "play.handicap_level"
	}
	if winner, decided := g.winner(); next == g.Level || decided && (winner == g.User) != (next > g.Level) {
		return text // A loss is no time to suggest a higher level, nor a win a lower one.
	}
	return words.Sentences(text, words.Get(key, next))
}
