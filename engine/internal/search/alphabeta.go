package search

import (
	"math"

	"tsugiban/board"
)

// window is the question put to a node: its score, as far as that lies between alpha and beta.
type window struct {
	alpha, beta Score
	depth, ply  int
	// cut is set where a refutation is expected.
	cut bool
	// without is a move to leave out, to see whether it is the only good one.
	without board.Move
}

func (n window) isPV() bool { return n.beta-n.alpha > 1 }

// logs holds 100 times the natural logarithm of each number.
var logs = func() (table [board.MaxMoves]int) {
	for i := 1; i < len(table); i++ {
		table[i] = int(100 * math.Log(float64(i)))
	}
	return table
}()

// ends scores a node at which the rules, or the length of the line, end the search.
func (w *worker) ends(ply int) (s Score, over bool) {
	w.frame(ply).length = 0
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
func (w *worker) search(n window) Score {
	if n.depth <= 0 {
		return w.quiesce(n.alpha, n.beta, n.ply, 0)
	}
	s, over := w.ends(n.ply)
	if over {
		return s
	}
	if fastest := mate - n.ply - 1; n.alpha >= fastest {
		return fastest
	}
	p, f := &w.position, w.frame(n.ply)
	key, bucket := p.Key(), w.table.bucket(p.BoardKey())
	var known entry
	if n.without == board.NoMove {
		known = bucket.probe(key)
		stored := fromNode(known.score(), -n.ply)
		if !n.isPV() && known.depth() >= n.depth && known.settles(stored, n.beta) {
			return stored
		}
		w.findContinuations(n.ply)
		w.frame(n.ply + 2).killers = [2]board.Move{}
		f.eval = noScore
	}
	if !p.InCheck() && n.without == board.NoMove {
		f.control.Fill(p)
		w.evaluate(f)
		if known == 0 || n.isPV() {
			if m := w.mateInOne(f); m != board.NoMove {
				f.line[0], f.length = m, 1
				w.table.store(bucket, key, m, mate-1, n.depth+6, exact)
				return mate - n.ply - 1
			}
		}
		s, pruned := w.pruneNode(n, known)
		if pruned {
			return s
		}
	}
	if n.depth >= 4 && known.move() == board.NoMove && n.without == board.NoMove && (n.isPV() || n.cut) {
		n.depth--
	}
	best, m := w.searchMoves(n, known)
	if n.without == board.NoMove && !w.stopped {
		w.table.store(bucket, key, m, fromNode(best, n.ply), n.depth, boundOf(best, n.alpha, n.beta))
	}
	return best
}

func boundOf(s, alpha, beta Score) bound {
	switch {
	case s >= beta:
		return atLeast
	case s > alpha:
		return exact
	}
	return atMost
}

// improving reports whether the mover stands better than at its last turn.
func (w *worker) improving(ply int) bool { return w.frame(ply).eval > w.frame(ply-2).eval }

// pruneNode settles a node that is so far from the window that its moves need no search.
func (w *worker) pruneNode(n window, known entry) (s Score, pruned bool) {
	if n.isPV() || isLoss(n.beta) || isWin(n.beta) {
		return 0, false
	}
	f := w.frame(n.ply)
	guess := f.eval
	if stored := known.score(); known.settles(stored, guess) && !isWin(stored) && !isLoss(stored) {
		guess = stored
	}
	margin := 110 * n.depth
	if w.improving(n.ply) {
		margin -= 70
	}
	if n.depth <= 8 && guess-margin >= n.beta {
		return (guess + n.beta) / 2, true
	}
	if n.depth >= 2 && guess >= n.beta && w.frame(n.ply-1).move != board.NoMove {
		reduction := 3 + n.depth/3 + min((guess-n.beta)/250, 3)
		w.pass(n.ply)
		s = -w.search(window{alpha: -n.beta, beta: -n.alpha, depth: n.depth - reduction, ply: n.ply + 1, cut: !n.cut})
		w.takeBackPass()
		if s >= n.beta {
			// A mate after a pass proves nothing.
			return min(s, max(n.beta, guess)), true
		}
	}
	return 0, false
}

// searchMoves returns the best score, and its move if that beat alpha.
func (w *worker) searchMoves(n window, known entry) (best Score, bestMove board.Move) {
	p, f := &w.position, w.frame(n.ply)
	first := known.move()
	if !p.IsLegal(first) {
		first = board.NoMove
	}
	firstExtension := 0
	if first != board.NoMove && n.mayBeSingular(known) && n.ply < 2*w.depth {
		floor := known.score() - 3*n.depth
		others := w.search(window{alpha: floor - 1, beta: floor, depth: (n.depth - 1) / 2, ply: n.ply, cut: n.cut, without: first})
		switch {
		case others < floor:
			firstExtension = 1
		case floor >= n.beta:
			return floor, board.NoMove
		case known.score() >= n.beta || n.cut:
			firstExtension = -1
		}
	}
	best, tried, count := -infinite, f.tried[:0], 0
	f.picker.begin(first, false)
	for m := w.next(f); m != board.NoMove; m = w.next(f) {
		if m == n.without {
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
			f.extendLine(m, w.frame(n.ply+1))
			if s >= n.beta {
				w.reward(f, m, tried, n.depth)
				return best, m
			}
			n.alpha = s
		} else if len(tried) < cap(tried) {
			tried = append(tried, m)
		}
	}
	switch {
	case count == 0 && n.without != board.NoMove:
		return n.alpha, board.NoMove
	case count == 0:
		return n.ply - mate, board.NoMove
	case bestMove != board.NoMove:
		w.reward(f, bestMove, tried, n.depth)
	}
	return best, bestMove
}

// mayBeSingular reports whether the table's move is trusted enough to test whether it alone holds.
func (n window) mayBeSingular(known entry) bool {
	return n.depth >= 6 && known.bound()&atLeast != 0 && known.depth() >= n.depth-3 && !isWin(known.score()) && !isLoss(known.score())
}

// reduction returns how much less deeply the count-th move is searched at first.
func (w *worker) reduction(n window, m board.Move, count int, checks bool) int {
	if count == 1 || n.depth < 2 {
		return 0
	}
	hundredths := 50 + logs[n.depth]*logs[count]/220
	if w.captures(m) {
		hundredths -= 100
	} else {
		hundredths -= w.quietRating(w.frame(n.ply), m) / 70
	}
	if n.cut {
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

// prunesMove reports whether a move, to be searched to a small depth, is too unlikely for that.
func (w *worker) prunesMove(n window, m board.Move, count, depth int, checks bool) bool {
	p, f := &w.position, w.frame(n.ply)
	enough := 4 + n.depth*n.depth
	if w.improving(n.ply) {
		enough *= 2
	}
	if 2*count >= enough+2 {
		f.picker.skipQuiets = true
	}
	switch {
	case checks || w.captures(m):
		return n.depth <= 8 && !p.ExchangeGains(m, -280*n.depth, &captureWorth)
	case !p.InCheck() && depth <= 7 && !m.Promotes() && f.eval+160+140*depth <= n.alpha:
		return true
	}
	return depth <= 7 && !p.ExchangeGains(m, -40*depth*depth, &captureWorth)
}

// searchMove searches a move: cheaply at first, and in full only if it then looks best.
func (w *worker) searchMove(n window, m board.Move, depth, reduction int, isFirst bool) (s Score) {
	w.play(n.ply, m)
	narrow := window{alpha: -n.alpha - 1, beta: -n.alpha, depth: depth, ply: n.ply + 1, cut: !n.cut}
	s = infinite
	if reduced := max(1, depth-reduction); reduced < depth {
		s = -w.search(window{alpha: narrow.alpha, beta: narrow.beta, depth: reduced, ply: narrow.ply, cut: true})
	}
	if s > n.alpha && (!isFirst || !n.isPV()) {
		s = -w.search(narrow)
	}
	if s > n.alpha && n.isPV() {
		s = -w.search(window{alpha: -n.beta, beta: -n.alpha, depth: depth, ply: narrow.ply})
	}
	w.takeBack(n.ply)
	return s
}
