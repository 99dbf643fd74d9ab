package mate

import (
	"math"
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
