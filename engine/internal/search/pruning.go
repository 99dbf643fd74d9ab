package search

import (
	"math"

	"tsugiban/board"
	"tsugiban/engine/internal/policy"
)

// improving reports whether the mover stands better than at its last turn.
func (w *worker) improving(ply int) bool { return w.frame(ply).eval > w.frame(ply-2).eval }

// pruneNode tries razoring, reverse futility pruning, null-move pruning and ProbCut.
func (w *worker) pruneNode(n node, ttEntry entry) (s Score, pruned bool) {
	if n.isPV() || isLoss(n.beta) || isWin(n.beta) {
		return 0, false
	}
	estimate := ttEntry.refine(w.frame(n.ply).eval)
	if estimate < n.alpha-240*(1+n.depth*n.depth) {
		if s = w.quiesce(n.alpha, n.beta, n.ply, 0); s <= n.alpha {
			return s, true
		}
	}
	margin := 115 * n.depth
	if !n.cutNode {
		margin += 20 * n.depth
	}
	if w.improving(n.ply) {
		margin -= 52
	}
	if n.depth <= 8 && estimate-margin >= n.beta {
		return towards(n.beta, estimate, 1), true
	}
	if n.cutNode && n.depth >= 2 && estimate >= n.beta-120 && w.frame(n.ply-1).move != board.NoMove {
		reduction := (351+45*n.depth)/100 + min((estimate-n.beta)/380, 3)
		w.makeNullMove(n.ply)
		s = -w.search(node{alpha: -n.beta, beta: -n.alpha, depth: n.depth - reduction, ply: n.ply + 1})
		w.undoNullMove()
		if s >= n.beta {
			// A mate after a pass proves nothing.
			return min(s, max(n.beta, estimate)), true
		}
	}
	return w.probCut(n, ttEntry)
}

// probCut trusts a shallow search of a good capture, if that beats beta by a margin.
func (w *worker) probCut(n node, ttEntry entry) (s Score, pruned bool) {
	const margin, reduction = 220, 4
	p, f, beta := &w.position, w.frame(n.ply), n.beta+margin
	if n.depth < reduction || ttEntry != 0 && ttEntry.score() < beta {
		return 0, false
	}
	f.picker.reset(board.NoMove, onlyGoodCaptures)
	for m := w.nextMove(n.ply); m != board.NoMove; m = w.nextMove(n.ply) {
		if w.overlooks(n.ply, m) || !p.ExchangeGains(m, beta-f.eval, &captureValue) {
			continue
		}
		w.play(n.ply, m)
		s = -w.quiesce(-beta, 1-beta, n.ply+1, 0)
		if s >= beta && n.depth > reduction {
			s = -w.search(node{alpha: -beta, beta: 1 - beta, depth: n.depth - reduction, ply: n.ply + 1, cutNode: !n.cutNode})
		}
		w.undo(n.ply)
		if s >= beta && !w.stopped {
			w.table.store(w.table.bucket(p.BoardKey()), p.Key(), m, scoreToTable(s, n.ply), n.depth-reduction+1, lowerBound)
			if !isWin(s) {
				s -= margin
			}
			return s, true
		}
	}
	return 0, false
}

// futilityScore is the most that a quiet move is expected to reach in a search of some depth.
func futilityScore(eval Score, depth int) Score { return eval + 170 + 125*depth }

// selectMoves readies a node's picker, and returns the score that the quiet moves which it leaves out as futile might reach.
func (w *worker) selectMoves(n node, first board.Move) Score {
	f, inCheck := w.frame(n.ply), w.position.InCheck()
	which, futile := allMoves, -infinite
	if most := futilityScore(f.eval, n.depth-1); !inCheck && n.depth <= 8 && most <= n.alpha && !isWin(n.alpha) {
		which, futile = capturesAndChecks, most
	} else if n.depth == 1 || n.cutNode && n.depth <= 3 {
		which = capturesFirst
	}
	f.picker.reset(first, which)
	if !inCheck && !n.isPV() && !isLoss(n.alpha) && n.depth <= 6 {
		f.picker.least = -580 - 190*n.depth
	}
	return futile
}

// logTable holds 100 times the natural logarithm of each number. A node that lists its moves again counts some twice.
var logTable = func() (table [2 * board.MaxMoves]int) {
	for i := 1; i < len(table); i++ {
		table[i] = int(100 * math.Log(float64(i)))
	}
	return table
}()

// reduction returns the late-move reduction of the count-th move, which has a rating.
func (w *worker) reduction(n node, m board.Move, count, rating int, checks bool) int {
	if count == 1 || n.depth < 2 {
		return 0
	}
	f := w.frame(n.ply)
	hundredths := logTable[n.depth]*logTable[count]/189 - rating*50/policy.Scale - 120
	if f.eval != noScore {
		hundredths += min(max(n.alpha-f.eval, -400), 400) / 4
	}
	if w.frame(n.ply+1).cutoffs > 2 {
		hundredths += 105
	}
	if w.isCapture(m) {
		hundredths -= 70
	}
	switch {
	case n.isPV():
		hundredths -= 108
	case n.cutNode:
		hundredths += 150
	case f.picker.ttMove == board.NoMove:
		hundredths += 40
	}
	if checks {
		hundredths -= 11
	}
	if !w.improving(n.ply) {
		hundredths += 43
	}
	return max(0, hundredths/100)
}

// prunesMove reports whether to skip the count-th move, which would be searched to some depth: by futility,
// by static exchange, or with all that follow it because it comes so late.
func (w *worker) prunesMove(n node, m board.Move, count, depth int, checks bool) bool {
	p, f := &w.position, w.frame(n.ply)
	enough := 12 + n.depth*n.depth/2
	if w.improving(n.ply) {
		enough *= 2
	}
	if k := &f.picker; 2*count > enough+2 && k.stage == rest {
		k.at = k.end
		return true
	}
	most, mayBeFutile := futilityScore(f.eval, depth)+(f.picker.rating+700)*40/policy.Scale, !checks && !p.InCheck()
	if checks || w.isCapture(m) {
		return mayBeFutile && depth <= 5 && most+250+captureValue[p.At(m.To()).Kind()] <= n.alpha ||
			n.depth <= 8 && !w.losesAtMost(f, m, 800*n.depth)
	}
	return depth <= 7 && (mayBeFutile && !m.Promotes() && most <= n.alpha || !w.losesAtMost(f, m, 500+46*depth*depth))
}
