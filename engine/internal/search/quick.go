package search

import (
	"context"
	"math"

	"tsugiban/board"
)

// QuickGame is a game of self-play, in which a move costs some dozens of nodes. The root is pruned like
// any other node, since a search of all its moves would take several times as many.
type QuickGame struct{ w *worker }

// NewQuickGame begins a game from a position with both kings. The engine does nothing else until the game is over.
func (e *Engine) NewQuickGame(start *board.Position) QuickGame {
	w := e.workers[0]
	e.table.growOlder()
	w.reset(&sharedState{ctx: context.Background(), root: *start, game: appendPathEntry(nil, start, false), maxNodes: math.MaxUint64})
	return QuickGame{w}
}

// Position returns the game's present position, which is not to be changed.
func (g QuickGame) Position() *board.Position { return &g.w.position }

// Think searches until an iteration passes so many nodes. It returns NoMove if the game is over, with the score of its end.
func (g QuickGame) Think(nodes uint64) (m board.Move, s Score) {
	const margin = 150
	w, f := g.w, g.w.frame(0)
	w.nodes, w.maxNodes, w.stopped = 0, 16*nodes, false
	for w.depth = 1; w.nodes < nodes && w.depth < maxPly; w.depth++ {
		n := node{alpha: max(w.rootScore-margin, -infinite), beta: min(w.rootScore+margin, infinite), depth: w.depth}
		found := w.search(n)
		if found <= n.alpha || found >= n.beta {
			found = w.search(node{alpha: -infinite, beta: infinite, depth: w.depth})
		}
		if w.stopped {
			break
		}
		if w.rootScore = found; f.pvLength == 0 {
			return m, found
		}
		if m = f.pv[0]; isWin(found) || isLoss(found) {
			break
		}
	}
	return m, w.rootScore
}

// Play makes a legal move.
func (g QuickGame) Play(m board.Move) {
	w := g.w
	before, last := w.frame(-2), w.frame(-1)
	before.move, before.pieceTo = last.move, last.pieceTo
	last.setMove(&w.position, m)
	w.position.Make(m)
	w.path = appendPathEntry(w.path, &w.position, true)
	w.evaluator.Reset()
	w.rootScore = -w.rootScore
}
