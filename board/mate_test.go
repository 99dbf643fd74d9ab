package board

import (
	"testing"

	"pgregory.net/rapid"
)

func TestHasPawnDropMate(t *testing.T) {
	for sfen, want := range map[string]bool{
		"kn7/9/G8/9/9/9/9/9/9 b P 1":  true,
		"9/9/9/9/9/9/8g/9/7NK w p 1":  true,
		"kn7/9/G8/9/9/9/9/9/9 b G 1":  false,
		"k8/9/G8/9/9/9/9/9/9 b P 1":   false,
		"kg7/9/G8/9/9/9/9/9/9 b P 1":  false,
		"kn7/9/G8/9/9/9/P8/9/9 b P 1": false,
		"kn7/p8/G8/9/9/9/9/9/9 b P 1": false,
		"9/9/9/9/9/9/9/9/K8 b P 1":    false,
	} {
		if p := mustPosition(t, sfen); p.HasPawnDropMate() != want {
			t.Errorf("%s: want %v", sfen, want)
		}
	}
}

func TestDefences(t *testing.T) {
	for sfen, want := range map[string]Defences{
		"7gk/8G/9/9/9/9/9/9/9 w - 1":  {Checker: Gold, Flights: 1, KingTakes: true, Capturers: 1},
		"8k/9/9/8L/9/9/9/9/9 w - 1":   {Checker: Lance, Flights: 2, BlockSquares: 2},
		"8k/9/7N1/8L/9/9/9/9/9 w - 1": {Flights: 2},
	} {
		if p := mustPosition(t, sfen); p.Defences() != want {
			t.Errorf("%s: got %+v, want %+v", sfen, p.Defences(), want)
		}
	}
}

func TestSumsAroundAKingAgreeWithCounting(t *testing.T) {
	var weights DistanceWeights
	for piece := range weights {
		for distance := range weights[piece] {
			weights[piece][distance] = int8(splitMix64(uint64(16*piece + distance)))
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		p := randomPosition(t)
		them := p.Turn().Other()
		king, want := p.King(them), 0
		if king == NoSquare {
			return
		}
		for sq := range NoSquare {
			if piece := p.At(sq); piece != NoPiece {
				want += int(weights[piece][king.Distance(sq)])
			}
		}
		if got := p.WeighAround(king, &weights); got != want {
			t.Fatalf("%s: weighed %d, want %d", p.SFEN(), got, want)
		}
		if _, flights := p.FirstMateAndFlights(p.AppendChecks(nil)); flights != p.Flights(them) {
			t.Fatalf("%s: %d flights, want %d", p.SFEN(), flights, p.Flights(them))
		}
	})
}

func TestRiskOf(t *testing.T) {
	for _, c := range []struct {
		sfen, move string
		want       Risk
	}{
		{"4k4/9/9/9/9/9/9/9/R8 b - 1", "9i5i", Unattacked},
		{"4k4/9/4G4/9/9/9/9/9/9 b - 1", "5c5b", Unsupported},
		// The lance supports the square once the gold has left.
		{"4k4/9/4G4/9/4L4/9/9/9/9 b - 1", "5c5b", SupportedAgainstKing},
		{"3gk4/9/4G4/9/4L4/9/9/9/9 b - 1", "5c5b", Supported},
		{"9/9/9/9/9/9/4p4/9/4K4 w g 1", "G*5h", SupportedAgainstKing},
	} {
		p := mustPosition(t, c.sfen)
		if m, err := ParseMove(c.move); err != nil || p.RiskOf(m) != c.want {
			t.Errorf("%+v: got %v, %v", c, p.RiskOf(m), err)
		}
	}
}
