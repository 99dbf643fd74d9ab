package mate

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
)

func TestBrinkmates(t *testing.T) {
	for _, c := range []struct {
		name, sfen string
		answer     Answer
		length     int
		isMate     bool
	}{
		{"a mate comes first", "4k4/9/3G5/9/9/9/9/9/9 b G2r2b2g4s4n4l18p 1", Yes, 1, true},
		{"a pawn promotes over a bare king", "8k/9/9/7P1/9/9/9/9/9 b G 1", Yes, 1, false},
		{"a check and then a quiet move", "9/6S1k/9/5P1p1/9/9/9/9/9 b G 1", Yes, 3, false},
		{"too few pieces", "4k4/9/9/9/9/9/9/9/9 b G2r2b3g4s4n4l18p 1", No, 0, false},
	} {
		r, isMate := New(4).Brinkmate(t.Context(), position(t, c.sfen), Options{Length: Strict})
		if r.Answer != c.answer || len(r.Line) != c.length || isMate != c.isMate {
			t.Errorf("%s: got %+v, mate %v", c.name, r, isMate)
		}
	}
}

func TestTheDefendersChecksMustChangeNothing(t *testing.T) {
	for _, c := range []struct {
		name, sfen string
		want       Answer
	}{
		{"no checks", "8k/9/7+P1/9/9/9/9/PP7/KL7 w G 1", Yes},
		{"a check that is taken", "8k/9/7+P1/9/9/9/9/1P7/KL7 w Gp 1", Yes},
		{"a check that also attacks the promoted pawn", "8k/9/7+P1/9/9/9/9/9/7K1 w Gr 1", No},
		{"a mate of its own", "8k/9/7+P1/9/9/9/p8/9/K8 w Gg 1", No},
		{"no threat", "8k/9/7+P1/9/9/9/9/PP7/KL7 w - 1", No},
	} {
		if got := New(4).IsBrinkmate(t.Context(), position(t, c.sfen), 2_000_000); (got == Yes) != (c.want == Yes) {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestABrinkmateOutOfBudgetIsUnknown(t *testing.T) {
	r, _ := New(4).Brinkmate(t.Context(), position(t, "8k/9/9/7P1/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"), Options{Nodes: 20})
	if r.Answer != Unknown || r.Line != nil {
		t.Errorf("got %+v", r)
	}
}

// enumeration decides brinkmate against an attacker with no king by trying every move.
type enumeration struct{ mates func(board.Position) bool }

func (e enumeration) threatens(p board.Position) bool {
	if p.InCheck() {
		return false
	}
	p.Pass()
	return e.mates(p)
}

func everyMove(p board.Position, holds func(board.Position) bool) bool {
	return !slices.ContainsFunc(p.AppendLegal(nil), func(m board.Move) bool { return !holds(*p.After(m)) })
}

func (e enumeration) isBrinkmate(p board.Position) bool {
	return e.threatens(p) && everyMove(p, e.mates)
}

func (e enumeration) inOne(p board.Position) bool {
	return !everyMove(p, func(next board.Position) bool { return !e.isBrinkmate(next) })
}

func (e enumeration) forces(p board.Position) bool {
	return (p.InCheck() || e.threatens(p)) && everyMove(p, func(next board.Position) bool { return e.mates(next) || e.inOne(next) })
}

// corneredKing draws a king near its corner with a few slow attackers, so that brinkmates are common.
func corneredKing(t *rapid.T) board.Position {
	var setup board.Setup
	setup.Put(board.SquareAt(rapid.IntRange(1, 2).Draw(t, "file"), rapid.IntRange(1, 2).Draw(t, "rank")), board.King.Of(board.White))
	setup.SetHand(board.Black, board.Hand(0).With(rapid.SampledFrom([]board.Kind{board.Gold, board.Silver}).Draw(t, "held"), 1))
	pieces := []board.Piece{
		board.Pawn.Of(board.Black), board.PromotedPawn.Of(board.Black), board.Silver.Of(board.Black),
		board.Pawn.Of(board.White), board.Lance.Of(board.White),
	}
	for range 5 {
		trial, sq := setup, board.SquareAt(rapid.IntRange(1, 4).Draw(t, "file"), rapid.IntRange(1, 4).Draw(t, "rank"))
		trial.Put(sq, rapid.SampledFrom(pieces).Draw(t, "piece"))
		if _, err := trial.Position(); err == nil && setup.At(sq) == board.NoPiece {
			setup = trial
		}
	}
	setup.SetHand(board.White, board.Hand(0).With(board.Gold, 1).With(board.Pawn, 1))
	p, _ := setup.Position()
	return p
}

// The enumeration that finds mates by itself sees only short ones, so it bounds the answer from below.
// The one that asks the solver for each mate must agree exactly.
func TestBrinkmateAgreesWithEnumeration(t *testing.T) {
	_ = flag.Set("rapid.checks", "250")
	s, oracle, lengths := New(1), New(1), map[int]int{}
	short := enumeration{func(p board.Position) bool { return matesWithin(&p, 3, true) }}
	rapid.Check(t, func(rt *rapid.T) {
		p, isSettled := corneredKing(rt), true
		whole := enumeration{func(p board.Position) bool {
			answer := Unknown
			if isSettled {
				answer = oracle.Solve(t.Context(), &p, Options{Nodes: 3000}).Answer
			}
			isSettled = answer != Unknown
			return answer == Yes
		}}
		r, isMate := s.Brinkmate(t.Context(), &p, Options{Nodes: 100_000})
		if isMate || r.Answer == Unknown {
			return
		}
		want := 0
		if whole.inOne(p) {
			want = 1
		} else if !everyMove(p, func(next board.Position) bool { return !whole.forces(next) }) {
			want = 3
		}
		end := p
		for _, m := range r.Line {
			if err := end.Play(m); err != nil {
				rt.Fatalf("%s: %v: %v", p.SFEN(), r.Line, err)
			}
		}
		isRight := r.Answer == No && want == 0 || r.Answer == Yes && whole.isBrinkmate(end) && (len(r.Line) == want || !r.Exact)
		if isSettled && !isRight || len(r.Line) != 1 && r.Exact && short.inOne(p) || r.Answer == No && short.inOne(p) {
			rt.Fatalf("%s: got %+v, want %d moves", p.SFEN(), r, want)
		}
		if isSettled {
			lengths[want]++
		}
	})
	if lengths[0] < 20 || lengths[1] < 5 || lengths[3] < 2 {
		t.Errorf("too few positions were compared: %v", lengths)
	}
}
