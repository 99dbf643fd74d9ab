// Package search is the built-in engine's alpha-beta search.
package search

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
	"tsugiban/engine/internal/pages"
	"tsugiban/engine/internal/policy"
	solver "tsugiban/engine/mate"
)

// ErrNoKing refuses a position that lacks a king.
var ErrNoKing = errors.New("a game needs both kings")

// Request asks for the best moves after the legal moves of a game. A limit of 0 is none.
type Request struct {
	Start *board.Position
	Moves []board.Move
	Depth int
	Nodes uint64
	// Lines is how many of the best moves get a line each; 0 means 1.
	Lines int
	// Progress, if set, is called after each iteration, and reports whether to go on.
	Progress func(Result) bool

	// only, if set, holds the first moves that are searched.
	only      []board.Move
	oversight oversight
}

// Line is the play expected after a move, with its score.
type Line struct {
	Moves []board.Move
	Score Score
	Depth int
}

// Result is what a search has found.
type Result struct {
	// Lines begins with the best. It is empty if the mover Declares a win, or has no move.
	Lines    []Line
	Declares bool
	Nodes    uint64
}

// Engine searches one position at a time, and keeps what it learns for the next.
type Engine struct {
	table   *table
	workers []*worker
	solver  *solver.Solver
}

// sharedState is what the threads of one search share.
type sharedState struct {
	ctx      context.Context
	deadline time.Time
	root     board.Position
	game     []pathEntry
	// last is the move that led to the root, or NoMove.
	last      board.Move
	only      []board.Move
	oversight oversight
	// maxNodes is each thread's share.
	maxNodes   uint64
	totalNodes atomic.Uint64
	stop       atomic.Bool
}

// New returns an engine with a table of so many megabytes, if they fit. The memory of threads
// beyond the first few comes out of the table's.
func New(network *nnue.Network, megabytes, threads int) *Engine {
	const freeThreads = 3
	bytes := pages.Fit(megabytes)<<20 - max(0, threads-freeThreads)*int(unsafe.Sizeof(worker{}))
	e := &Engine{table: newTable(max(bytes, 1<<20)), solver: solver.New(solverMegabytes)}
	workers := make([]worker, threads)
	pages.AdviseHuge(workers)
	for i := range workers {
		w := &workers[i]
		w.table, w.policy, w.rater, w.evaluator = e.table, &network.Policy, new(policy.Rater), nnue.NewEvaluator(network, maxPly+1)
		e.workers = append(e.workers, w)
	}
	return e
}

// Clear makes the engine forget all that it has learnt.
func (e *Engine) Clear() {
	clear(e.table.buckets)
	e.table.age = 0
	e.solver.Clear()
	for _, w := range e.workers {
		w.history = history{}
	}
}

// Search goes on until a limit is reached, ctx ends or a mate is certain. With one
// thread and no limit on time, equal calls on a cleared engine give equal results.
func (e *Engine) Search(ctx context.Context, r Request) (Result, error) {
	j := &sharedState{ctx: ctx, root: *r.Start, only: r.only, oversight: r.oversight, maxNodes: max(1, cmp.Or(r.Nodes, math.MaxUint64)/uint64(len(e.workers)))}
	j.deadline, _ = ctx.Deadline()
	j.game = appendPathEntry(make([]pathEntry, 0, len(r.Moves)+1), &j.root, false)
	for _, m := range r.Moves {
		j.root.Make(m)
		j.last = m
		j.game = appendPathEntry(j.game, &j.root, true)
	}
	switch {
	case !j.root.HasBothKings():
		return Result{}, ErrNoKing
	case j.root.CanDeclare():
		return Result{Declares: true}, nil
	case !j.root.HasLegalMove():
		return Result{}, nil
	}
	r.Lines, r.Depth = max(r.Lines, 1), min(cmp.Or(r.Depth, maxPly), maxPly-1)
	e.table.growOlder()

	// The other threads help only through the table.
	var helpers sync.WaitGroup
	for i, w := range e.workers[1:] {
		helpers.Go(func() {
			w.reset(j)
			for w.depth < r.Depth && !w.stopped {
				w.depth = min(w.depth+(i+w.depth+1)%2, r.Depth-1)
				w.iterate(r.Lines)
			}
		})
	}
	result := e.runMainThread(j, r)
	j.stop.Store(true)
	helpers.Wait()
	return result, nil
}

// runMainThread runs the thread whose lines are the result.
func (e *Engine) runMainThread(j *sharedState, r Request) Result {
	w, probe := e.workers[0], mateProbe{solver: e.solver}
	w.reset(j)
	result := func() Result {
		return Result{Lines: probe.merge(w.lines(r.Lines)), Nodes: j.totalNodes.Load() + w.nodes%nodesPerPoll}
	}
	for w.depth < r.Depth && !w.stopped {
		finished := w.iterate(r.Lines)
		if !finished {
			break
		}
		probe.probe(w)
		if r.Progress != nil {
			goOn := r.Progress(result())
			w.stopped = !goOn
		}
		// A reduced search may miss a shorter mate, so it goes on a little.
		const extra = 6
		if wins, plies := MateIn(w.rootScore); wins != 0 && r.Lines == 1 && w.depth >= plies+extra {
			break
		}
	}
	return result()
}
