package search

import "tsugiban/board"

// quiesce searches captures and evasions until the position is quiet. qPly counts the
// moves beyond the main search.
func (w *worker) quiesce(alpha, beta Score, ply, qPly int) Score {
	s, over := w.terminalScore(ply)
	if over {
		return s
	}
	p, f := &w.position, w.frame(ply)
	inCheck := p.InCheck()
	key, bucket := p.Key(), w.table.bucket(p.BoardKey())
	// Evaluating first gives the table's entry time to arrive from memory.
	if !inCheck {
		w.evaluate(f, key)
	}
	ttEntry := bucket.probe(key)
	stored := scoreToTable(ttEntry.score(), -ply)
	if beta-alpha == 1 && ttEntry.cutsOff(stored, beta) {
		return stored
	}
	best := ply - mate
	if inCheck {
		w.findContinuations(ply)
	} else {
		w.correct(ply)
		best = ttEntry.refine(f.eval)
		if best >= beta {
			return towards(beta, best, 1)
		}
		if m := w.mateInOne(f); m != board.NoMove && !w.overlooks(ply, m) {
			f.pv[0], f.pvLength = m, 1
			return mate - ply - 1
		}
	}
	first := ttEntry.move()
	if !p.IsLegal(first) || !inCheck && !w.isCapture(first) {
		first = board.NoMove
	}
	floor, bestMove, count := max(alpha, best), board.NoMove, 0
	f.picker.reset(first, onlyGoodCaptures)
	for m := w.nextMove(ply); m != board.NoMove; m = w.nextMove(ply) {
		if w.overlooks(ply, m) {
			continue
		}
		count++
		if !isLoss(best) && w.prunesQuiescent(ply, m, floor, count, qPly) {
			continue
		}
		w.play(ply, m)
		s := -w.quiesce(-beta, -floor, ply+1, qPly+1)
		w.undo(ply)
		if w.stopped {
			return 0
		}
		best = max(best, s)
		if s > floor {
			floor, bestMove = s, m
			f.updatePV(m, w.frame(ply+1))
			if s >= beta {
				break
			}
		}
	}
	w.table.store(bucket, key, bestMove, scoreToTable(best, ply), 0, boundOf(best, alpha, beta))
	return best
}

// prunesQuiescent reports whether the count-th move is unlikely to reach alpha.
func (w *worker) prunesQuiescent(ply int, m board.Move, alpha Score, count, qPly int) bool {
	const margin, maxMoves, maxEvasions, onlyRecaptures = 310, 2, 4, 6
	p := &w.position
	switch {
	case p.InCheck():
		return !w.isCapture(m) && count > maxEvasions || !p.ExchangeGains(m, 0, &captureValue)
	case m.To() == w.frame(ply-1).move.To():
		return false
	case qPly >= onlyRecaptures:
		return true
	case p.GivesCheck(m):
		return false
	}
	most := w.frame(ply).eval + margin + captureValue[p.At(m.To()).Kind()]
	if m.Promotes() {
		most += promotionValue(p.Moved(m).Kind())
	}
	return count > maxMoves || most <= alpha
}
