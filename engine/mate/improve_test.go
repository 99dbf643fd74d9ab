package mate

import (
	"math"
	"strconv"
	"testing"
)

func TestTheImproverReachesTheProvedBookLength(t *testing.T) {
	for _, row := range readTSV(t, "../../assets/problems/9.tsv")[:40] {
		p, s := position(t, row["sfen"]), New(16)
		s.begin(t.Context(), p, p.Turn(), Options{})
		s.budget = math.MaxUint64
		if v, _ := s.prove(maxLength); !v.proved() {
			t.Fatalf("%s has no mate", row["id"])
		}
		f := newImprover(s)
		var found *solution
		for effort := range 5 {
			found = f.improve(effort, lowest)
		}
		checkLine(t, *p, Result{Answer: Yes, Line: found.moves()}, Book)
		if found.length != 9 || found.spare != 0 {
			t.Errorf("%s: got %d moves and %d spare pieces", row["id"], found.length, found.spare)
		}
	}
}

func TestClassicsGetTheirPublishedLength(t *testing.T) {
	rows := readSharedSet(t, "zuko")
	for _, number := range []int{62, 65} {
		row := rows[number-1]
		p := position(t, row["sfen"])
		result := New(256).Solve(t.Context(), p, Options{Length: Book, Nodes: 4_000_000})
		checkLine(t, *p, result, Book)
		if got := strconv.Itoa(len(result.Line)); got != row["published"] {
			t.Errorf("%s: got %s moves, want %s", row["id"], got, row["published"])
		}
	}
}
