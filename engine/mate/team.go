package mate

import (
	"context"
	"sync"

	"tsugiban/board"
)

// race gives the problem to as many solvers as there are threads, each with its
// own style and share of the memory, and takes the first full answer. The time
// to a proof varies so much with the style that this pays without a shared table.
func (s *Solver) race(ctx context.Context, p *board.Position, attacker board.Color, options Options) Result {
	if threads := max(1, options.Threads); threads != len(s.helpers)+1 {
		s.enlist(threads)
	}
	if len(s.helpers) == 0 {
		s.begin(ctx, p, attacker, options)
		return s.run(options)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	results := make([]Result, len(s.helpers)+1)
	work := func(solver *Solver, options Options, result *Result) {
		solver.begin(ctx, p, attacker, options)
		*result = solver.run(options)
		if result.complete(options.Length) {
			cancel()
		}
	}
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
		if r.worth() > best.worth() {
			best = r
		}
	}
	best.Nodes = nodes
	return best
}

func (s *Solver) enlist(threads int) {
	s.Clear()
	s.table, s.helpers = newTable(s.bytes/threads), nil
	for i := 1; i < threads; i++ {
		helper := &Solver{table: newTable(s.bytes / threads), style: styles[i%len(styles)]}
		// Threads that share a style still part ways.
		helper.style.slack += uint32(i / len(styles))
		s.helpers = append(s.helpers, helper)
	}
}

func (r Result) complete(length Length) bool {
	return r.Answer == No || r.Answer == Yes && (r.Exact || length == Any)
}

// worth ranks results by how much they tell.
func (r Result) worth() int {
	switch {
	case r.Exact:
		return 3 * never
	case r.Answer != Unknown:
		return never + r.AtLeast
	}
	return r.AtLeast
}
