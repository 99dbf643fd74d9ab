package board

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const (
	crowded   = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"
	mostMoves = "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"
	evenStart = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func mustPosition(t testing.TB, sfen string) Position {
	t.Helper()
	p, err := ParseSFEN(sfen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestPerft(t *testing.T) {
	for sfen, counts := range map[string][]uint64{
		evenStart: {1, 30, 900, 25470, 719731, 19861490},
		crowded:   {1, 207, 28684, 4809015, 516925165},
		mostMoves: {1, 593, 105677, 53393368},
	} {
		p := mustPosition(t, sfen)
		for depth, want := range counts {
			if got := p.Perft(depth); got != want {
				t.Errorf("%s, depth %d: got %d, want %d", sfen, depth, got, want)
			}
		}
	}
}

func TestPlayDoesNotAllocate(t *testing.T) {
	p := mustPosition(t, crowded)
	checks := make([]Move, 0, MaxMoves)
	if n := testing.AllocsPerRun(3, func() { p.Perft(3); p.AppendChecks(checks) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// randomPosition plays random moves from one of a few starts.
func randomPosition(t *rapid.T) Position {
	starts := []string{
		evenStart, crowded, mostMoves,
		"k8/9/G2B5/1P7/9/9/9/9/9 b RNLPrb3g4s3n3l16p 1",
		"2k6/9/1p1g5/2K1B4/2L6/9/9/9/9 b RSrb3g3s4n3l17p 1",
	}
	p, err := ParseSFEN(rapid.SampledFrom(starts).Draw(t, "start"))
	if err != nil {
		t.Fatal(err)
	}
	for range rapid.IntRange(0, 150).Draw(t, "moves") {
		moves := p.AppendChecks(nil)
		if len(moves) == 0 || rapid.Bool().Draw(t, "quiet") {
			moves = p.AppendLegal(nil)
		}
		if len(moves) == 0 {
			break
		}
		p.Make(rapid.SampledFrom(moves).Draw(t, "move"))
	}
	return p
}

func sorted(moves []Move) []Move { slices.Sort(moves); return moves }

func TestGeneratorAgreesWithValidate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomPosition(t)
		var valid []Move
		for m := range Move(1 << 15) {
			if p.Validate(m) == nil {
				valid = append(valid, m)
			}
		}
		if got := sorted(p.AppendLegal(nil)); !slices.Equal(got, valid) {
			t.Fatalf("%s:\ngenerated %v\nvalid     %v", p.SFEN(), got, valid)
		}
	})
}

func TestMakeAndUnmakeKeepThePositionConsistent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomPosition(t)
		before := p
		var checks []Move
		for _, m := range p.AppendLegal(nil) {
			foreseen := p.GivesCheck(m)
			undo := p.Make(m)
			if fresh, err := ParseSFEN(p.SFEN()); err != nil || fresh != p || foreseen != p.InCheck() {
				t.Fatalf("%s after %v: %v", before.SFEN(), m, err)
			}
			if p.InCheck() {
				checks = append(checks, m)
			}
			p.Unmake(undo)
			if p != before {
				t.Fatalf("%s: %v was not taken back", before.SFEN(), m)
			}
		}
		mates := func(m Move) bool {
			undo := p.Make(m)
			defer p.Unmake(undo)
			return len(p.AppendLegal(nil)) == 0
		}
		for i, m := range checks {
			if (p.FirstMate(checks[i:i+1]) == m) != mates(m) {
				t.Fatalf("%s: FirstMate is wrong about %v", p.SFEN(), m)
			}
		}
		if got := sorted(p.AppendChecks(nil)); !slices.Equal(got, sorted(checks)) {
			t.Fatalf("%s: checks %v, want %v", p.SFEN(), got, checks)
		}
	})
}

func BenchmarkPerft(b *testing.B) {
	p := Even.Position()
	b.ReportAllocs()
	for b.Loop() {
		p.Perft(4)
	}
}
