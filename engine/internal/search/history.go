package search

import "tsugiban/board"

// pieceToCount is the number of history indexes by piece and destination. All pieces
// that move as a gold share one kind.
const pieceToCount = 10 * int(board.NoSquare)

var historyKinds = [16]uint8{0, 0, 1, 2, 3, 4, 5, 6, 7, 6, 6, 6, 6, 8, 9}

func pieceTo(moved board.Kind, m board.Move) int {
	return int(historyKinds[moved&15])*int(board.NoSquare) + int(m.To())
}

// continuation rates the quiet moves that may follow one earlier move.
type continuation [pieceToCount]int16

// history rates moves by how often they have been best.
type history struct {
	quiets [2][1 << 15]int16
	// counterMoves is indexed by the opponent's last move, and followUps by the mover's
	// own. The last index is for a null move, and for the moves before the root.
	counterMoves, followUps [2][pieceToCount + 1]continuation
	captures                [2][pieceToCount][16]int16
	corrections             [2]corrections
}

const maxHistory = 1 << 13

// applyBonus moves a history value towards ±maxHistory, more slowly as it gets there.
func applyBonus(rating *int16, bonus int) {
	*rating += int16(bonus - int(*rating)*max(bonus, -bonus)/maxHistory)
}

func (f *frame) quietHistory(moved board.Kind, m board.Move) int {
	i := pieceTo(moved, m)
	return int(f.quiets[m&(1<<15-1)]) + int(f.counterMoves[i]) + int(f.followUps[i])
}

// moveHistory is on the scale of the policy's logits.
func (w *worker) moveHistory(f *frame, m board.Move) int {
	if w.isCapture(m) {
		return int(*w.captureHistory(m)) / 8
	}
	return f.quietHistory(w.position.Moved(m).Kind(), m) * 3 / 64
}

func (w *worker) captureHistory(m board.Move) *int16 {
	p := &w.position
	return &w.history.captures[p.Turn()&1][pieceTo(p.Moved(m).Kind(), m)][p.At(m.To()).Kind()]
}

func (w *worker) updateMoveHistory(f *frame, m board.Move, bonus int) {
	if w.isCapture(m) {
		applyBonus(w.captureHistory(m), bonus)
		return
	}
	i := pieceTo(w.position.Moved(m).Kind(), m)
	applyBonus(&f.quiets[m&(1<<15-1)], bonus)
	applyBonus(&f.counterMoves[i], bonus)
	applyBonus(&f.followUps[i], bonus)
}

// updateHistories gives the best move a bonus, and the moves tried before it a penalty.
func (w *worker) updateHistories(f *frame, best board.Move, tried []board.Move, depth int) {
	bonus, quiet := min(260*depth-60, 1500), !w.isCapture(best)
	w.updateMoveHistory(f, best, bonus)
	for _, m := range tried {
		if quiet || w.isCapture(m) {
			w.updateMoveHistory(f, m, -bonus*5/12)
		}
	}
}
