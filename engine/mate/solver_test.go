package mate

import (
	"context"
	"flag"
	"fmt"
	"os"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func position(t failer, sfen string) *board.Position {
	t.Helper()
	p, err := board.ParseLooseSFEN(sfen)
	if err != nil {
		t.Fatalf("%s: %v", sfen, err)
	}
	return &p
}

// checkLine insists on legal checks and replies that end in mate.
func checkLine(t failer, p board.Position, r Result, length Length) {
	t.Helper()
	if r.Answer != Yes {
		return
	}
	start := p.SFEN()
	for i, m := range r.Line {
		err := p.Play(m)
		if err != nil || (len(r.Line)-i)%2 == 1 && !p.InCheck() {
			t.Fatalf("%s: move %d of %v: %v", start, i+1, r.Line, err)
		}
	}
	for _, m := range p.AppendLegal(nil) {
		if length != Book || !p.IsBlock(m) {
			t.Fatalf("%s: %v leaves %v", start, r.Line, m)
		}
	}
}

var knownPositions = []struct {
	name, sfen   string
	strict, book int
}{
	{"gold on the head", "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1", 1, 1},
	{"White attacks", "9/9/9/9/9/9/4p4/9/4K4 w g 1", 1, 1},
	{"pawn drop is no mate", "kn7/9/G8/9/9/9/9/9/9 b P2r2b3g4s3n4l17p 1", 0, 0},
	{"perpetual check is no mate", "k8/9/9/9/9/9/9/9/1R7 b - 1", 0, 0},
	{"futile blocks", "k8/9/NG7/9/9/9/9/9/4R4 b p 1", 3, 1},
	{"no king to mate", "9/9/9/9/9/9/9/9/K7R b G 1", 0, 0},
}

func TestKnownPositions(t *testing.T) {
	for _, c := range knownPositions {
		for length, want := range map[Length]int{Strict: c.strict, Book: c.book} {
			p := position(t, c.sfen)
			r := New(4).Solve(t.Context(), p, Options{Length: length})
			if len(r.Line) != want || (r.Answer == No) != (want == 0) || r.Exact != (want > 0) {
				t.Errorf("%s, length %d: got %+v, want %d moves", c.name, length, r, want)
			}
			checkLine(t, *p, r, length)
		}
	}
}

// matesWithin is a plain exhaustive search.
func matesWithin(p *board.Position, limit int, attacking bool) bool {
	if attacking && limit < 1 {
		return false
	}
	for _, m := range p.AppendLegal(nil) {
		undo := p.Make(m)
		mates := (!attacking || p.InCheck()) && matesWithin(p, limit-1, !attacking)
		p.Unmake(undo)
		if mates == attacking {
			return mates
		}
	}
	return !attacking
}

// smallProblem draws a few pieces around a king near the corner.
func smallProblem(t *rapid.T) board.Position {
	attacker := board.Color(rapid.IntRange(0, 1).Draw(t, "attacker"))
	square := func(files, ranks int) board.Square {
		sq := board.SquareAt(rapid.IntRange(1, files).Draw(t, "file"), rapid.IntRange(1, ranks).Draw(t, "rank"))
		if attacker == board.White {
			return board.NoSquare - 1 - sq
		}
		return sq
	}
	var setup board.Setup
	setup.SetTurn(attacker)
	setup.Put(square(3, 2), board.King.Of(attacker.Other()))
	for range rapid.IntRange(2, 9).Draw(t, "pieces") {
		trial, kind := setup, board.Kind(rapid.IntRange(1, 14).Draw(t, "kind"))
		owner := rapid.SampledFrom([]board.Color{attacker, attacker, attacker.Other()}).Draw(t, "owner")
		if sq := square(5, 6); rapid.IntRange(0, 3).Draw(t, "held") == 0 {
			trial.SetHand(owner, trial.Hand(owner).With(kind.Base(), trial.Hand(owner).Count(kind.Base())+1))
		} else if trial.At(sq) == board.NoPiece {
			trial.Put(sq, kind.Of(owner))
		}
		if _, err := trial.Position(); err == nil {
			setup = trial
		}
	}
	if rapid.Bool().Draw(t, "rest") {
		setup.GiveRest(attacker.Other())
	}
	p, _ := setup.Position()
	return p
}

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	const deepest = 5
	_ = flag.Set("rapid.checks", "1500")
	s := New(1)
	rapid.Check(t, func(t *rapid.T) {
		p := smallProblem(t)
		want := -1
		for limit := deepest; limit > 0 && matesWithin(&p, limit, true); limit -= 2 {
			want = limit
		}
		r := s.Solve(t.Context(), &p, Options{Length: Strict, Nodes: 30_000})
		checkLine(t, p, r, Strict)
		if want > 0 && (!r.Exact || len(r.Line) != want) || want < 0 && r.Answer == Yes && r.Exact && len(r.Line) <= deepest {
			t.Fatalf("%s: got %+v, want %d", p.SFEN(), r, want)
		}
		book := s.Solve(t.Context(), &p, Options{Length: Book, Nodes: 30_000})
		checkLine(t, p, book, Book)
		if r.Exact && (book.Answer != Yes || book.Exact && len(book.Line) > len(r.Line)) || r.Answer == No && book.Answer == Yes {
			t.Fatalf("%s: strict %+v, book %+v", p.SFEN(), r, book)
		}
	})
}

func ExampleSolver_Solve() {
	p, _ := board.ParseSFEN("7k1/5B3/6+P2/9/9/9/9/9/9 b S2rb4g3s4n4l17p 1")
	result := New(16).Solve(context.Background(), &p, Options{Length: Book})
	fmt.Println(result.Answer, result.Line)
	// Output: yes [4b3a+ 2a3a S*3b]
}

func TestALinePromotesUnlessThatFails(t *testing.T) {
	for sfen, declines := range map[string]bool{
		"6R2/7S1/8S/8k/6B2/9/9/9/9 b rb4g2s4n4l18p 1": false,
		"4k4/9/4PS3/9/9/9/9/9/9 b G2r2b3g3s4n4l17p 1": false,
		// A promoted knight would give no check.
		"7nk/7bp/9/9/6N2/9/9/9/9 b 2rb4g4s2n4l17p 1": true,
	} {
		for length := range Book + 1 {
			p, err := board.ParseSFEN(sfen)
			if err != nil {
				t.Fatal(err)
			}
			r, declined := New(1).Solve(t.Context(), &p, Options{Length: length}), false
			for _, m := range r.Line {
				declined = declined || p.MayPromote(m) && !m.Promotes()
				p.Make(m)
			}
			if r.Answer != Yes || declined != declines {
				t.Errorf("%s, length %d: %v", sfen, length, r.Line)
			}
		}
	}
}
