package picturefile

import (
	"fmt"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/picture"
)

func TestComplete(t *testing.T) {
	const problem, even = "4k4/9/4P4/9/9/9/9/9/9 b ", "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
	for _, c := range []struct {
		sfen string
		read [2]bool
		want string
	}{
		{problem + "G 1", [2]bool{true, false}, problem + "G2r2b3g4s4n4l17p 1 []"},
		{problem + "Gp 1", [2]bool{true, true}, problem + "Gp 1 []"},
		{problem + "- 1", [2]bool{}, problem + "2r2b4g4s4n4l17p 1 [0]"},
		{"4k4/9/9/9/9/9/9/9/4K4 b - 1", [2]bool{}, "4k4/9/9/9/9/9/9/9/4K4 b - 1 [0 1]"},
		{even, [2]bool{}, even + " []"},
	} {
		read, _ := board.ParseSetup(c.sfen)
		s, unknown := Complete(&picture.Reading{Setup: read, HandsRead: c.read})
		if got := fmt.Sprintf("%s %d", s.SFEN(), unknown); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
