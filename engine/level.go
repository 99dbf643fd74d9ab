package engine

import "cmp"

// LevelResult is that of a game against a level: a Score of 1 for the user's win, 0 for a draw and -1 for a loss.
// Its JSON form is stored.
type LevelResult struct {
	Level int `json:"level"`
	Score int `json:"score"`
	// Odds is 1 if the user had a handicap, a hint or a take-back, and -1 if they gave a handicap.
	Odds int `json:"odds,omitempty"`
}

// SuggestedLevel returns a level above one just beaten, and below one just lost to. A
// result that the odds favoured, such as a win with a handicap, counts the second time in a row.
// Without results it returns first.
func SuggestedLevel(results []LevelResult, first int) int {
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
		level = min(max(level, 1), Levels)
	}
	return cmp.Or(level, first)
}
