package mate

import (
	"fmt"
	"slices"
	"testing"
)

func TestCooks(t *testing.T) {
	for _, c := range []struct {
		name, sfen string
		want       []string
	}{
		{"one way", "7k1/5B3/6+P2/9/9/9/9/9/9 b S2rb4g3s4n4l17p 1", nil},
		{"two mates in one", "8k/9/7+P1/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1", []string{"1 yes"}},
		{"distances of a drop", "7lk/7p1/9/9/9/9/9/9/9 b L 1", nil},
	} {
		p, s := position(t, c.sfen), New(4)
		line := s.Solve(t.Context(), p, Options{Length: Book}).Line
		var got []string
		for _, cook := range s.Cooks(t.Context(), p, line, Options{}) {
			got = append(got, fmt.Sprint(cook.Ply, cook.Answer))
			checkLine(t, *p, Result{Answer: cook.Answer, Line: slices.Concat(line[:cook.Ply-1], cook.Line)}, Any)
		}
		if cooked := s.Cooked(t.Context(), p, line, Options{}); (cooked == No) != (c.want == nil) {
			t.Errorf("%s: cooked is %v", c.name, cooked)
		}
		if len(line) == 0 || !slices.Equal(slices.Compact(got), c.want) {
			t.Errorf("%s: %v has the cooks %v, want %v", c.name, line, got, c.want)
		}
	}
}

func TestUnsettledChecksAreListedAsCooks(t *testing.T) {
	p, s := position(t, "4k4/9/4P4/9/9/9/9/9/9 b RBG2Srb3g2s4n4l17p 1"), New(4)
	cooks := s.Cooks(t.Context(), p, s.Solve(t.Context(), p, Options{}).Line, Options{Nodes: 5})
	if !slices.ContainsFunc(cooks, func(c Cook) bool { return c.Answer == Unknown && len(c.Line) == 1 }) {
		t.Errorf("got %v", cooks)
	}
}

func TestDetoursAndMirrorImagesAreNoCooksButNoSingleAnswerEither(t *testing.T) {
	for _, sfen := range []string{"9/5S1pk/5+B3/9/9/9/9/9/9 b L 1", "9/4k4/9/9/3N1N3/9/9/9/9 b G2r2b3g4s2n4l18p 1"} {
		p, s := position(t, sfen), New(4)
		line := s.Solve(t.Context(), p, Options{Length: Book}).Line
		if cooks := s.Cooks(t.Context(), p, line, Options{}); len(cooks) > 0 || s.Cooked(t.Context(), p, line, Options{}) != Yes {
			t.Errorf("%s: %v has the cooks %v", sfen, line, cooks)
		}
	}
}
