package mate

import (
	"context"
	"reflect"
	"runtime"
	"testing"
)

// hardProblem gives the attacker so many checks that no test settles it.
const hardProblem = "9/4k4/9/9/9/9/9/9/9 b RB3G2S2N6Prbg2s2n4l12p 1"

func TestStoppedSearchIsUnknown(t *testing.T) {
	p := position(t, hardProblem)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if r := New(1).Solve(cancelled, p, Options{}); r.Answer != Unknown {
		t.Errorf("cancelled: got %+v", r)
	}
	first := New(1).Solve(t.Context(), p, Options{Nodes: 3000})
	if again := New(1).Solve(t.Context(), p, Options{Nodes: 3000}); first.Answer != Unknown || first.AtLeast < 3 || !reflect.DeepEqual(first, again) {
		t.Errorf("on a budget: got %+v, then %+v", first, again)
	}
}

func TestStopsSoonAfterCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reported uint64
	r := New(8).Solve(ctx, position(t, hardProblem), Options{Length: Book, Progress: func(p Progress) {
		reported = p.Nodes
		cancel()
	}})
	if r.Exact || reported == 0 || r.Nodes > reported+2048 {
		t.Errorf("cancelled at %d nodes, got %+v", reported, r)
	}
}

func TestKeepsToItsMemory(t *testing.T) {
	const megabytes = 16
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s := New(megabytes)
	r := s.Solve(t.Context(), position(t, hardProblem), Options{Length: Strict, Nodes: 1_500_000})
	runtime.ReadMemStats(&after)
	if taken := (after.TotalAlloc - before.TotalAlloc) >> 20; r.Nodes < 1_500_000 || len(s.table.slots) != slotsPerEntry*s.table.maxEntries || taken > megabytes+16 {
		t.Errorf("%d nodes and %d slots took %d MB", r.Nodes, len(s.table.slots), taken)
	}
}

func TestFullTableGivesTheSameAnswer(t *testing.T) {
	p := position(t, "8k/9/9/9/9/9/9/9/9 b R2GSg2s4n4l18p 1")
	roomy, cramped := New(64), New(1)
	cramped.table = newTable(firstEntries * bytesPerEntry)
	want := roomy.Solve(t.Context(), p, Options{Length: Strict})
	got := cramped.Solve(t.Context(), p, Options{Length: Strict})
	checkLine(t, *p, got, Strict)
	if len(roomy.table.entries) < 2*firstEntries || !got.Exact || len(got.Line) != len(want.Line) {
		t.Errorf("got %+v, want %+v, which took %d entries", got, want, len(roomy.table.entries))
	}
}

func TestKeepsItsTableAlongAProblem(t *testing.T) {
	p := position(t, "8k/9/9/9/9/9/9/9/9 b R2GSg2s4n4l18p 1")
	s := New(16)
	line := s.Solve(t.Context(), p, Options{Length: Strict}).Line
	p.Make(line[0])
	warm, cold := s.Defend(t.Context(), p, Options{Length: Strict}), New(16).Defend(t.Context(), p, Options{Length: Strict})
	if len(warm.Line) != len(line)-1 || warm.Nodes*4 > cold.Nodes {
		t.Errorf("with the table %+v, without %+v", warm, cold)
	}
}

func TestDropsALargeTableOnlyForAnotherProblem(t *testing.T) {
	s := New(64)
	s.Solve(t.Context(), position(t, hardProblem), Options{Nodes: 400_000})
	for _, c := range []struct {
		sfen   string
		isKept bool
	}{
		{"9/4k4/9/9/9/9/9/9/8P b RB3G2S2N5Prbg2s2n4l12p 1", true},
		{"8k/9/8P/9/9/9/9/9/9 b RB3G2S2N5Prbg2s2n4l12p 1", false},
	} {
		s.Solve(t.Context(), position(t, c.sfen), Options{Nodes: 10})
		if entries := len(s.table.entries); entries > smallEntries != c.isKept {
			t.Errorf("%s: %d entries", c.sfen, entries)
		}
	}
}

func TestWithinBoundsTheLength(t *testing.T) {
	p := position(t, "8k/9/9/9/9/9/9/9/9 b R2GSg2s4n4l18p 1")
	if r := New(4).Solve(t.Context(), p, Options{Within: 7}); r.Answer != Unknown || r.AtLeast != 9 {
		t.Errorf("within 7: got %+v", r)
	}
	if r := New(4).Solve(t.Context(), p, Options{Within: 9}); r.Answer != Yes || len(r.Line) > 9 {
		t.Errorf("within 9: got %+v", r)
	}
}

// In a cycle the numbers can double with every round, until they stop at their largest.
func TestTheSearchGoesOnWhenItsNumbersStopGrowing(t *testing.T) {
	for _, row := range readTSV(t, "../../testdata/mate/cases.tsv") {
		s := New(4)
		s.heuristics.defender, s.heuristics.attacker = sumWeights{1 << 27, 16}, sumWeights{1 << 27, 16}
		r := s.Solve(t.Context(), position(t, row["sfen"]), Options{Nodes: 300_000, Within: 9})
		if r.Nodes >= 300_000 || (r.Answer == Yes) != (row["strict"] != "none") {
			t.Errorf("%s: got %+v", row["name"], r)
		}
	}
}
