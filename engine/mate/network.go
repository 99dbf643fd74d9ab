package mate

import (
	"context"
	"math"

	"tsugiban/board"
	"tsugiban/engine/internal/escape"
)

// By the network, a disproof number is leastDisproof times the nodes of the refutation to the power disproofPower.
// That is below 1, since positions share much of their refutations.
const leastDisproof, disproofPower = 15, 0.7

// With the network, a position below quickDisproof is first given to refuteQuickly, and
// a defender with no evasion below allDropsDisproof looks at all its drops.
const quickDisproof, allDropsDisproof = 140, 2500

// Estimates count up to these limits. The first is in the plain unit, a doubling of the nodes.
const mostWork, mostLogOdds = 26, 16 * escape.Scale

// disproofByWork turns an estimate's Work into a disproof number.
var disproofByWork = func() (numbers [mostWork * escape.Scale]uint32) {
	for i := range numbers {
		numbers[i] = uint32(math.Round(leastDisproof * math.Exp2(disproofPower*float64(i)/escape.Scale)))
	}
	return numbers
}()

// proofByMate turns an estimate's Mate, from mostLogOdds down, into a proof number. That grows by 70 each time that the chance of a mate halves.
var proofByMate = func() (numbers [2 * mostLogOdds]uint32) {
	for i := range numbers {
		numbers[i] = 1 + uint32(70*math.Log2(1+math.Exp(float64(i-mostLogOdds)/escape.Scale)))
	}
	return numbers
}()

// useNetwork lets a network guide the search, or the usual weights if it is nil.
func (s *Solver) useNetwork(n *escape.Network) {
	s.network, s.heuristics = n, s.usualHeuristics
	if n != nil {
		s.heuristics = networkHeuristics
	}
}

// rate returns the first numbers of the position that s.features describes.
func (s *Solver) rate() value {
	e := s.network.Rate(&s.features)
	return value{
		pn: proofByMate[min(max(mostLogOdds-e.Mate, 0), len(proofByMate)-1)],
		dn: disproofByWork[min(max(e.Work, 0), len(disproofByWork)-1)],
	}
}

// MeasureWork is for training. It searches anew with a network, and returns the answer with the nodes that it takes.
// If the budget is too small for an answer, the rest of the nodes are estimated from the disproof number.
func (s *Solver) MeasureWork(n *escape.Network, p *board.Position, attacker board.Color, budget uint64) (Answer, float64) {
	s.Clear()
	s.begin(context.Background(), p, attacker, Options{Nodes: budget})
	s.useNetwork(n)
	switch v, _ := s.prove(MaxLength); {
	case v.proved():
		return Yes, float64(s.nodes)
	case v.refuted():
		return No, float64(s.nodes)
	default:
		// Searches that were let run on took about half of what the number stands for.
		return Unknown, float64(s.nodes) + min(math.Pow(float64(v.dn)/leastDisproof, 1/disproofPower)/2, 1<<mostWork)
	}
}
