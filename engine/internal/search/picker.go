package search

import (
	"math"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

// captureValue is what taking each kind gains: the other side loses it, and the taker holds it unpromoted.
var captureValue = func() (worth [16]int) {
	for k := board.Pawn; k <= board.Dragon; k++ {
		worth[k] = nnue.Worth[k] + nnue.Worth[k.Base()]
	}
	return worth
}()

func promotionValue(k board.Kind) int { return nnue.Worth[k.Promoted()] - nnue.Worth[k] }

type stage uint8

const (
	tableMove stage = iota
	listFirst
	goodCaptures
	listRest
	rest
)

// selection says which moves a picker gives out of check, and in what order. In check it gives all.
type selection uint8

const (
	// allMoves come in the order of their ratings.
	allMoves selection = iota
	// capturesFirst tries the good captures before it rates the rest, since they often refute the position without that cost.
	capturesFirst
	// capturesAndChecks is capturesFirst without the other quiet moves.
	capturesAndChecks
	// onlyGoodCaptures rates nothing, even in check.
	onlyGoodCaptures
)

// A rating is the policy's logit, with the move's history added.
const (
	lowestRating      = -1 << 15
	goodCaptureRating = -400
)

// scoredMove is a move in the low 16 bits and its score above, so that moves compare as numbers.
type scoredMove int32

func scoreMove(m board.Move, rating int) scoredMove {
	return scoredMove(min(max(rating, -1<<15), 1<<15-1)<<16) | scoredMove(m)
}

// picker gives a node's legal moves, the likeliest first.
type picker struct {
	stage     stage
	selection selection
	ttMove    board.Move
	// Moves rated below least are left out, and isPartial tells whether any was.
	least     int
	isPartial bool
	// rating is that of the last move given.
	rating int
	// list[:bad] holds the losing captures until they are rated, and list[at:end] the moves still to give.
	list         [board.MaxMoves]scoredMove
	bad, at, end int
}

func (k *picker) reset(first board.Move, which selection) {
	k.stage, k.selection, k.ttMove, k.bad = tableMove, which, first, 0
	k.least, k.isPartial, k.rating = lowestRating, false, 0
}

// relist begins again after the table's move, and leaves nothing out.
func (k *picker) relist() {
	k.reset(k.ttMove, allMoves)
	k.stage = listFirst
}

// nextMove returns the next move of the node at ply, or NoMove after the last.
func (w *worker) nextMove(ply int) board.Move {
	f := w.frame(ply)
	k, p := &f.picker, &w.position
	for {
		switch k.stage {
		case tableMove:
			k.stage++
			if k.ttMove != board.NoMove {
				return k.ttMove
			}
		case listFirst:
			w.listFirst(ply)
		case goodCaptures:
			m := k.takeBest()
			k.rating = goodCaptureRating
			switch {
			case m == board.NoMove && k.selection == onlyGoodCaptures:
				return m
			case m == board.NoMove:
				k.stage++
			case w.losesAtMost(f, m, 125):
				return m
			default:
				k.list[k.bad] = scoredMove(m)
				k.bad++
			}
		case listRest:
			k.stage++
			var moves []board.Move
			if k.selection == capturesAndChecks {
				moves = slices.DeleteFunc(p.AppendChecks(w.moves[:0]), w.isCapture)
			} else {
				moves = p.AppendQuiets(w.moves[:0])
			}
			for _, m := range k.list[:k.bad] {
				moves = append(moves, board.Move(m))
			}
			w.rateMoves(ply, moves)
		case rest:
			return k.takeBest()
		}
	}
}

func (w *worker) listFirst(ply int) {
	f := w.frame(ply)
	switch k, p := &f.picker, &w.position; {
	case p.InCheck() && k.selection == onlyGoodCaptures:
		k.stage = rest
		w.scoreMoves(f, p.AppendLegal(w.moves[:0]))
	case p.InCheck() || k.selection == allMoves:
		// A node in check has not been evaluated, so its control is another's.
		k.stage, f.hasControl = rest, f.hasControl && !p.InCheck()
		w.rateMoves(ply, p.AppendLegal(w.moves[:0]))
	default:
		k.stage = goodCaptures
		w.scoreMoves(f, p.AppendCaptures(w.moves[:0]))
	}
}

// losesAtMost reports whether the exchange that a move begins costs no more than a limit, which is not negative.
func (w *worker) losesAtMost(f *frame, m board.Move, limit int) bool {
	p := &w.position
	uncontested := f.hasControl && !p.InCheck() && !f.control.Contests(p.Turn().Other(), m)
	return uncontested || p.ExchangeGains(m, -limit, &captureValue)
}

func (k *picker) takeBest() board.Move {
	rest := k.list[k.at:k.end]
	if len(rest) == 0 {
		return board.NoMove
	}
	// The index rides below the move, so that the loop needs no branch.
	top := int64(math.MinInt64)
	for i, r := range rest {
		top = max(top, int64(r)<<16|int64(i))
	}
	best, at := top>>16, top&(1<<16-1)
	rest[at] = rest[0]
	k.at++
	k.rating = int(best >> 16)
	return board.Move(best)
}

// scoreMoves fills the picker with captures or evasions, in a simple order.
func (w *worker) scoreMoves(f *frame, moves []board.Move) {
	k, p := &f.picker, &w.position
	k.at, k.end = 0, 0
	for _, m := range moves {
		if m == k.ttMove || p.IsUselessNonPromotion(m) {
			continue
		}
		moved := p.Moved(m).Kind()
		rating := -captureValue[moved]
		if victim := p.At(m.To()).Kind(); victim != board.NoKind {
			rating = 1<<14 + 4*captureValue[victim] + rating/2 + int(*w.captureHistory(m))/4
		} else {
			rating += f.quietHistory(moved, m) / 2
		}
		if m.Promotes() {
			rating += 2 * promotionValue(moved)
		}
		k.list[k.end] = scoreMove(m, rating)
		k.end++
	}
}

// rateMoves fills the picker with moves and their ratings.
func (w *worker) rateMoves(ply int, moves []board.Move) {
	// History is slow to look up, and rarely adds more than this.
	const mostHistory, hopeless = 200, -1600
	f := w.frame(ply)
	k, p := &f.picker, &w.position
	k.at, k.end = 0, 0
	if len(moves) == 0 {
		return
	}
	logits := w.rater.Rate(w.policy, p, w.control(f), w.frame(ply-1).move, moves)
	// Most moves fall far short, and are dropped first, without a branch.
	worthHistory, count := max(k.least-mostHistory, hopeless), 0
	least := int32(min(k.least, worthHistory))
	for i, logit := range logits {
		moves[count], logits[count] = moves[i], logit
		count += int(uint32(least-1-logit) >> 31)
	}
	k.isPartial = k.isPartial || count < len(moves)
	for i, m := range moves[:count] {
		rating := int(logits[i])
		if rating >= worthHistory {
			rating += w.moveHistory(f, m)
		}
		if rating < k.least {
			k.isPartial = true
		} else if m != k.ttMove && !p.IsUselessNonPromotion(m) {
			k.list[k.end] = scoreMove(m, rating)
			k.end++
		}
	}
}
