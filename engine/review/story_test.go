package review

import (
	"fmt"
	"strings"
	"testing"

	"tsugiban/engine/coach"
	"tsugiban/kifio/record"
)

// rangingRook is thirty quiet moves, in which Black builds a Mino.
const rangingRook = "startpos moves 7g7f 8c8d 6g6f 3c3d 2h6h 7a6b 5i4h 5a4b 4h3h 4b3b 3h2h 6a5b 3i3h 5c5d 6i5h 8d8e 8h7g 1c1d 1g1f 7c7d " +
	"7i7h 3a4b 7h6g 4b5c 5g5f 9c9d 9g9f 4a4b 4g4f 6c6d"

func TestAGameIsToldInThreeSentences(t *testing.T) {
	for _, c := range []struct {
		ending string
		last   int
		want   string
	}{
		{" 3g3f resign", 0, "No one move decided it. White resigned after 31 moves, still in an even game."},
		{" 3g3f 2b6f resign", -2000, "It turned at move 31, ▲３六歩 by Black. Black resigned after 32 moves, far behind."},
		{" 3g3f 2b6f resign", -100, "No one move decided it. Black resigned after 32 moves, still in an even game."},
		{" 3g3f", 900, "No one move decided it. The moves end after 31, with White behind but not yet lost."},
	} {
		r := read(t, rangingRook+c.ending)
		g := GameTo(r, r.Root().Last())
		for ply, n := range g.nodes {
			facts := []record.Fact{record.Score{}.Fact()}
			if ply > openingPlies {
				facts[0] = record.Score{Centipawns: c.last}.Fact()
			}
			if ply == openingPlies+1 && c.last < 0 {
				facts = append(facts, Finding{Kind: Blunder, Number: 46}.fact())
			}
			n.SetComment(record.Annotation{Facts: facts}.Comment())
		}
		story, say := g.Story(g.Summary("")), coach.English().Say
		if opening := say(story.Opening); !strings.HasPrefix(opening, "Black played Normal Fourth File Rook with the Mino") || !strings.HasSuffix(opening, "even after 30 moves.") {
			t.Error(opening)
		}
		if got := fmt.Sprint(say(story.Turn), " ", say(story.Ending)); got != c.want {
			t.Errorf("%s: %s", c.ending, got)
		}
	}
}

func TestNothingIsToldOfAGameWithoutScores(t *testing.T) {
	r := read(t, rangingRook+" resign")
	g := GameTo(r, r.Root().Last())
	if s := g.Story(g.Summary("")); s.Opening.Key+s.Turn.Key+s.Ending.Key != "" {
		t.Errorf("got %+v", s)
	}
}
