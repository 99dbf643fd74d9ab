package mate

import (
	"context"
	"sync"

	"tsugiban/board"
)

// solveParallel runs one solver for each thread, each with its own heuristics and
// share of the memory, and takes the first complete answer.
func (s *Solver) solveParallel(ctx context.Context, p *board.Position, attacker board.Color, options Options) Result {
	if threads := max(1, options.Threads); threads != len(s.helpers)+1 {
		s.setThreads(threads)
	}
	if len(s.helpers) == 0 {
		s.begin(ctx, p, attacker, options)
		return s.run(options)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	results := make([]Result, len(s.helpers)+1)
	work := func(solver *Solver, options Options, result *Result) {
		defer solver.disconnect()
		solver.begin(ctx, p, attacker, options)
		*result = solver.run(options)
		if result.complete(options.Length) {
			cancel()
		}
	}
	connect(append([]*Solver{s}, s.helpers...))
	var running sync.WaitGroup
	quiet := options
	quiet.Progress = nil
	for i, helper := range s.helpers {
		running.Go(func() { work(helper, quiet, &results[i+1]) })
	}
	work(s, options, &results[0])
	running.Wait()
	best, nodes := results[0], uint64(0)
	for _, r := range results {
		nodes += r.Nodes
		if r.rank() > best.rank() {
			best = r
		}
	}
	best.Nodes = nodes
	return best
}

func (s *Solver) setThreads(threads int) {
	s.Clear()
	s.table, s.helpers = newTable(s.bytes/threads), nil
	for i := 1; i < threads; i++ {
		helper := &Solver{table: newTable(s.bytes / threads), usualHeuristics: heuristicSets[i%len(heuristicSets)]}
		// Vary the threads that share a set of heuristics.
		helper.usualHeuristics.slack += uint32(i / len(heuristicSets))
		s.helpers = append(s.helpers, helper)
	}
}

func (r Result) complete(length Length) bool {
	return r.Answer == No || r.Answer == Yes && (r.Exact || length == Any)
}

// rank ranks results by how much they tell.
func (r Result) rank() int {
	switch {
	case r.Exact:
		return 3 * never
	case r.Answer != Unknown:
		return never + r.AtLeast
	}
	return r.AtLeast
}
