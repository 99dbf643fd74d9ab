package engine

import (
	"strconv"
	"strings"
	"testing"
)

// A result is a level, then +, = or -, then h if the user had a handicap or g if they gave one.
func TestTheNextLevelFollowsTheResults(t *testing.T) {
	for results, want := range map[string]int{
		"": 2, "4+": 5, "4-": 3, "4=": 4, "4+ 5+": 6, "4+ 5-": 4, "1-": 1, "10+": 10, "3- 9-": 2, "7+ 2+": 8,
		"4-h": 3, "4+h": 4, "4+h 4+h": 5, "4+g": 5, "4-g": 4, "4-g 4-g": 3, "3- 9+h": 2,
	} {
		var all []LevelResult
		for result := range strings.FieldsSeq(results) {
			sign := strings.IndexAny(result, "-=+")
			level, _ := strconv.Atoi(result[:sign])
			all = append(all, LevelResult{Level: level, Score: strings.IndexByte("-=+", result[sign]) - 1, Odds: map[string]int{"h": 1, "g": -1}[result[sign+1:]]})
		}
		if got := SuggestedLevel(all, 2); got != want {
			t.Errorf("after %q: level %d", results, got)
		}
	}
}
