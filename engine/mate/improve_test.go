package mate

import (
	"strconv"
	"testing"
)

// improvedLine returns the improver's line after five rising efforts.
func improvedLine(t *testing.T, row map[string]string, megabytes int) *solution {
	t.Helper()
	p, s := position(t, row["sfen"]), New(megabytes)
	s.begin(t.Context(), p, p.Turn(), Options{})
	if v, _ := s.prove(MaxLength); !v.proved() {
		t.Fatalf("%s has no mate", row["id"])
	}
	f := newImprover(s)
	var found *solution
	for effort := range 5 {
		found = f.improve(effort, lowest)
	}
	checkLine(t, *p, Result{Answer: Yes, Line: found.moves()}, Book)
	return found
}

func TestTheImproverReachesTheProvedBookLength(t *testing.T) {
	for _, row := range readTSV(t, "../../assets/problems/9.tsv")[:40] {
		if found := improvedLine(t, row, 16); found.length != 9 || found.spare != 0 {
			t.Errorf("%s: got %d moves and %d spare pieces", row["id"], found.length, found.spare)
		}
	}
}

func TestClassicsGetTheirPublishedLength(t *testing.T) {
	rows := readSharedSet(t, "zuko")
	for _, number := range []int{62, 65} {
		row := rows[number-1]
		if got := strconv.Itoa(improvedLine(t, row, 256).length); got != row["published"] {
			t.Errorf("%s: got %s moves, want %s", row["id"], got, row["published"])
		}
	}
}
