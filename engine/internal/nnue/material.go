package nnue

import "tsugiban/board"

// Worth is a first guess at each kind's worth, from which training starts.
var Worth = [16]int{0, 100, 300, 380, 520, 800, 950, 580, 0, 560, 560, 560, 580, 1050, 1250}

// Material returns a network that only counts Worth.
func Material() *Network {
	n, v := new(Network), &views[board.Black][0]
	for owner := range board.White + 1 {
		for k := board.Pawn; k <= board.Dragon; k++ {
			weight := int16((1 - 2*int(owner)) * Worth[k] * InputScale / ScoreScale)
			for s := range board.NoSquare {
				n.Rows[v.appendPiece(nil, k.Of(owner), s)[0]][Linear] = weight
			}
			if k > board.Gold {
				continue
			}
			for i := range handStart[k+1] - handStart[k] {
				n.Rows[v.handInput(owner, k, i)][Linear] = weight
			}
		}
	}
	return n
}
