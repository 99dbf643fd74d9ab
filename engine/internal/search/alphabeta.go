package search

import "tsugiban/board"

// node holds the arguments of one call of search.
type node struct {
	alpha, beta Score
	depth, ply  int
	// cutNode is set where a refutation is expected.
	cutNode bool
	// excluded is the move left out in a singular-extension search.
	excluded board.Move
}

func (n node) isPV() bool { return n.beta-n.alpha > 1 }

// terminalScore scores a node that ends the search: by repetition, by an impasse
// declaration, at maxPly or after a stop.
func (w *worker) terminalScore(ply int) (s Score, over bool) {
	w.frame(ply).pvLength = 0
	if s, repeats := w.repetition(ply); repeats {
		return s, true
	}
	if w.position.CanDeclare() {
		return mate - ply - 1, true
	}
	return 0, ply >= maxPly || w.stopped
}

// search returns the score of the position, or a bound on it outside the window.
// The score means nothing once the worker has stopped.
func (w *worker) search(n node) Score {
	if n.depth <= 0 {
		return w.quiesce(n.alpha, n.beta, n.ply, 0)
	}
	s, over := w.terminalScore(n.ply)
	if over {
		return s
	}
	if fastest := mate - n.ply - 1; n.alpha >= fastest {
		return fastest
	}
	p, f := &w.position, w.frame(n.ply)
	key, bucket := p.Key(), w.table.bucket(p.BoardKey())
	var ttEntry entry
	if n.excluded == board.NoMove {
		ttEntry = bucket.probe(key)
		stored := scoreToTable(ttEntry.score(), -n.ply)
		if !n.isPV() && ttEntry.depth() >= n.depth && ttEntry.cutsOff(stored, n.beta) {
			return stored
		}
		w.findContinuations(n.ply)
		w.frame(n.ply + 2).cutoffs = 0
		f.eval = noScore
	}
	if !p.InCheck() && n.excluded == board.NoMove {
		w.evaluate(f, key)
		w.correct(n.ply)
		if ttEntry == 0 || n.isPV() {
			if m := w.mateInOne(f); m != board.NoMove && !w.overlooks(n.ply, m) {
				f.pv[0], f.pvLength = m, 1
				w.table.store(bucket, key, m, mate-1, n.depth+6, exact)
				return mate - n.ply - 1
			}
		}
		s, pruned := w.pruneNode(n, ttEntry)
		if pruned {
			return s
		}
	}
	if n.depth >= 3 && ttEntry.move() == board.NoMove && n.excluded == board.NoMove {
		n.depth--
		if n.cutNode && n.depth >= 4 {
			n.depth--
		}
	}
	best, m := w.searchMoves(n, ttEntry)
	if n.excluded == board.NoMove && !w.stopped {
		w.updateCorrections(n, best, m)
		w.table.store(bucket, key, m, scoreToTable(best, n.ply), n.depth, boundOf(best, n.alpha, n.beta))
	}
	return best
}

func boundOf(s, alpha, beta Score) bound {
	switch {
	case s >= beta:
		return lowerBound
	case s > alpha:
		return exact
	}
	return upperBound
}

// searchMoves returns the best score, and its move if that beat alpha.
func (w *worker) searchMoves(n node, ttEntry entry) (best Score, bestMove board.Move) {
	p, f := &w.position, w.frame(n.ply)
	first, extension := ttEntry.move(), 0
	if !p.IsLegal(first) {
		first = board.NoMove
	} else if n.mayBeSingular(ttEntry) && n.ply < 2*w.depth {
		var cutsOff bool
		extension, best, cutsOff = w.singularExtension(n, ttEntry)
		if cutsOff {
			return best, board.NoMove
		}
	}
	best = w.selectMoves(n, first)
	tried, count := f.tried[:0], 0
	for {
		m := w.nextMove(n.ply)
		// No mate is claimed until the unlikely defences have been tried too.
		if m == board.NoMove && f.picker.isPartial && isLoss(best) {
			f.picker.relist()
			continue
		}
		if m == board.NoMove {
			break
		}
		if m == n.excluded || w.overlooks(n.ply, m) {
			continue
		}
		count++
		checks := p.GivesCheck(m)
		reduction := w.reduction(n, m, count, f.picker.rating, checks)
		pruned := !isLoss(best) && w.prunesMove(n, m, count, max(0, n.depth-1-reduction), checks)
		if pruned {
			continue
		}
		depth := n.depth - 1
		if m == first {
			depth += extension
		}
		s := w.searchMove(n, m, depth, reduction, count == 1)
		if w.stopped {
			return 0, board.NoMove
		}
		best = max(best, s)
		if s > n.alpha {
			bestMove = m
			f.updatePV(m, w.frame(n.ply+1))
			if s >= n.beta {
				f.cutoffs++
				w.updateHistories(f, m, tried, n.depth)
				return towards(n.beta, best, n.depth), m
			}
			n.alpha = s
		} else if len(tried) < cap(tried) {
			tried = append(tried, m)
		}
	}
	switch {
	case count == 0 && f.picker.selection == capturesAndChecks:
		return best, board.NoMove
	case count == 0 && n.excluded != board.NoMove:
		return n.alpha, board.NoMove
	case count == 0:
		return n.ply - mate, board.NoMove
	case bestMove != board.NoMove:
		w.updateHistories(f, bestMove, tried, n.depth)
	}
	return best, bestMove
}

// mayBeSingular reports whether the table's entry is deep enough to test its move for
// a singular extension.
func (n node) mayBeSingular(ttEntry entry) bool {
	return n.depth >= 8 && ttEntry.bound()&lowerBound != 0 && ttEntry.depth() >= n.depth-3 && !isWin(ttEntry.score()) && !isLoss(ttEntry.score())
}

// singularExtension searches the other moves a little, and returns how much deeper the table's move deserves to go.
// If another move refutes the position too, it returns that bound instead.
func (w *worker) singularExtension(n node, ttEntry entry) (extension int, s Score, cutsOff bool) {
	beta := ttEntry.score() - 12*n.depth/5
	others := w.search(node{alpha: beta - 1, beta: beta, depth: (n.depth - 1) / 2, ply: n.ply, cutNode: n.cutNode, excluded: ttEntry.move()})
	switch {
	case others < beta-70 && !n.isPV():
		extension = 2
	case others < beta:
		extension = 1
	case beta >= n.beta:
		return 0, beta, true
	case ttEntry.score() >= n.beta || n.cutNode:
		extension = -2
	}
	return extension, 0, false
}

// searchMove is principal variation search for one move: a reduced null-window search
// first, and wider ones only while the move beats alpha.
func (w *worker) searchMove(n node, m board.Move, depth, reduction int, isFirst bool) (s Score) {
	w.play(n.ply, m)
	narrow := node{alpha: -n.alpha - 1, beta: -n.alpha, depth: depth, ply: n.ply + 1, cutNode: !n.cutNode}
	s = infinite
	if reduced := max(0, depth-reduction); reduced < depth {
		s = -w.search(node{alpha: narrow.alpha, beta: narrow.beta, depth: reduced, ply: narrow.ply, cutNode: true})
	}
	if s > n.alpha && (!isFirst || !n.isPV()) {
		s = -w.search(narrow)
	}
	if s > n.alpha && n.isPV() {
		s = -w.search(node{alpha: -n.beta, beta: -n.alpha, depth: depth, ply: narrow.ply})
	}
	w.undo(n.ply)
	return s
}
