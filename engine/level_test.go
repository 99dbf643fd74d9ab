package engine

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

// results reads a level, then +, = or -, then ? for help, or else r or g and the name of a handicap that the user received or gave.
func results(text string) (all []LevelResult) {
	for result := range strings.FieldsSeq(text) {
		sign := strings.IndexAny(result, "-=+")
		level, _ := strconv.Atoi(result[:sign])
		r := LevelResult{Level: level, Score: strings.IndexByte("-=+", result[sign]) - 1}
		if rest := result[sign+1:]; rest != "" {
			r.Odds, r.Helped = Odds{map[byte]int{'r': 1, 'g': -1}[rest[0]], rest[1:]}, rest == "?"
		}
		all = append(all, r)
	}
	return all
}

func TestTheRatingFollowsTheResults(t *testing.T) {
	for text, want := range map[string]struct{ points, level int }{
		"": {800, 4}, "4+": {1000, 5}, "4-": {600, 3}, "4=": {800, 4}, "4+ 5+": {1171, 6}, "4+ 5-": {829, 4},
		"10-": {800, 4}, "10+": {1200, 6}, "1+": {812, 4}, "1-": {412, 2}, "1- 1- 1- 1- 1- 1-": {0, 1}, "99+": {1200, 6},
		"4+?": {900, 5}, "4-?": {700, 4},
		"4+rlance": {971, 5}, "4+rsix-piece": {804, 4}, "8+rsix-piece": {1000, 5}, "3+gbishop": {1000, 5}, "4-gsix-piece": {796, 4},
		"5+r": {1000, 5}, "3-g": {600, 3},
	} {
		if r := RatingAfter(results(text), 4); r.Points != want.points || r.SuggestedLevel(Odds{}) != want.level {
			t.Errorf("after %q: %+v, level %d", text, r, r.SuggestedLevel(Odds{}))
		}
	}
}

func TestALargerHandicapIsWorthNoLess(t *testing.T) {
	least := 1
	for _, h := range board.Handicaps()[1:] {
		worth := handicapWorth[h.String()]
		if worth < least || OddsOf(h, board.Black).points() != worth || OddsOf(h, board.White).points() != -worth {
			t.Errorf("%s is worth %d, after %d", h, worth, least)
		}
		least = worth
	}
}

func TestAResultMovesTheRatingItsOwnWay(t *testing.T) {
	result := rapid.Custom(func(t *rapid.T) LevelResult {
		odds := OddsOf(rapid.SampledFrom(board.Handicaps()).Draw(t, "start"), board.Color(rapid.IntRange(0, 1).Draw(t, "side")))
		return LevelResult{rapid.IntRange(-1, 12).Draw(t, "level"), rapid.IntRange(-2, 2).Draw(t, "score"), odds, rapid.Bool().Draw(t, "helped")}
	})
	rapid.Check(t, func(t *rapid.T) {
		before, last := RatingAfter(rapid.SliceOf(result).Draw(t, "earlier"), rapid.IntRange(1, Levels).Draw(t, "first")), result.Draw(t, "last")
		r, harder, helped := before.after(last), last, last
		harder.Level++
		helped.Helped = true
		level := r.SuggestedLevel(last.Odds)
		switch {
		case r.Change*last.Score < 0, r.Points != before.Points+r.Change, r.Points < 0, max(r.Change, -r.Change) > 2*levelGap, level < 1, level > Levels:
			t.Errorf("%+v becomes %+v, level %d", before, r, level)
		case before.after(harder).Points < r.Points:
			t.Error("the same result against a higher level gives less")
		case math.Abs(float64(before.after(helped).Change)) > math.Abs(float64(r.Change)):
			t.Error("a game with help counts for more")
		}
	})
}

func TestTheSuggestionFindsAPlayersLevel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for level := 1; level <= Levels; level++ {
		r := RatingAfter(nil, 4)
		for range 40 {
			result := LevelResult{Level: r.SuggestedLevel(Odds{}), Score: -1}
			if random.Float64() < 1/(1+math.Pow(10, float64(result.Level-level)*levelGap/400)) {
				result.Score = 1
			}
			r = r.after(result)
		}
		if got := r.SuggestedLevel(Odds{}); got < level-1 || got > level+1 {
			t.Errorf("a match for level %d is offered level %d", level, got)
		}
	}
}
