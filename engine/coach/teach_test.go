package coach

import (
	"testing"

	"tsugiban/board"
)

func TestATeachingGameStopsOnlyWhatMatters(t *testing.T) {
	const (
		// White's bishop on 2b can take Black's for nothing once the silver has left 7i.
		hangsBishop = "7g7f 3c3d 7i6h"
		stillHangs  = hangsBishop + " 9c9d 1g1f"
		tenPieces   = "4k4/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
		bareKing    = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B7/4K4 b - 1"
	)
	stopped := []Stop{{Ply: 2, Move: "7i6h", Point: "2b8h+"}}
	c := New()
	for _, x := range []struct {
		name, start, moves string
		earlier            []Stop
		point              string
	}{
		{"a sound move", "startpos", "7g7f", nil, ""},
		{"a slack move", "startpos", "1i1h", nil, ""},
		{"a bishop left to be taken", "startpos", hangsBishop, nil, "2b8h+"},
		{"the same move again", "startpos", hangsBishop, stopped, ""},
		{"the same fault after playing on", "startpos", stillHangs, stopped, ""},
		{"another blunder after taking one back", "startpos", "7g7f 3c3d 7i7h", stopped, "2b8h+"},
		{"a bishop given away far ahead", tenPieces, "7g7f 5a4b 8h3c+", nil, "4b3c"},
		{"a bishop given away far behind", bareKing, "7g7f 4a3b 8h3c+", nil, ""},
		{"a mate allowed far ahead", "4k4/9/9/9/9/9/4p4/R8/4K4 b RBBGGGSSg 1", "9h9g", nil, "G*5h"},
	} {
		start, got := position(t, x.start), ""
		if o := c.Object(t.Context(), start.Position, moves(t, start, x.moves), x.earlier); o != nil {
			if got = o.Stop.Point; o.Text.Key == "" || len(o.Better) == 0 || len(o.Reply) == 0 {
				t.Errorf("%s: no reason in %+v", x.name, o)
			}
		}
		if got != x.point {
			t.Errorf("%s: the point is %q, want %q", x.name, got, x.point)
		}
	}
}

func TestAStopFromADamagedFileDoesNoHarm(t *testing.T) {
	for _, ply := range []int{-1, 1, 1 << 30} {
		if (Stop{Ply: ply, Move: "7g7f"}).wasJustPlayed(moves(t, Position{Position: board.Even.Position()}, "7g7f")) {
			t.Errorf("ply %d was played", ply)
		}
	}
}
