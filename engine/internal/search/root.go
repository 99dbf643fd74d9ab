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
	// effort counts the nodes under it, which tells how hard it is to refute.
	effort   uint64
	declines bool
}

// begin sets the worker at the root of a job.
func (w *worker) begin(j *job) {
	w.job, w.position, w.nodes, w.stopped, w.depth = j, j.root, 0, false, 0
	w.path = append(slices.Grow(w.path[:0], len(j.game)+maxPly+1), j.game...)
	w.evaluator.Reset()
	for i := range 4 {
		f := &w.frames[i]
		f.arrival, f.eval, f.killers = arrivals, noScore, [2]board.Move{}
	}
	p, f := &w.position, w.frame(0)
	w.findContinuations(0)
	f.control.Fill(p)
	w.evaluate(f)
	w.expected = f.eval

	first := w.table.bucket(p.BoardKey()).probe(p.Key()).move()
	if !p.IsLegal(first) || declinesNeedlessly(p, first) {
		first = board.NoMove
	}
	w.roots = w.roots[:0]
	f.picker.begin(first, false)
	for m := w.next(f); m != board.NoMove; m = w.next(f) {
		w.roots = append(w.roots, rootMove{move: m})
	}
	for _, m := range p.AppendLegal(w.moves[:0]) {
		if declinesNeedlessly(p, m) {
			w.roots = append(w.roots, rootMove{move: m, declines: true})
		}
	}
}

// deepen searches one move deeper, for as many lines as are wanted, and reports whether it finished.
func (w *worker) deepen(lines int) bool {
	w.depth++
	for i := 0; i < lines && i < len(w.roots) && (i == 0 || !w.roots[i].declines) && !w.stopped; i++ {
		w.aspire(i)
	}
	if w.stopped {
		return false
	}
	best := w.roots[:min(lines, len(w.roots))]
	slices.SortStableFunc(best, func(a, b rootMove) int {
		return cmp.Or(b.line.Depth-a.line.Depth, b.line.Score-a.line.Score)
	})
	w.expected = w.roots[0].line.Score
	return true
}

// aspire finds the best of the moves from the i-th on, in a window that starts narrow.
func (w *worker) aspire(i int) {
	alpha, beta, margin := -infinite, infinite, 40
	if last := w.roots[i].line; w.depth >= 4 && last.Depth > 0 {
		margin += max(last.Score, -last.Score) / 16
		alpha, beta = max(last.Score-margin, -infinite), min(last.Score+margin, infinite)
	}
	for depth := w.depth; ; margin += margin / 2 {
		s := w.searchRoot(i, window{alpha: alpha, beta: beta, depth: depth})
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
func (w *worker) searchRoot(first int, n window) Score {
	// A 不成 must be clearly better, or it would be chosen whenever the piece is taken at once.
	const declinePenalty = 100
	best, f := -infinite, w.frame(0)
	roots := w.roots[first:]
	slices.SortStableFunc(roots[1:], func(a, b rootMove) int {
		switch {
		case a.declines && !b.declines:
			return 1
		case b.declines && !a.declines:
			return -1
		}
		return cmp.Or(b.line.Depth-a.line.Depth, cmp.Compare(b.effort, a.effort))
	})
	for i := range roots {
		r, before := &roots[i], w.nodes
		if r.declines && first > 0 {
			continue
		}
		s := w.searchMove(n, r.move, n.depth-1, w.reduction(n, r.move, i+1, w.position.GivesCheck(r.move)), i == 0)
		if w.stopped {
			break
		}
		if r.declines && s > n.alpha && !isWin(s) && !isLoss(s) {
			s -= declinePenalty
		}
		r.effort += w.nodes - before
		best = max(best, s)
		if s <= n.alpha {
			continue
		}
		// A score beyond the window has only a stub of a line, so the leader keeps its last.
		if s < n.beta || i > 0 || r.line.Depth == 0 {
			f.extendLine(r.move, w.frame(1))
			r.line = Line{Moves: append(r.line.Moves[:0], f.line[:f.length]...), Score: s, Depth: w.depth}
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
func (w *worker) lines(most int) (lines []Line) {
	for i, r := range w.roots[:min(most, len(w.roots))] {
		if r.line.Depth > 0 && (i == 0 || !r.declines) {
			lines = append(lines, Line{slices.Clone(r.line.Moves), r.line.Score, r.line.Depth})
		}
	}
	if lines == nil {
		return []Line{{Moves: []board.Move{w.roots[0].move}, Score: w.expected}}
	}
	return lines
}
