package mate

import (
	"math"
	"math/bits"

	"tsugiban/board"
)

// The work of refuting a position grows about exponentially with what the attacker has. So its
// logarithm is estimated as a sum of these weights, of which eight double the work. They are a
// least-squares fit to the nodes that searches of sample positions took.
var (
	// The king's rank is counted from its own side, and its file from the nearer edge.
	kingRankWeights = [...]int{9, 8, 4, -2, -5, -8, -11, -16, -23}
	kingFileWeights = [...]int{-7, -7, -9, -10, -11}
	// handWeights are by how many of a kind the attacker holds.
	handWeights = [...][4]int{
		board.Pawn:   {0, 8, 11, 13},
		board.Lance:  {0, 16, 25, 22},
		board.Knight: {0, 13, 16, 20},
		board.Silver: {0, 25, 43, 49},
		board.Bishop: {0, 32, 56, 56},
		board.Rook:   {0, 43, 66, 66},
		board.Gold:   {0, 28, 48, 57},
	}
	// attackerWeights and defenderWeights are by a piece's distance from the king, from 1 to 4 or more.
	attackerWeights = [...][4]int{
		board.Pawn:   {-2, 0, 0, 0},
		board.Lance:  {-1, 3, 3, 3},
		board.Knight: {-3, -1, 2, 1},
		board.Silver: {9, 8, 4, 0},
		board.Bishop: {11, 14, 13, 10},
		board.Rook:   {15, 24, 25, 22},
		board.Gold:   {6, 7, 3, 0},
		board.Horse:  {21, 23, 21, 15},
		board.Dragon: {28, 30, 28, 22},
	}
	defenderWeights = [...][4]int{
		board.Pawn:   {-6, -2, -1, -1},
		board.Lance:  {-5, -1, 0, -2},
		board.Knight: {-5, -2, -2, -2},
		board.Silver: {-5, -2, 0, 1},
		board.Bishop: {-1, 0, 0, -2},
		board.Rook:   {4, 0, 1, 3},
		board.Gold:   {-7, -3, -1, -2},
		board.Horse:  {-7, -2, -1, -1},
		board.Dragon: {-2, -1, 2, 3},
	}

	// These count at the attacker's turn: the king's flights, all the checks in steps
	// of √2, those by a move on the board in steps of 2, and those that capture.
	flightsBeforeCheckWeights = [...]int{7, 5, 1, -1, -2, -3, -1, 1, 6}
	checksWeights             = [...]int{-8, -6, 0, 4, 8, 9, 7, -2}
	movingChecksWeights       = [...]int{-13, -3, 2, 9, 18}
	capturingChecksWeights    = [...]int{-11, 3, 7, 14}

	// These count at the defender's turn.
	flightsInCheckWeights = [...]int{15, 4, -3, -7, -10, -12, -15, -15, -14}
	blockSquaresWeights   = [...]int{-9, -18, -17, -13}
	// checkerWeights are by the checker and its board.Defences.Takers.
	checkerWeights = [...][4]int{
		board.NoKind: {10, 0, 0, 0},
		board.Pawn:   {8, 7, 1, -6},
		board.Lance:  {10, 6, 0, -7},
		board.Knight: {3, 4, 0, 0},
		board.Silver: {10, 3, -4, -9},
		board.Bishop: {16, 2, -6, -13},
		board.Rook:   {14, -5, -10, -18},
		board.Gold:   {11, 4, -2, -8},
		board.Horse:  {17, -5, -16, -24},
		board.Dragon: {17, -13, -25, -30},
	}
)

// likeGold returns Gold for a piece that has promoted to a gold's moves, and otherwise the kind itself.
func likeGold(k board.Kind) board.Kind {
	if k >= board.PromotedPawn && k <= board.PromotedSilver {
		return board.Gold
	}
	return k
}

// pieceWeights holds attackerWeights and defenderWeights for each side that may attack.
var pieceWeights = func() (all [2]board.DistanceWeights) {
	for attacker := range board.White + 1 {
		for k := board.Pawn; k <= board.Dragon; k++ {
			for distance := 1; distance <= 8; distance++ {
				all[attacker][k.Of(attacker)][distance] = int8(attackerWeights[likeGold(k)][min(distance, 4)-1])
				all[attacker][k.Of(attacker.Other())][distance] = int8(defenderWeights[likeGold(k)][min(distance, 4)-1])
			}
		}
	}
	return all
}()

// leastWeight is the sum of weights below which all positions count as equally easy.
const leastWeight = -80

// numbersByWeight turns a sum of weights into first numbers. The disproof number takes twenty to double, since a node's
// number is far less than the sum of its children's. And the harder a position is to refute, the likelier is a mate.
var numbersByWeight = func() (numbers [320]struct{ pn, dn uint32 }) {
	for i := range numbers {
		dn := uint32(math.Round(76 * math.Exp2(float64(i+leastWeight)/20)))
		numbers[i].pn, numbers[i].dn = 4*unit*400/(400+dn), dn
	}
	return numbers
}()

// weighAttack returns the first numbers of an attacker's node, as far as its weights tell them.
func (s *Solver) weighAttack(checks []board.Move, flights int) value {
	moving, capturing := 0, 0
	for _, m := range checks {
		if !m.IsDrop() {
			moving++
			capturing += min(int(s.position.At(m.To())), 1)
		}
	}
	n := uint(len(checks) + 1)
	return s.weigh(flightsBeforeCheckWeights[flights] + checksWeights[min(bits.Len(n*n)-3, 7)] +
		movingChecksWeights[min(bits.Len(uint(moving)), 4)] + capturingChecksWeights[min(capturing, 3)])
}

// weighDefence is weighAttack for a defender's node.
func (s *Solver) weighDefence(d board.Defences) value {
	return s.weigh(flightsInCheckWeights[d.Flights] + blockSquaresWeights[min(d.BlockSquares, 3)] + checkerWeights[likeGold(d.Checker)][d.Takers()])
}

// weigh adds the weights that count at either side's turn to sum, and returns the first numbers.
func (s *Solver) weigh(sum int) value {
	king, hand := s.position.King(s.attacker.Other()), s.hand()
	rank := king.Rank() - 1
	if s.attacker == board.White {
		rank = 8 - rank
	}
	sum += kingRankWeights[rank] + kingFileWeights[min(king.File()-1, 9-king.File())] + s.position.WeighAround(king, &pieceWeights[s.attacker&1])
	for k := board.Pawn; k <= board.Gold; k++ {
		sum += handWeights[k][min(hand.Count(k), 3)]
	}
	numbers := numbersByWeight[min(max(sum-leastWeight, 0), len(numbersByWeight)-1)]
	return value{pn: numbers.pn, dn: numbers.dn}
}
