package search

import "tsugiban/board"

// quiesce searches captures and evasions until the position is quiet. Past counts
// the moves that it has already gone beyond the main search.
func (w *worker) quiesce(alpha, beta Score, ply, past int) Score {
	s, over := w.ends(ply)
	if over {
		return s
	}
	p, f := &w.position, w.frame(ply)
	// The table's answer is still on its way from memory, so this comes first.
	inCheck := p.InCheck()
	if !inCheck {
		f.control.Fill(p)
	}
	key, bucket := p.Key(), w.table.bucket(p.BoardKey())
	known := bucket.probe(key)
	stored := fromNode(known.score(), -ply)
	if beta-alpha == 1 && known.settles(stored, beta) {
		return stored
	}
	best := ply - mate
	if inCheck {
		w.findContinuations(ply)
	} else {
		w.evaluate(f)
		best = f.eval
		if best >= beta {
			return best
		}
		if m := w.mateInOne(f); m != board.NoMove {
			f.line[0], f.length = m, 1
			return mate - ply - 1
		}
	}
	first := known.move()
	if !p.IsLegal(first) || !inCheck && !w.captures(first) {
		first = board.NoMove
	}
	floor, bestMove, count := max(alpha, best), board.NoMove, 0
	f.picker.begin(first, true)
	for m := w.next(f); m != board.NoMove; m = w.next(f) {
		count++
		if !isLoss(best) && w.prunesQuiescent(ply, m, floor, count, past) {
			continue
		}
		w.play(ply, m)
		s := -w.quiesce(-beta, -floor, ply+1, past+1)
		w.takeBack(ply)
		if w.stopped {
			return 0
		}
		best = max(best, s)
		if s > floor {
			floor, bestMove = s, m
			f.extendLine(m, w.frame(ply+1))
			if s >= beta {
				break
			}
		}
	}
	w.table.store(bucket, key, bestMove, fromNode(best, ply), 0, boundOf(best, alpha, beta))
	return best
}

// prunesQuiescent reports whether the count-th move is unlikely to reach alpha.
func (w *worker) prunesQuiescent(ply int, m board.Move, alpha Score, count, past int) bool {
	const margin, mostMoves, onlyRecaptures = 200, 2, 6
	p := &w.position
	switch {
	case p.InCheck():
		return !w.captures(m) && count > mostMoves || !p.ExchangeGains(m, 0, &captureWorth)
	case m.To() == w.frame(ply-1).move.To():
		return false
	case past >= onlyRecaptures:
		return true
	case p.GivesCheck(m):
		return false
	}
	hope := w.frame(ply).eval + margin + captureWorth[p.At(m.To()).Kind()]
	if m.Promotes() {
		hope += promotionWorth(p.Moved(m).Kind())
	}
	return count > mostMoves || hope <= alpha
}
