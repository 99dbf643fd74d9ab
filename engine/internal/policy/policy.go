// Package policy tells how likely each move is to be the best, without a search. The search tries the
// likely moves first and deepest, and the levels choose among them.
//
// It is a small neural network. A square has a row of weights for each of its sixteen features, such as the first
// piece in each direction. A move sums the rows of the squares that it leaves and enters, those of the
// whole position and one of its own. The sums that are positive are weighed into the logarithm of its chance.
package policy

import (
	"math/bits"

	"tsugiban/board"
)

const (
	// Width is the number of weights in a row.
	Width = 32
	// Scale stands for 1 in a weight, and in a logit.
	Scale     = 1 << scaleBits
	scaleBits = 8
)

// The groups of rows. The first three have 256 for each feature.
const (
	targetRows   = 0
	originRows   = targetRows + features*256
	positionRows = originRows + features*256
	// A move has a row for its action and direction, and its sums are weighed by one for its action.
	moveRows = positionRows + features*256
	// OutputRows is the first of the rows that weigh the sums.
	OutputRows = moveRows + actions*directions
	// Rows is the number of rows.
	Rows = OutputRows + actions

	// An action is a kind of piece that moves, is dropped or promotes.
	actions = 32
	// A direction is that of a step, or of a longer move.
	directions = 18
)

// Row is the weights of one input, or their sums.
type Row [Width]int16

// Network is a set of weights. The zero value finds all moves alike.
type Network [Rows]Row

// Rater rates moves. It never allocates.
type Rater struct {
	// sums holds each square's. Those of the sources of drops stay zero.
	sums     [128]Row
	whole    Row
	features Features
	terms    [board.MaxMoves]term
	logits   [board.MaxMoves]int32
}

// term says what a move's logit is made of: the sums of two squares, and two rows of the network.
type term struct{ to, from, move, output uint16 }

var zeroRow Row

// Rate returns, for each of some legal moves, about Scale times the logarithm of the chance that it is the best.
// It takes the position as Features.Fill does. The result is good until the next call.
func (r *Rater) Rate(n *Network, p *board.Position, control *board.Control, last board.Move, moves []board.Move) []int32 {
	f, terms, logits := &r.features, r.terms[:len(moves)], r.logits[:len(moves)]
	if len(moves) == 0 {
		return logits
	}
	f.Fill(p, control, last)
	var isTarget, isSource [128]uint8
	for i, m := range moves {
		isTarget[m.To()], isSource[m.Source()] = 1, 1
		move, output := f.MoveRows(m)
		t := &terms[i]
		t.to, t.from, t.move, t.output = uint16(m.To()), uint16(m.Source()), uint16(move), uint16(output)
	}
	sumFeatures(&r.whole, &zeroRow, (*table)(n[positionRows:]), &f.planes, wholeCell)
	r.sumSquares(&isTarget, &r.whole, (*table)(n[targetRows:]))
	clear(isSource[board.NoSquare:][:8])
	r.sumSquares(&isSource, &zeroRow, (*table)(n[originRows:]))
	weigh(logits, terms, &r.sums, n)
	return logits
}

// sumSquares finds the sums of the squares that are marked with 1.
func (r *Rater) sumSquares(marks *[128]uint8, src *Row, rows *table) {
	// A multiplication gathers the lowest bits of eight bytes.
	const gather = 0x0102040810204080
	var sets [2]uint64
	for i := range 11 {
		sets[i/8] |= load(marks[8*i:]) * gather >> 56 << (i % 8 * 8)
	}
	for i, set := range sets {
		for ; set != 0; set &= set - 1 {
			s := (64*i + bits.TrailingZeros64(set)) & 127
			sumFeatures(&r.sums[s], src, rows, &r.features.planes, r.features.cells[s])
		}
	}
}
