package board

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestCapturesAndQuietsAreTheLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := randomPosition(t)
		captures, legal := p.AppendCaptures(nil), sorted(p.AppendLegal(nil))
		if !slices.Equal(sorted(p.AppendQuiets(slices.Clone(captures))), legal) {
			t.Fatalf("%s: moves are missing or doubled", p.SFEN())
		}
		for m := range Move(1 << 15) {
			_, isLegal := slices.BinarySearch(legal, m)
			if p.IsLegal(m) != isLegal || isLegal && slices.Contains(captures, m) != (p.At(m.To()) != NoPiece) {
				t.Fatalf("%s: %v", p.SFEN(), m)
			}
		}
	})
}

func TestPassOnlyChangesTheTurn(t *testing.T) {
	p := Even.Position()
	p.Pass()
	if p != mustPosition(t, "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1") {
		t.Errorf("got %s", p.SFEN())
	}
}

func TestControlAgreesWithAttackers(t *testing.T) {
	var c Control
	rapid.Check(t, func(t *rapid.T) {
		p := randomPosition(t)
		c.Fill(&p)
		threats := map[Square]Threat{}
		for side := range White + 1 {
			var own, other [128]uint8
			c.Describe(&own, side)
			c.Describe(&other, side.Other())
			for s := range NoSquare {
				attackers, cheapest := p.Attackers(side, s), 2
				for _, from := range attackers {
					switch k := p.At(from).Kind(); {
					case k == Pawn:
						cheapest = 0
					case k != King && k.Base() != Bishop && k.Base() != Rook:
						cheapest = min(cheapest, 1)
					}
				}
				if want := uint8(min(len(attackers), 3) | (2-cheapest)<<4); own[s]&0x33 != want || other[s]>>2&0x33 != want {
					t.Fatalf("%s: %v on %v", p.SFEN(), side, s)
				}
				if piece := p.At(s); attackers != nil && piece != NoPiece && piece.Color() != side {
					guards := len(p.Attackers(side.Other(), s))
					threats[s] = Threat{cheapest, min(guards, 1)}
					if guards >= min(len(attackers), 3) {
						threats[s] = Threat{cheapest, 2}
					}
				}
			}
			centre := Square(rapid.IntRange(0, squareCount-1).Draw(t, "centre"))
			near := squaresWhere(func(s Square) bool {
				files, ranks := s.File()-centre.File(), s.Rank()-centre.Rank()
				return max(files*files, ranks*ranks) == 4 && p.Attackers(side, s) != nil
			})
			if got := c.AppendAttackedNear(nil, side, centre); !slices.Equal(got, near.appendSquares(nil)) {
				t.Fatalf("%s: near %v, got %v", p.SFEN(), centre, got)
			}
		}
		if got := maps.Collect(c.Threats()); !maps.Equal(got, threats) {
			t.Fatalf("%s: threats %v, want %v", p.SFEN(), got, threats)
		}
	})
}

func TestControlOfMajorsAndKings(t *testing.T) {
	var c Control
	p := mustPosition(t, "4k4/9/4P3p/9/9/9/9/9/K7R b - 1")
	c.Fill(&p)
	free := maps.Collect(c.Majors(Black))
	// Seven squares along the rank; on the file the pawn guards one of six.
	if !maps.Equal(free, map[Kind]int{Rook: 12}) || len(maps.Collect(c.Majors(White))) != 0 || !c.Weak(White, p.King(White)) || c.Weak(Black, p.King(Black)) {
		t.Errorf("got %v", free)
	}
}

func TestAnUncontestedMoveLosesNothing(t *testing.T) {
	var c Control
	rapid.Check(t, func(t *rapid.T) {
		p := randomPosition(t)
		c.Fill(&p)
		for _, m := range p.AppendLegal(nil) {
			after := p
			after.Make(m)
			if !c.Contests(after.Turn(), m) && after.Attackers(after.Turn(), m.To()) != nil {
				t.Fatalf("%s: %v can be taken", p.SFEN(), m)
			}
		}
	})
}

// recapture returns what the side to move gains by taking a piece of some worth on a square, if it likes.
func recapture(p *Position, side Color, to Square, occupied bitboard, prize int, worth *[16]int) int {
	attackers := p.attackers(side, to, occupied).and(occupied)
	if others := attackers.andNot(p.byKind[King]); others.any() {
		from := p.cheapest(others, worth)
		return max(0, prize-recapture(p, side.Other(), to, occupied.xor(squareMask[from]), worth[p.At(from).Kind()], worth))
	}
	if attackers.any() && !p.attackers(side.Other(), to, occupied.xor(attackers)).intersects(occupied) {
		return prize
	}
	return 0
}

func TestExchangeAgreesWithPlayingItOut(t *testing.T) {
	worth := &[16]int{0, 2, 6, 7, 10, 16, 19, 11, 0, 6, 8, 9, 11, 18, 22}
	rapid.Check(t, func(t *rapid.T) {
		p := randomPosition(t)
		for _, m := range p.AppendLegal(nil) {
			gain := worth[p.At(m.To()).Kind()] - recapture(&p, p.turn.Other(), m.To(), p.occupied().andNot(squareMask[m.From()]), worth[p.Moved(m).Kind()], worth)
			if !p.ExchangeGains(m, gain, worth) || p.ExchangeGains(m, gain+1, worth) {
				t.Fatalf("%s: %v gains %d", p.SFEN(), m, gain)
			}
		}
	})
}
