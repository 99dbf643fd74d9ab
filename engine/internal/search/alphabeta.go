package search

import (
	"math"

	"tsugiban/board"
)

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

// logTable holds 100 times the natural logarithm of each number.
var logTable = func() (table [board.MaxMoves]int) {
	for i := 1; i < len(table); i++ {
		table[i] = int(100 * math.Log(float64(i)))
	}
	return table
}()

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
		w.frame(n.ply + 2).killers = [2]board.Move{}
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
	if n.depth >= 4 && ttEntry.move() == board.NoMove && n.excluded == board.NoMove && (n.isPV() || n.cutNode) {
		n.depth--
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

// improving reports whether the mover stands better than at its last turn.
func (w *worker) improving(ply int) bool { return w.frame(ply).eval > w.frame(ply-2).eval }

// pruneNode tries reverse futility pruning and null-move pruning.
func (w *worker) pruneNode(n node, ttEntry entry) (s Score, pruned bool) {
	if n.isPV() || isLoss(n.beta) || isWin(n.beta) {
		return 0, false
	}
	f := w.frame(n.ply)
	estimate := f.eval
	if stored := ttEntry.score(); ttEntry.cutsOff(stored, estimate) && !isWin(stored) && !isLoss(stored) {
		estimate = stored
	}
	margin := 110 * n.depth
	if w.improving(n.ply) {
		margin -= 70
	}
	if n.depth <= 8 && estimate-margin >= n.beta {
		return (estimate + n.beta) / 2, true
	}
	if n.depth >= 2 && estimate >= n.beta && w.frame(n.ply-1).move != board.NoMove {
		reduction := 3 + n.depth/3 + min((estimate-n.beta)/250, 3)
		w.makeNullMove(n.ply)
		s = -w.search(node{alpha: -n.beta, beta: -n.alpha, depth: n.depth - reduction, ply: n.ply + 1, cutNode: !n.cutNode})
		w.undoNullMove()
		if s >= n.beta {
			// A mate after a pass proves nothing.
			return min(s, max(n.beta, estimate)), true
		}
	}
	return 0, false
}

// searchMoves returns the best score, and its move if that beat alpha.
func (w *worker) searchMoves(n node, ttEntry entry) (best Score, bestMove board.Move) {
	p, f := &w.position, w.frame(n.ply)
	first := ttEntry.move()
	if !p.IsLegal(first) {
		first = board.NoMove
	}
	firstExtension := 0
	if first != board.NoMove && n.mayBeSingular(ttEntry) && n.ply < 2*w.depth {
		singularBeta := ttEntry.score() - 3*n.depth
		others := w.search(node{alpha: singularBeta - 1, beta: singularBeta, depth: (n.depth - 1) / 2, ply: n.ply, cutNode: n.cutNode, excluded: first})
		switch {
		case others < singularBeta:
			firstExtension = 1
		case singularBeta >= n.beta:
			return singularBeta, board.NoMove
		case ttEntry.score() >= n.beta || n.cutNode:
			firstExtension = -1
		}
	}
	best, tried, count := -infinite, f.tried[:0], 0
	f.picker.reset(first, false)
	// Where every quiet move but a check would be futile, those are not even listed.
	if most := futilityScore(f.eval, n.depth-1); !p.InCheck() && n.depth <= 8 && most <= n.alpha && !isWin(n.alpha) {
		f.picker.onlyChecks, best = true, most
	}
	for m := w.nextMove(f); m != board.NoMove; m = w.nextMove(f) {
		if m == n.excluded || w.overlooks(n.ply, m) {
			continue
		}
		count++
		checks := p.GivesCheck(m)
		reduction := w.reduction(n, m, count, checks)
		pruned := !isLoss(best) && w.prunesMove(n, m, count, max(0, n.depth-1-reduction), checks)
		if pruned {
			continue
		}
		depth := n.depth - 1
		if m == first {
			depth += firstExtension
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
				w.updateHistories(f, m, tried, n.depth)
				return best, m
			}
			n.alpha = s
		} else if len(tried) < cap(tried) {
			tried = append(tried, m)
		}
	}
	switch {
	case count == 0 && f.picker.onlyChecks:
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
	return n.depth >= 6 && ttEntry.bound()&lowerBound != 0 && ttEntry.depth() >= n.depth-3 && !isWin(ttEntry.score()) && !isLoss(ttEntry.score())
}

// reduction returns the late-move reduction of the count-th move.
func (w *worker) reduction(n node, m board.Move, count int, checks bool) int {
	if count == 1 || n.depth < 2 {
		return 0
	}
	hundredths := 50 + logTable[n.depth]*logTable[count]/220
	if w.isCapture(m) {
		hundredths -= 100
	} else {
		hundredths -= w.frame(n.ply).quietHistory(w.position.Moved(m).Kind(), m) / 70
	}
	if n.cutNode {
		hundredths += 120
	}
	if n.isPV() {
		hundredths -= 100
	}
	if checks {
		hundredths -= 70
	}
	if !w.improving(n.ply) {
		hundredths += 40
	}
	return max(0, hundredths/100)
}

// futilityScore is the most that a quiet move is expected to reach in a search of some depth.
func futilityScore(eval Score, depth int) Score { return eval + 160 + 140*depth }

// prunesMove reports whether to skip a move, by futility or by static exchange. It
// also turns on move-count pruning of the remaining quiet moves.
func (w *worker) prunesMove(n node, m board.Move, count, depth int, checks bool) bool {
	p, f := &w.position, w.frame(n.ply)
	enough := 4 + n.depth*n.depth
	if w.improving(n.ply) {
		enough *= 2
	}
	if 2*count >= enough+2 {
		f.picker.skipQuiets = true
	}
	switch {
	case checks || w.isCapture(m):
		return n.depth <= 8 && !w.losesAtMost(f, m, 280*n.depth)
	case !p.InCheck() && depth <= 7 && !m.Promotes() && futilityScore(f.eval, depth) <= n.alpha:
		return true
	}
	return depth <= 7 && !w.losesAtMost(f, m, 40*depth*depth)
}

// searchMove is principal variation search for one move: a reduced null-window search
// first, and wider ones only while the move beats alpha.
func (w *worker) searchMove(n node, m board.Move, depth, reduction int, isFirst bool) (s Score) {
	w.play(n.ply, m)
	narrow := node{alpha: -n.alpha - 1, beta: -n.alpha, depth: depth, ply: n.ply + 1, cutNode: !n.cutNode}
	s = infinite
	if reduced := max(1, depth-reduction); reduced < depth {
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
