package mate

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"tsugiban/engine/mate"
)

const tableMegabytes = 256

// search is one question to the solver.
type search struct {
	problem
	// seeksBrinkmate is set if the question is for one. isMate is then set at the end if there is a mate instead.
	seeksBrinkmate, isMate bool
	// progress may be read while the search runs.
	progress atomic.Pointer[mate.Progress]
}

// sharedSolver lends a solver to one search at a time, so that a new one waits for
// the last to wind down and then profits from its table.
type sharedSolver struct {
	mutex  sync.Mutex
	solver *mate.Solver
}

// run returns what is known when the search ends or the context does.
func (b *sharedSolver) run(ctx context.Context, s *search) *mate.Result {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.solver == nil {
		b.solver = mate.New(tableMegabytes)
	}
	options := mate.Options{Length: mate.Book, Prefer: s.written, Threads: threads(), Progress: func(p mate.Progress) { s.progress.Store(&p) }}
	if s.seeksBrinkmate {
		var r mate.Result
		r, s.isMate = b.solver.Brinkmate(ctx, &s.start, options)
		return &r
	}
	ask := b.solver.Solve
	if s.defending() {
		ask = b.solver.Defend
	}
	return new(ask(ctx, &s.start, options))
}

// free gives the table back to the system, once no search is using it.
func (b *sharedSolver) free() {
	b.mutex.Lock()
	b.solver = nil
	b.mutex.Unlock()
	debug.FreeOSMemory()
}

// threads leaves a core to the window.
func threads() int { return min(2, max(1, runtime.GOMAXPROCS(0)-1)) }
