package search

import (
	"cmp"
	"slices"

	"tsugiban/board"
)

// rootMove is a legal move, with its latest line if it has been among the best.
type rootMove struct {
	move board.Move
	line Line
	// rating is the picker's.
	rating int
	// nodes counts those searched under the move, for ordering.
	nodes        uint64
	nonPromotion bool
}

// reset puts the worker at the root of a new search.
func (w *worker) reset(j *sharedState) {
	w.sharedState, w.position, w.nodes, w.stopped, w.depth = j, j.root, 0, false, 0
	w.path = append(slices.Grow(w.path[:0], len(j.game)+maxPly+1), j.game...)
	w.evaluator.Reset()
	for i := range w.frames {
		f := &w.frames[i]
		f.clearMove()
		f.eval, f.cutoffs = noScore, 0
	}
	w.frame(-1).move = j.last
	p, f := &w.position, w.frame(0)
	w.findContinuations(0)
	w.evaluate(f, p.Key())
	w.rootScore = f.eval

	first := w.table.bucket(p.BoardKey()).probe(p.Key()).move()
	if !p.IsLegal(first) || p.IsUselessNonPromotion(first) {
		first = board.NoMove
	}
	w.rootMoves = w.rootMoves[:0]
	f.picker.reset(first, allMoves)
	for m := w.nextMove(0); m != board.NoMove; m = w.nextMove(0) {
		w.rootMoves = append(w.rootMoves, rootMove{move: m, rating: f.picker.rating})
	}
	for _, m := range p.AppendLegal(w.moves[:0]) {
		if p.IsUselessNonPromotion(m) {
			w.rootMoves = append(w.rootMoves, rootMove{move: m, nonPromotion: true})
		}
	}
	if j.only != nil {
		w.rootMoves = slices.DeleteFunc(w.rootMoves, func(r rootMove) bool { return !slices.Contains(j.only, r.move) })
	}
}

// iterate searches one move deeper, for as many lines as are wanted, and reports whether it finished.
func (w *worker) iterate(lines int) bool {
	w.depth++
	for i := 0; i < lines && i < len(w.rootMoves) && (i == 0 || !w.rootMoves[i].nonPromotion) && !w.stopped; i++ {
		w.aspirationSearch(i)
	}
	if w.stopped {
		return false
	}
	best := w.rootMoves[:min(lines, len(w.rootMoves))]
	slices.SortStableFunc(best, func(a, b rootMove) int {
		return cmp.Or(b.line.Depth-a.line.Depth, b.line.Score-a.line.Score)
	})
	w.rootScore = w.rootMoves[0].line.Score
	return true
}

// aspirationSearch finds the best of the moves from the i-th on, in a window that starts narrow.
func (w *worker) aspirationSearch(i int) {
	alpha, beta, margin := -infinite, infinite, 47
	if last := w.rootMoves[i].line; w.depth >= 4 && last.Depth > 0 {
		w.rootScore = last.Score
		margin += max(last.Score, -last.Score) / 16
		alpha, beta = max(last.Score-margin, -infinite), min(last.Score+margin, infinite)
	}
	for depth := w.depth; ; margin += margin / 2 {
		s := w.searchRoot(i, node{alpha: alpha, beta: beta, depth: depth})
		switch {
		case w.stopped:
			return
		case s <= alpha:
			alpha, depth = max(s-margin, -infinite), w.depth
		case s >= beta:
			beta, depth = min(s+margin, infinite), max(depth-1, w.depth-2)
		default:
			return
		}
	}
}

// searchRoot searches the moves from the first-th on, and puts the best of them in that place.
func (w *worker) searchRoot(first int, n node) Score {
	// A 不成 must be clearly better, or it would be chosen whenever the piece is taken at once.
	const nonPromotionPenalty = 100
	best, f := -infinite, w.frame(0)
	roots := w.rootMoves[first:]
	slices.SortStableFunc(roots[1:], func(a, b rootMove) int {
		switch {
		case a.nonPromotion && !b.nonPromotion:
			return 1
		case b.nonPromotion && !a.nonPromotion:
			return -1
		}
		return cmp.Or(b.line.Depth-a.line.Depth, cmp.Compare(b.nodes, a.nodes))
	})
	for i := range roots {
		r, before := &roots[i], w.nodes
		if r.nonPromotion && first > 0 {
			continue
		}
		s := w.searchMove(n, r.move, n.depth-1, w.reduction(n, r.move, i+1, r.rating, w.position.GivesCheck(r.move)), i == 0)
		if w.stopped {
			break
		}
		if r.nonPromotion && s > n.alpha && !isWin(s) && !isLoss(s) {
			s -= nonPromotionPenalty
		}
		r.nodes += w.nodes - before
		best = max(best, s)
		if s <= n.alpha {
			continue
		}
		// A fail-high has an incomplete line, so the best move keeps its previous one.
		if s < n.beta || i > 0 || r.line.Depth == 0 {
			f.updatePV(r.move, w.frame(1))
			r.line = Line{Moves: append(r.line.Moves[:0], f.pv[:f.pvLength]...), Score: s, Depth: w.depth}
		}
		leader := *r
		copy(roots[1:], roots[:i])
		roots[0] = leader
		if s >= n.beta {
			break
		}
		n.alpha = s
	}
	return best
}

// lines returns copies of the best lines so far. There is always one.
func (w *worker) lines(limit int) (lines []Line) {
	for i, r := range w.rootMoves[:min(limit, len(w.rootMoves))] {
		if r.line.Depth > 0 && (i == 0 || !r.nonPromotion) {
			lines = append(lines, Line{slices.Clone(r.line.Moves), r.line.Score, r.line.Depth})
		}
	}
	if lines == nil {
		return []Line{{Moves: []board.Move{w.rootMoves[0].move}, Score: w.rootScore}}
	}
	return lines
}
