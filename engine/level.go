package engine

import (
	"math"

	"tsugiban/board"
)

// levelGap is the points between one level and the next, which defines the scale: level n is rated n times this.
const levelGap = 200

// handicapWorth is what each handicap adds to the rating of the side that receives it. It is a judgement, not a fit to results.
var handicapWorth = map[string]int{
	"lance": 50, "right-lance": 50, "bishop": 200, "rook": 250, "rook-lance": 300, "two-piece": 450, "three-piece": 500, "four-piece": 600,
	"five-piece": 700, "left-five-piece": 700, "six-piece": 800, "left-seven-piece": 900, "right-seven-piece": 900, "eight-piece": 1000, "ten-piece": 1200,
}

// Odds say who had a handicap, and which. The zero value is an even game. The JSON form is stored.
type Odds struct {
	// Favour is 1 if the user received the handicap, and -1 if they gave it.
	Favour int `json:"odds,omitempty"`
	// Handicap is its English name. A result that was stored without one counts it as a level's worth.
	Handicap string `json:"handicap,omitempty"`
}

// OddsOf returns the odds of a game from a start, in which the user plays a side.
func OddsOf(start board.Handicap, user board.Color) Odds {
	switch {
	case start == board.Even:
		return Odds{}
	case user == board.White:
		return Odds{-1, start.String()}
	}
	return Odds{1, start.String()}
}

// points returns what the odds add to the user's rating.
func (o Odds) points() int {
	worth, known := handicapWorth[o.Handicap]
	if !known {
		worth = levelGap
	}
	return min(max(o.Favour, -1), 1) * worth
}

// LevelResult is that of a game against a level: a Score of 1 for the user's win, 0 for a draw and -1 for a loss.
// Its JSON form is stored.
type LevelResult struct {
	Level int `json:"level"`
	Score int `json:"score"`
	Odds
	// Helped is set after a hint or a take-back. Such a game counts half.
	Helped bool `json:"helped,omitempty"`
}

// Rating is a user's strength in games against the levels. It has nothing to do with their rating in practice.
type Rating struct {
	Points int
	// Change is what the last of the Games added.
	Games, Change int
}

// RatingAfter returns the rating of someone who began as a match for the first level, and then had some results.
func RatingAfter(results []LevelResult, firstLevel int) Rating {
	r := Rating{Points: firstLevel * levelGap}
	for _, result := range results {
		r = r.after(result)
	}
	return r
}

// after applies Elo's rule. The step is so large at first that one game between equals moves the rating by a level.
func (r Rating) after(result LevelResult) Rating {
	const firstStep, leastStep, gamesToHalve = 2 * levelGap, 50, 6
	step := max(leastStep, firstStep*gamesToHalve/float64(gamesToHalve+r.Games))
	if result.Helped {
		step /= 2
	}
	lead := r.Points + result.points() - min(max(result.Level, 1), Levels)*levelGap
	expected, scored := 1/(1+math.Pow(10, -float64(lead)/400)), float64(min(max(result.Score, -1), 1)+1)/2
	points := max(0, r.Points+int(math.Round(step*(scored-expected))))
	return Rating{Points: points, Games: r.Games + 1, Change: points - r.Points}
}

// SuggestedLevel returns the level that is the closest match at some odds.
func (r Rating) SuggestedLevel(odds Odds) int {
	return min(max((r.Points+odds.points()+levelGap/2)/levelGap, 1), Levels)
}

// IsBelowLevels reports whether the rating is under that of level 1, where it has no opponent to be compared with.
func (r Rating) IsBelowLevels() bool { return r.Points < levelGap }

// IsBeginner reports whether the user still needs practice in giving the mate, so that the engine should not resign.
func (r Rating) IsBeginner() bool { return r.SuggestedLevel(Odds{}) <= 2 }
