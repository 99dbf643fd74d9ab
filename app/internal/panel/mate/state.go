package mate

import (
	"context"
	"slices"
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

	found *findings
	// chosen is the cook that add adds.
	chosen int
}

func (s *state) isOpen() bool  { return s.node != nil }
func (s *state) running() bool { return s.stop != nil }

// deleted reports whether the position has left the record. Undo may bring it back.
func (s *state) deleted() bool { return !s.doc.Holds(s.node) }

// toggle stops the same search at the cursor if it is running, and else starts it.
func (s *state) toggle(forCooks bool) {
	if s.running() && s.node == s.doc.LastMove() && s.search.forCooks == forCooks {
		s.stop()
		return
	}
	s.cancel()
	next := &search{forCooks: forCooks}
	if s.node == s.doc.LastMove() && s.hasMate() && !s.found.written {
		next.known = s.found
	}
	s.node, s.search, s.found, s.began = s.doc.LastMove(), next, nil, time.Now()
	next.problem, s.obstacle = problemAt(s.doc)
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
	stopShowing := background.Every(s.dispatch, time.Second/3, func() { s.show(search.interim.Load()) })
	drop := background.Run(s.dispatch, func(context.Context) *findings { return solver.run(ctx, search) }, func(f *findings) {
		s.cancel()
		s.show(f)
	})
	s.drop = func() {
		stopShowing()
		drop()
	}
}

// show shows findings, keeping the chosen cook if it is still among them.
func (s *state) show(f *findings) {
	if f != s.found {
		like := func(b branch) bool { return !b.unsettled }
		if old := s.lineToAdd(); old != nil {
			like = func(b branch) bool { return b.from == old.from && b.moves[b.from] == old.moves[old.from] }
		}
		s.found, s.chosen = f, max(0, slices.IndexFunc(f.cooks, like))
	}
	s.changed()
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
	return s.found != nil && s.found.result.Answer == mate.Yes && len(s.found.line.moves) > 0
}

// cooks returns the other checks to list, in place of the line.
func (s *state) cooks() []branch {
	if s.found == nil {
		return nil
	}
	return s.found.cooks
}

// lineToAdd returns the line that add would add, or nil.
func (s *state) lineToAdd() *branch {
	switch {
	case len(s.cooks()) > 0:
		return &s.found.cooks[s.chosen]
	case s.hasMate():
		return &s.found.line
	}
	return nil
}

func (s *state) canAdd() bool { return s.lineToAdd() != nil && !s.deleted() }

// add puts the lineToAdd in the record as one edit, with the cursor on its first
// move. It returns the number of new moves, and whether the line is whole: it
// is cut at a drop from a hand that the record does not state.
func (s *state) add() (moves int, whole bool) {
	b := s.lineToAdd()
	root := study.LineOf(s.search.recorded, b.moves)
	length := root.Last().Ply()
	s.doc.GoTo(s.node)
	moves = s.doc.Graft(root)
	s.doc.Step(min(0, b.from+1-length))
	return moves, length == len(b.moves)
}
