// Package policy tells how likely each move is to be the best, without a search. The search tries the
// likely moves first and deepest, and the levels choose among them.
//
// It is a small neural network. A square has a row of weights for each of its sixteen features, such as the first
// piece in each direction. A move sums the rows of the squares that it leaves and enters, those of the
// whole position and one of its own. The sums that are positive are weighed into the logarithm of its chance.
package policy

import "tsugiban/board"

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
	// sums holds each square's. Those of board.NoSquare stay zero, for drops.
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
	// Each square is listed once, with no branch to mispredict.
	var targets, origins [128]board.Square
	var isListed [128]uint8
	var targetCount, originCount uint8
	isListed[board.NoSquare] = 1
	for i, m := range moves {
		from, to := m.From()&127, m.To()&127
		targets[targetCount&127], origins[originCount&127] = to, from
		targetCount, originCount = targetCount+1-isListed[to], originCount+1-isListed[from]
		isListed[to], isListed[from] = 1, 1
		move, output := f.MoveRows(m)
		terms[i] = term{uint16(to), uint16(from), uint16(move), uint16(output)}
	}
	sumFeatures(&r.whole, &zeroRow, (*table)(n[positionRows:]), &f.planes, wholeCell)
	for _, s := range targets[:targetCount] {
		sumFeatures(&r.sums[s&127], &r.whole, (*table)(n[targetRows:]), &f.planes, f.cells[s&127])
	}
	for _, s := range origins[:originCount] {
		sumFeatures(&r.sums[s&127], &zeroRow, (*table)(n[originRows:]), &f.planes, f.cells[s&127])
	}
	weigh(logits, terms, &r.sums, n)
	return logits
}
