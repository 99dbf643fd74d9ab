package plan

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/board/opening"
)

// follow has a side make its plan's best step each time, while the other makes the moves given and then waits with a gold.
func follow(t *testing.T, start board.Position, side board.Color, planAt func(*board.Position) Plan, others string) (moves []board.Move) {
	t.Helper()
	p, replies := start, strings.Fields(others+strings.Repeat(" 6a7a 7a6a", 20))
	for {
		var m board.Move
		if p.Turn() == side {
			bonuses := planAt(&p).Bonuses(&p)
			if len(bonuses) > 0 {
				m = slices.MaxFunc(slices.Collect(maps.Keys(bonuses)), func(a, b board.Move) int { return bonuses[a] - bonuses[b] })
			}
			if bonuses[m] <= 0 {
				return moves
			}
		} else {
			m, _ = board.ParseMove(replies[0])
			if replies = replies[1:]; side == board.White {
				m = m.Turned()
			}
		}
		if err := p.Play(m); err != nil {
			t.Fatalf("%v after %v: %v", m, moves, err)
		}
		moves = append(moves, m)
	}
}

func TestEachPlanGetsItsNamesForEitherSide(t *testing.T) {
	start := board.Even.Position()
	for _, plan := range All() {
		for side := range board.White + 1 {
			others := "7a6b 8c8d"
			if plan.tradesBishops {
				others = "3c3d 4a3b 3a2b 7a6b"
				if side == board.White {
					others = "3c3d 4a3b 7a6b 3a2b"
				}
			}
			moves := follow(t, start, side, func(*board.Position) Plan { return plan }, others)
			names, got := opening.Of(&start, moves), []opening.Name{}
			for _, f := range slices.Concat(names.Sides[side], names.Game) {
				got = append(got, f.Name)
			}
			if first, castle := plan.Names(); !slices.Contains(got, first) || !slices.Contains(got, castle) || castle.Group() != opening.Castle {
				t.Errorf("%s for %v: %v", plan.ID, side, moves)
			}
		}
	}
}

func TestADrawnPlanIsKeptAndVariesWithTheSeed(t *testing.T) {
	start, drawn := board.Even.Position(), map[string]bool{}
	for seed := range uint64(100) {
		first := Draw(&start, &start, seed)
		drawn[first.ID] = true
		follow(t, start, board.Black, func(p *board.Position) Plan {
			if now := Draw(&start, p, seed); now.ID != first.ID {
				t.Fatalf("%s became %q at %s", first.ID, now.ID, p.SFEN())
			}
			return first
		}, "7a6b 8c8d")
	}
	if len(drawn) != len(All()) {
		t.Errorf("drew only %v", drawn)
	}
}

func TestEachHandicapHasAPlanForItsGiver(t *testing.T) {
	for _, h := range board.Handicaps()[1:] {
		start := h.Position()
		if moves := follow(t, start, board.White, func(p *board.Position) Plan { return Draw(&start, p, 1) }, "7a6b 8c8d"); len(moves) < 10 {
			t.Errorf("%v: only %v", h, moves)
		}
	}
}

func TestAPlanEndsWithTheFightAndIsNotForcedOnAStrangePosition(t *testing.T) {
	start := board.Even.Position()
	for _, sfen := range []string{
		"ln1gk2nl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LN1GKG1NL b G2S2s 1",
		"lnsgkgsnl/1r5b1/ppppppppp/9/9/4K4/PPPPPPPPP/1B5R1/LNSG1GSNL b - 1",
	} {
		p, err := board.ParseSFEN(sfen)
		if bonuses := Draw(&start, &p, 1).Bonuses(&p); err != nil || bonuses != nil {
			t.Errorf("%s: %v, %v", sfen, bonuses, err)
		}
	}
}

func TestShowing(t *testing.T) {
	for names, want := range map[string]string{
		"四間飛車": "FourthFileRook", "穴熊": "StaticRookAnaguma", "居飛車 穴熊": "StaticRookAnaguma", "四間飛車 穴熊": "RangingRookAnaguma",
		"ゴキゲン中飛車": "CentralRook", "右四間飛車": "RightFourthFileRook", "矢倉": "Yagura", "角換わり": "BishopExchange", "左美濃": "LeftMino", "居飛車": "", "鬼殺し": "",
	} {
		named := slices.DeleteFunc(opening.All(), func(n opening.Name) bool { return !slices.Contains(strings.Fields(names), n.Japanese()) })
		if got, found := Showing(named...); got.ID != want || found != (want != "") {
			t.Errorf("%s: got %q", names, got.ID)
		}
	}
}

func TestTheRookPawnIsAnsweredFirst(t *testing.T) {
	for id, want := range map[string]string{"FourthFileRook": "2b3c", "StaticRookAnaguma": "2b3c", "ClimbingSilver": "4a3b"} {
		plan, _ := ByID(id)
		p := board.Even.Position()
		_, err := p.PlayUSI("2g2f", "3c3d", "2f2e")
		bonuses := plan.Bonuses(&p)
		if got := slices.MaxFunc(slices.Collect(maps.Keys(bonuses)), func(a, b board.Move) int { return bonuses[a] - bonuses[b] }); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v", id, got, err)
		}
	}
}
