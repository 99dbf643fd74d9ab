// Package coach says why a move is good or bad.
//
// A line from an engine only suggests a reason. The coach tests each one with the mate solver
// and with searches of its own, and says nothing where none passes. Its searches are limited
// by nodes, so the same question always gets the same answer.
package coach

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
	"tsugiban/engine/internal/search"
	"tsugiban/engine/mate"
	"tsugiban/kifio/record"
)

// The nodes of the coach's searches: for a move that it judges, and for a test of a claim.
const (
	judgingNodes = 100_000
	testingNodes = 12_000
)

// decisive is the score of a game that is won for certain.
const decisive = 40_000

// Coach answers one question at a time. If the context of a question ends, the answer means nothing.
type Coach struct {
	engine *search.Engine
	solver *mate.Solver
}

// New returns a coach. It needs about 20 MB.
func New() *Coach { return &Coach{search.New(nnue.Builtin(), 8, 1), mate.New(32)} }

// Each calls ask for each number below count, on two cores with a coach each, until ctx ends.
func Each(ctx context.Context, count int, ask func(c *Coach, i int)) {
	var next atomic.Int64
	var running sync.WaitGroup
	for range min(2, count) {
		running.Go(func() {
			c := New()
			for i := int(next.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				ask(c, i)
			}
		})
	}
	running.Wait()
}

// inquiry is the work on one question.
type inquiry struct {
	*Coach
	ctx context.Context
}

func (c *Coach) begin(ctx context.Context) inquiry {
	c.engine.Clear()
	c.solver.Clear()
	return inquiry{c, ctx}
}

// search returns the best lines for the side to move, the first of which has no moves if the game is over.
func (q inquiry) search(p *board.Position, nodes uint64, lines int) []search.Line {
	r, err := q.engine.Search(q.ctx, search.Request{Start: p, Nodes: nodes, Lines: lines})
	switch {
	case r.Declares:
		return []search.Line{{Score: decisive}}
	case err != nil:
		return []search.Line{{}}
	case len(r.Lines) == 0:
		return []search.Line{{Score: -decisive}}
	}
	for i := range r.Lines {
		r.Lines[i].Score = search.Reported(r.Lines[i].Score)
	}
	return r.Lines
}

// chances returns the win rate for a score, in percent.
func chances(s search.Score) float64 { return 100 * record.Score{Centipawns: s}.WinRate() }

// searchAfter returns a line that begins with m and goes on as the engine would, and the mover's score.
func (q inquiry) searchAfter(p Position, m board.Move, nodes uint64) (line, search.Score) {
	next := p.after(m)
	best := q.search(&next.Position, nodes, 1)[0]
	return q.extend(p, slices.Concat([]board.Move{m}, best.Moves)), -best.Score
}

// extend returns a line with its moves up to the first that is illegal, and then as many of the engine's as the coach reads.
func (q inquiry) extend(p Position, moves []board.Move) line {
	l := newLine(p, moves[:min(len(moves), lineLength)])
	for len(l.moves) < lineLength {
		longer := newLine(p, slices.Concat(l.moves, q.search(l.at(len(l.moves)), testingNodes, 1)[0].Moves))
		if len(longer.moves) == len(l.moves) {
			break
		}
		l = longer
	}
	return l.first(lineLength)
}

// pass returns the position with the other side to move, and false if the side to move is in check.
func pass(p Position) (Position, bool) {
	if p.InCheck() {
		return p, false
	}
	p.Pass()
	return Position{Position: p.Position}, true
}
