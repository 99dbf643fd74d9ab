package mate

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/engine/internal/escape"
)

func TestTheNetworkChangesNoAnswer(t *testing.T) {
	_ = flag.Set("rapid.checks", "1500")
	guided, usual := New(1), New(1)
	rapid.Check(t, func(t *rapid.T) {
		p := smallProblem(t)
		got := guided.Solve(t.Context(), &p, Options{Nodes: 10_000, ExpectsNo: true})
		want := usual.Solve(t.Context(), &p, Options{Nodes: 10_000})
		checkLine(t, p, got, Any)
		if got.Answer != want.Answer && got.Answer != Unknown && want.Answer != Unknown {
			t.Fatalf("%s: got %+v, want %+v", p.SFEN(), got, want)
		}
	})
}

func TestAQuickRefutationHoldsWithTheHandThatItNames(t *testing.T) {
	_ = flag.Set("rapid.checks", "3000")
	s, refuted := New(1), 0
	rapid.Check(t, func(t *rapid.T) {
		p := smallProblem(t)
		attacker := p.Turn()
		s.begin(t.Context(), &p, attacker, Options{})
		hand, isRefuted := s.checksFailQuickly(100)
		if !isRefuted || s.nodes == 0 {
			return
		}
		refuted++
		both := p.Hand(board.Black) + p.Hand(board.White)
		most := hand.Intersection(both)
		if !most.Covers(p.Hand(attacker)) {
			t.Fatalf("%s: the hand is %v", p.SFEN(), hand)
		}
		p.SetHand(attacker, most)
		p.SetHand(attacker.Other(), both-most)
		if r := s.Solve(t.Context(), &p, Options{Nodes: 100_000}); r.Answer != No {
			t.Fatalf("%s: got %+v", p.SFEN(), r)
		}
	})
	if refuted < 100 {
		t.Errorf("only %d were refuted", refuted)
	}
}

// Without the network, each of these takes over a million nodes.
func TestTheNetworkSettlesLooseChecksSoon(t *testing.T) {
	for sfen, want := range map[string]Answer{
		"4k4/4+S2g1/9/9/9/9/9/9/9 w R2Br3g3s4n4l18p 2":       No,
		"4+R4/6+R+B1/7G1/3P1k3/8s/9/4b4/9/9 w 3g3s4n4l17p 2": Yes,
	} {
		p := position(t, sfen)
		for _, start := range []*board.Position{p, swapSides(t, p)} {
			if r := New(32).Defend(t.Context(), start, Options{Nodes: 500_000, Within: MaxLength, ExpectsNo: true}); r.Answer != want {
				t.Errorf("%s: got %+v", start.SFEN(), r)
			}
		}
	}
}

func TestADetourIsFoundWhenTheProofIsFollowed(t *testing.T) {
	for _, c := range []struct {
		sfen, line string
		ply        int
		check      string
		want       Answer
	}{
		{"9/5S1pk/5+B3/9/9/9/9/9/9 b L 1", "L*1e 1b2c 4c3c", 1, "4c3d", Yes},
		{"2G6/5k3/2+B6/9/2r+B5/9/9/9/9 b R3g4s4n4l18p 1", "R*3b 4b4a 7c6c 4a5a 3b5b+", 1, "6e7e", No},
	} {
		p := position(t, c.sfen)
		line, err := p.After().PlayUSI(strings.Fields(c.line)...)
		if err != nil {
			t.Fatal(err)
		}
		check, _ := board.ParseMove(c.check)
		s := New(64)
		proof := s.Defend(t.Context(), p.After(line[:c.ply-1]...).After(check), Options{Within: MaxLength, ExpectsNo: true})
		// Following a proof costs less than finding it.
		got, _ := s.IsDetour(t.Context(), p, line, c.ply, check, Options{Nodes: 5000 + proof.Nodes*2/3, ExpectsNo: true})
		if proof.Answer != Yes || got != c.want {
			t.Errorf("%+v: got %v after %+v", c, got, proof)
		}
	}
}

func TestWorkPastTheBudgetIsEstimated(t *testing.T) {
	p, s := position(t, "7p1/5k2R/2+BB5/5l3/6n2/9/9/9/9 w Sr4g3s3n3l17p 2"), New(8)
	answer, work := s.MeasureWork(escape.Builtin(), p, board.Black, 1<<20)
	early, estimate := s.MeasureWork(escape.Builtin(), p, board.Black, 500)
	if answer != No || early != Unknown || estimate < work/8 || estimate > work*8 {
		t.Errorf("got %v in %v nodes, and %v with an estimate of %v", answer, work, early, estimate)
	}
}
