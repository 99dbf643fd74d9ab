package picture

import (
	"fmt"
	"testing"

	"tsugiban/board"
)

func TestComplete(t *testing.T) {
	const problem, even = "4k4/9/4P4/9/9/9/9/9/9 b ", "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
	for _, c := range []struct {
		sfen string
		read bool
		want string
	}{
		{problem + "Gp 1", true, problem + "Gp 1 []"},
		{problem + "- 1", false, problem + "2r2b4g4s4n4l17p 1 [0]"},
		{"4k4/9/9/9/9/9/9/9/4K4 b - 1", false, "4k4/9/9/9/9/9/9/9/4K4 b - 1 [0 1]"},
		{even, false, even + " []"},
	} {
		read, _ := board.ParseSetup(c.sfen)
		s, unknown := (&Reading{Setup: read, HandsRead: c.read}).Complete()
		if got := fmt.Sprintf("%s %d", s.SFEN(), unknown); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
