package search

import "tsugiban/board"

const correctionCount = 1 << 14

// corrections learns by how much a search's result exceeds the evaluation, in positions
// that share the hands, the last move with what it took, or the last two moves (correction history).
type corrections struct {
	byHands, byLastMove, byMoves [correctionCount]int16
}

// correct adds what has been learnt to the evaluation of the node at ply.
func (w *worker) correct(ply int) {
	p, f := &w.position, w.frame(ply)
	c := &w.history.corrections[p.Turn()&1]
	f.corrections = [...]*int16{
		&c.byHands[(p.Key()^p.BoardKey())%correctionCount],
		&c.byLastMove[w.frame(ply-1).pieceTo*16+int(w.frame(ply-1).taken)],
		&c.byMoves[uint(w.frame(ply-1).pieceTo*(pieceToCount+1)+w.frame(ply-2).pieceTo)%correctionCount],
	}
	f.eval += (4*int(*f.corrections[0]) + 3*int(*f.corrections[1]) + 6*int(*f.corrections[2])) / 136
	f.eval = min(max(f.eval, -maxEval), maxEval)
}

// updateCorrections learns from a node's result, unless a capture or a mate explains it, or its bound says nothing of the evaluation.
func (w *worker) updateCorrections(n node, best Score, m board.Move) {
	f, limit := w.frame(n.ply), boundOf(best, n.alpha, n.beta)
	if f.eval == noScore || isWin(best) || isLoss(best) || m != board.NoMove && w.isCapture(m) ||
		limit == lowerBound && best <= f.eval || limit == upperBound && best >= f.eval {
		return
	}
	for _, correction := range f.corrections {
		applyBonus(correction, min(max((best-f.eval)*n.depth*3/4, -2000), 2000))
	}
}
