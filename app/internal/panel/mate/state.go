package mate

import (
	"context"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/engine/mate"
	"tsugiban/kifio/record"
)

// state is the state of the panel. It knows no widgets, and is for the UI thread.
type state struct {
	doc      *study.Document
	dispatch background.Dispatcher
	changed  func()
	solver   *sharedSolver

	// node is where the search began, wherever the cursor has gone since. It is
	// nil while the panel is closed.
	node     *record.Node
	search   *search
	obstacle obstacle
	began    time.Time
	// stop ends the search with what it knows, and drop without. Both are nil
	// unless it is running.
	stop, drop func()

	found *mate.Result
}

func (s *state) isOpen() bool  { return s.node != nil }
func (s *state) running() bool { return s.stop != nil }

// deleted reports whether the position has left the record. Undo may bring it back.
func (s *state) deleted() bool { return !s.doc.Holds(s.node) }

// toggle stops the search at the cursor if it is running, and else starts it.
func (s *state) toggle(seeksBrinkmate bool) {
	if s.running() && s.node == s.doc.LastMove() && s.search.seeksBrinkmate == seeksBrinkmate {
		s.stop()
		return
	}
	s.cancel()
	next := &search{seeksBrinkmate: seeksBrinkmate}
	s.node, s.search, s.found, s.began = s.doc.LastMove(), next, nil, time.Now()
	next.problem, s.obstacle = problemAt(s.doc)
	if s.obstacle == "" && seeksBrinkmate && next.defending() {
		s.obstacle = noKing
	}
	if s.obstacle == "" {
		s.launch()
	}
	s.changed()
}

func (s *state) launch() {
	if s.solver == nil {
		s.solver = &sharedSolver{}
	}
	solver, search := s.solver, s.search
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	stopShowing := background.Every(s.dispatch, time.Second/3, s.changed)
	drop := background.Search(s.dispatch, func(context.Context) *mate.Result { return solver.run(ctx, search) }, func(found *mate.Result) {
		s.cancel()
		s.found = found
		s.changed()
	})
	s.drop = func() {
		stopShowing()
		drop()
	}
}

func (s *state) cancel() {
	if s.running() {
		s.drop()
		s.stop()
		s.stop, s.drop = nil, nil
	}
}

func (s *state) close() {
	s.cancel()
	if s.solver != nil {
		go s.solver.free()
	}
	s.node, s.search, s.found, s.solver = nil, nil, nil, nil
}

func (s *state) hasMate() bool {
	return s.found != nil && s.found.Answer == mate.Yes && len(s.found.Line) > 0
}

func (s *state) canAdd() bool { return s.hasMate() && !s.deleted() }

// add puts the mate in the record as one edit, with the cursor on its first
// move. It returns the number of new moves, and whether the line is whole: it
// is cut at a drop from a hand that the record does not state.
func (s *state) add() (moves int, whole bool) {
	root := study.LineOf(s.search.recorded, s.found.Line)
	length := root.Last().Ply()
	s.doc.GoTo(s.node)
	moves = s.doc.Graft(root)
	s.doc.Step(min(0, 1-length))
	return moves, length == len(s.found.Line)
}
