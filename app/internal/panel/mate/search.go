package mate

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

const (
	tableMegabytes = 256
	// quickNodes is a budget of positions that takes no time to speak of.
	quickNodes = 1 << 15
)

// findings is what a search has learnt.
type findings struct {
	// result is the solver's, or stands for the record's line if written is set.
	result  mate.Result
	written bool
	// line is result.Line, named.
	line branch
	// escape, if it has moves, is a defence that the record's line has no mate against.
	escape branch
	// checked is set once the line has been checked for cooks.
	checked bool
	cooks   []branch
}

func (f *findings) unsettled() (count int) {
	for _, cook := range f.cooks {
		if cook.unsettled {
			count++
		}
	}
	return count
}

// search is one question to the solver.
type search struct {
	problem
	forCooks bool
	// known is a mate that an earlier search found for this problem, or nil.
	known *findings
	// progress and interim may be read while the search runs.
	progress atomic.Pointer[mate.Progress]
	interim  atomic.Pointer[findings]
}

// sharedSolver lends a solver to one search at a time, so that a new one waits for
// the last to wind down and then profits from its table.
type sharedSolver struct {
	mutex  sync.Mutex
	solver *mate.Solver
}

// run returns what is known when the search ends or the context does.
func (b *sharedSolver) run(ctx context.Context, s *search) *findings {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.solver == nil {
		b.solver = mate.New(tableMegabytes)
	}
	if !s.forCooks {
		return s.solve(ctx, b.solver)
	}
	f := s.solution(ctx, b.solver)
	if f.result.Answer != mate.Yes || len(f.result.Line) == 0 || len(f.escape.moves) > 0 || ctx.Err() != nil {
		return f
	}
	// A quick pass gives something to read while the hard checks are searched.
	first := s.checkCooks(ctx, b.solver, *f, quickNodes)
	if first.unsettled() == 0 {
		return first
	}
	s.interim.Store(first)
	if second := s.checkCooks(ctx, b.solver, *f, 0); second.unsettled() < first.unsettled() {
		return second
	}
	return first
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

func (s *search) solve(ctx context.Context, solver *mate.Solver) *findings {
	options := mate.Options{Length: mate.Book, Threads: threads(), Progress: func(p mate.Progress) { s.progress.Store(&p) }}
	defer s.progress.Store(nil)
	if len(s.written) > 0 {
		options.Prefer = s.written[0]
	}
	ask := solver.Solve
	if s.defending() {
		ask = solver.Defend
	}
	f := &findings{result: ask(ctx, &s.start, options)}
	if line := f.result.Line; len(line) > 0 && line[0] != board.NoMove {
		f.line = s.branch(nil, line)
	}
	return f
}

// solution returns the line to check for cooks: the record's if it mates.
func (s *search) solution(ctx context.Context, solver *mate.Solver) *findings {
	if s.allChecks(s.written) {
		// Books stop where only futile blocks remain.
		end := solver.Defend(ctx, s.after(s.written), mate.Options{Length: mate.Book, Nodes: 16 * quickNodes, Threads: threads()})
		if end.Answer == mate.Yes && len(end.Line) == 0 {
			return s.proveWritten(ctx, solver)
		}
	}
	if s.known != nil {
		return &findings{result: s.known.result, line: s.known.line}
	}
	return s.solve(ctx, solver)
}

// proveWritten returns the record's line, which ends in mate, if it mates against
// every other defence too. If not, it returns the solver's answer and the escape.
func (s *search) proveWritten(ctx context.Context, solver *mate.Solver) *findings {
	// The search of a later position shortens that of an earlier one.
	for ply := len(s.written) - 2; ply >= 0; ply -= 2 {
		r := solver.Defend(ctx, s.after(s.written[:ply]), mate.Options{Threads: threads()})
		switch r.Answer {
		case mate.Unknown:
			return &findings{}
		case mate.No:
			f := s.solve(ctx, solver)
			f.escape = s.branch(s.written[:ply], r.Line)
			return f
		case mate.Yes:
		}
	}
	return &findings{result: mate.Result{Answer: mate.Yes, Line: s.written}, written: true, line: s.branch(nil, s.written)}
}

// checkCooks adds the cooks to a solution, with a budget for each check.
func (s *search) checkCooks(ctx context.Context, solver *mate.Solver, f findings, nodes uint64) *findings {
	line, reply := f.result.Line, 0
	if s.defending() {
		reply = 1
	}
	for _, cook := range solver.Cooks(ctx, s.after(line[:reply]), line[reply:], mate.Options{Nodes: nodes, Threads: threads()}) {
		b := s.branch(line[:reply+cook.Ply-1], cook.Line)
		b.unsettled = cook.Answer != mate.Yes
		f.cooks = append(f.cooks, b)
	}
	f.checked = true
	return &f
}
