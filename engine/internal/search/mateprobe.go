package search

import (
	"slices"

	solver "tsugiban/engine/mate"
)

const solverMegabytes = 8

// mateProbe gives the mate solver a small share of the nodes, since it finds
// mates by checks that are far too long for alpha-beta.
type mateProbe struct {
	solver *solver.Solver
	// lastNodes is the worker's node count at the last call.
	lastNodes uint64
	settled   bool
	line      Line
}

// probe asks the solver again once the search has grown enough.
func (l *mateProbe) probe(w *worker) {
	const firstAt, growth, share = 8000, 2, 50
	if l.settled || w.nodes < max(firstAt, growth*l.lastNodes) {
		return
	}
	l.lastNodes = w.nodes
	r := l.solver.Solve(w.ctx, &w.position, solver.Options{Length: solver.Strict, Nodes: w.nodes / share})
	l.settled = r.Answer == solver.No || r.Exact
	if r.Answer != solver.Yes {
		return
	}
	// The solver does not know the game's history, and a check that repeats a position may lose.
	after := w.position
	after.Make(r.Line[0])
	if slices.ContainsFunc(w.path, func(v pathEntry) bool { return v.boardKey == after.BoardKey() && v.hand == after.Hand(after.Turn()) }) {
		return
	}
	l.line = Line{Moves: r.Line, Score: mateUnknownLength}
	if r.Exact {
		l.line.Score = mate - len(r.Line)
	}
}

// merge puts the solver's mate first, unless the search has as good a one.
func (l *mateProbe) merge(lines []Line) []Line {
	if l.line.Moves == nil || lines[0].Score >= l.line.Score {
		return lines
	}
	count := len(lines)
	l.line.Depth = lines[0].Depth
	lines = slices.DeleteFunc(lines, func(other Line) bool { return other.Moves[0] == l.line.Moves[0] })
	return slices.Insert(lines, 0, l.line)[:count]
}
