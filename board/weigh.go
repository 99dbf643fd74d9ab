package board

import "math/bits"

// DistanceWeights gives each piece a weight by its distance from some square, from 0 to 8.
type DistanceWeights [32][16]int8

// distances holds Square.Distance, and is large enough to need no bounds check.
var distances = func() (all [squareCount][128]uint8) {
	for from := range NoSquare {
		for to := range NoSquare {
			all[from][to] = uint8(from.Distance(to))
		}
	}
	return all
}()

// WeighAround adds up the weights of all the pieces, by their distances from a square.
func (p *Position) WeighAround(centre Square, weights *DistanceWeights) (sum int) {
	occupied, distance := p.occupied(), &distances[centre]
	for x := occupied.lo; x != 0; x &= x - 1 {
		s := bits.TrailingZeros64(x)
		sum += int(weights[p.squares[s]&31][distance[s]&15])
	}
	for x := occupied.hi; x != 0; x &= x - 1 {
		s := bits.TrailingZeros64(x) + loSquares
		sum += int(weights[p.squares[s]&31][distance[s]&15])
	}
	return sum
}
