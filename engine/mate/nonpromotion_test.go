package mate

import (
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
)

// A 不成 is passed over where its promotion has failed for other reasons than the ban on pawn-drop mate.
// Each case is solved twice, since the table has to remember the reason too.
func TestDecliningPromotionIsFoundWhereItMatters(t *testing.T) {
	for _, c := range []struct {
		name, sfen, before, declining string
		answer                        Answer
	}{
		{"a dragon would make P*1c mate", "5+P1G1/7+rk/9/5N2K/9/9/9/9/9 b Pr2b3g4s3n4l16p 1", "2a2b 1b2b R*3b 2b2a", "3b3a", Yes},
		{"a dragon would have to take P*1b", "6+B1k/9/8S/9/9/9/7r1/9/9 b NPrb4g3s3n4l17p 1", "N*2c", "2g2c", No},
	} {
		t.Run(c.name, func(t *testing.T) {
			start := position(t, c.sfen)
			p := *start
			if _, err := p.PlayUSI(strings.Fields(c.before)...); err != nil {
				t.Fatal(err)
			}
			declining, _ := board.ParseMove(c.declining)
			search, reply := (*Solver).Solve, (*Solver).Defend
			if c.answer == No {
				search, reply = reply, search
			}
			for _, isWarm := range []bool{false, true} {
				s := New(4)
				if isWarm {
					if r := reply(s, t.Context(), p.After(promoting(declining)), Options{}); r.Answer == c.answer || r.Answer == Unknown {
						t.Fatalf("after promoting: %+v", r)
					}
				}
				if r := search(s, t.Context(), &p, Options{Length: Strict}); r.Answer != c.answer || slices.Index(r.Line, declining) != 0 {
					t.Errorf("warm %v: got %+v", isWarm, r)
				}
				if r := New(4).Solve(t.Context(), start, Options{}); r.Answer != c.answer {
					t.Errorf("from the start: got %+v", r)
				}
			}
		})
	}
}

func TestDecliningPromotionIsPassedOverElsewhere(t *testing.T) {
	p := position(t, "7k1/9/9/9/9/9/9/9/4R4 b 2b4g4s4n4l18pr 1")
	s := New(4)
	if r := s.Solve(t.Context(), p, Options{}); r.Answer != No {
		t.Fatalf("got %+v", r)
	}
	declining, _ := board.ParseMove("5i5a")
	if !s.probeAfter(promoting(declining), MaxLength).noMate() || s.probeAfter(declining, MaxLength).settled() {
		t.Error("both the promotion and its 不成 were searched, or neither")
	}
}
