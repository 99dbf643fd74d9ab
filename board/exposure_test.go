package board

import (
	"slices"
	"testing"
)

func TestExposure(t *testing.T) {
	for name, c := range map[string]struct {
		sfen      string
		want      Exposure
		unguarded []Square
	}{
		"a king alone": {
			"4k4/9/9/9/9/9/9/9/4K4 b - 1",
			Exposure{Checks: [Gold + 1]int{Knight: 2, Bishop: 6, Rook: 12}, Holes: 21, Flights: 5, Space: 5}, nil,
		},
		// The lance pins the gold, the pawn takes a flight, and the rook can enter on 9g, 9h and 9i.
		"a king in the corner": {
			"r3k3l/9/9/9/9/3S5/7p1/8G/8K b - 1",
			Exposure{
				Checks:      [Gold + 1]int{Bishop: 5, Rook: 7},
				MajorChecks: 1, Entries: 3, Pinned: 1, Aimed: 1, Holes: 19, Attacked: 6, Flights: 1, Weak: 1, TheirPawns: 1, Space: 11,
			},
			[]Square{SquareAt(1, 1), SquareAt(6, 6), SquareAt(9, 1)},
		},
	} {
		var control Control
		var got Exposure
		p := mustPosition(t, c.sfen)
		control.Fill(&p)
		control.Expose(&got, &p, Black)
		if got != c.want || !slices.Equal(slices.Collect(control.Unguarded(&p)), c.unguarded) {
			t.Errorf("%s: got %+v", name, got)
		}
		p = p.Turned()
		control.Fill(&p)
		if control.Expose(&got, &p, White); got != c.want {
			t.Errorf("%s, turned: got %+v", name, got)
		}
	}
}
