package coach

import "testing"

func TestEachTechniqueHasItsPosition(t *testing.T) {
	cases := map[Technique][2]string{
		CheckAndRook:     {"8k/9/9/9/9/9/2r6/9/4K4 b B 1", "B*5e"},
		SilverFork:       {"8k/1r1g5/9/9/9/9/9/9/4K4 b S 1", "S*7a"},
		KnightFork:       {"8k/3g1g3/9/9/9/9/9/9/4K4 b N 1", "N*5d"},
		CrossRook:        {"k6g1/9/9/2s4p1/9/9/9/7R1/4K4 b - 1", "2h2d"},
		LanceSkewer:      {"8k/4r4/4b4/9/9/9/9/9/K8 b L 1", "L*5f"},
		Discovery:        {"4k4/9/9/9/4S4/9/9/4R4/K8 b - 1", "5e4d"},
		Fork:             {"8k/9/2g3s2/9/9/9/9/9/4K4 b B 1", "B*5e"},
		AnchorPawn:       {"8k/9/9/9/9/9/9/4G4/r6K1 b P 1", "P*5i"},
		JoiningPawn:      {"8k/9/7p1/7P1/9/9/9/7R1/K8 w P 1 moves 2c2d", "P*2e"},
		FocalPawn:        {"k5r2/7b1/9/9/9/9/9/9/4K4 b P 1", "P*3c"},
		StrikingPawn:     {"8k/4g4/9/9/9/9/9/9/K8 b P 1", "P*5c"},
		DanglingPawn:     {"8k/9/9/9/9/9/9/9/K8 b P 1", "P*5d"},
		KnightsHead:      {"8k/9/2n6/2p6/9/2P6/9/9/K8 b - 1", "7f7e"},
		BishopsHead:      {"k8/9/6b2/6p2/9/6P2/9/9/4K4 b - 1", "3f3e"},
		EdgeAttack:       {"8l/7k1/9/8p/9/8P/9/9/K7L b - 1", "1f1e"},
		SilverOnKnight:   {"8k/9/9/9/4n4/9/9/9/K8 b S 1", "S*5f"},
		BellySilver:      {"9/7k1/9/9/9/9/9/9/K8 b S 1", "S*3b"},
		GoldOnHead:       {"4k4/9/4P4/9/9/9/9/9/K8 b G 1", "G*5b"},
		DragonOneAway:    {"9/6gk1/9/9/9/9/9/5R3/K8 b - 1", "4h4b+"},
		DiscoveredAttack: {"8k/9/9/4b4/9/5p3/4S4/4R4/K8 b - 1", "5g4f"},
		MajorForGuard:    {"5g1k1/6s2/9/9/9/9/9/6R2/K8 b - 1", "3h3b+"},
		DropIn:           {"7n1/7k1/9/6P2/9/9/9/9/K8 b S 1", "S*3c"},
	}
	for _, name := range Techniques() {
		if name == EarlyEscape {
			continue
		}
		p := position(t, cases[name][0])
		m := moves(t, p, cases[name][1])[0]
		turned := Position{p.Turned(), p.Previous}
		if p.Previous != 0 {
			turned.Previous = p.Previous.Turned()
		}
		if got, other := TechniqueOf(p, m), TechniqueOf(turned, m.Turned()); got != name || other != name {
			t.Errorf("%s: got %q, and for the other side %q", name, got, other)
		}
	}
	for _, text := range []string{"7g7f", "2g2f", "1g1f", "5i5h"} {
		if p := position(t, "startpos"); TechniqueOf(p, moves(t, p, text)[0]) != "" {
			t.Errorf("%s has a technique", text)
		}
	}
}

func TestAKingThatLeavesInTimeEscapesEarly(t *testing.T) {
	p := position(t, "9/4k4/9/4P4/9/9/9/9/K8 w 2G 1")
	if r := New().Praise(t.Context(), p, moves(t, p, "5b4a")); r.Technique != EarlyEscape || EarlyEscape.Japanese() != "早逃げ" {
		t.Errorf("got %+v", r)
	}
}
