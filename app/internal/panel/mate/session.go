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

// session is the state of the panel. It knows no widgets, and is for the UI thread.
type session struct {
	doc      *study.Document
	dispatch background.Dispatcher
	changed  func()
	bench    *bench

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

func (s *session) isOpen() bool  { return s.node != nil }
func (s *session) running() bool { return s.stop != nil }

// deleted reports whether the position has left the record. Undo may bring it back.
func (s *session) deleted() bool { return !s.doc.Holds(s.node) }

// toggle stops the same search at the cursor if it is running, and else starts it.
func (s *session) toggle(forCooks bool) {
	if s.running() && s.node == s.doc.LastMove() && s.search.forCooks == forCooks {
		s.stop()
		return
	}
	s.abandon()
	next := &search{forCooks: forCooks}
	if s.node == s.doc.LastMove() && s.hasMate() && !s.found.written {
		next.known = s.found
	}
	s.node, s.search, s.found, s.began = s.doc.LastMove(), next, nil, time.Now()
	if next.problem, s.obstacle = problemAt(s.doc); s.obstacle == "" {
		s.launch()
	}
	s.changed()
}

func (s *session) launch() {
	if s.bench == nil {
		s.bench = &bench{}
	}
	bench, search := s.bench, s.search
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.drop = background.Run(s.dispatch, func(context.Context) *findings { return bench.run(ctx, search) }, func(f *findings) {
		s.abandon()
		s.take(f)
	})
	s.follow(search)
}

// follow shows the progress of a search for as long as it runs.
func (s *session) follow(search *search) {
	time.AfterFunc(time.Second/3, func() {
		s.dispatch(func() {
			if s.search == search && s.running() {
				s.take(search.interim.Load())
				s.follow(search)
			}
		})
	})
}

// take shows findings, keeping the chosen cook if it is still among them.
func (s *session) take(f *findings) {
	if f != s.found {
		like := func(b branch) bool { return !b.unsettled }
		if old := s.offer(); old != nil {
			like = func(b branch) bool { return b.from == old.from && b.moves[b.from] == old.moves[old.from] }
		}
		s.found, s.chosen = f, max(0, slices.IndexFunc(f.cooks, like))
	}
	s.changed()
}

func (s *session) abandon() {
	if s.running() {
		s.drop()
		s.stop()
		s.stop, s.drop = nil, nil
	}
}

func (s *session) close() {
	s.abandon()
	if s.bench != nil {
		go s.bench.free()
	}
	s.node, s.search, s.found, s.bench = nil, nil, nil, nil
	s.changed()
}

func (s *session) hasMate() bool {
	return s.found != nil && s.found.result.Answer == mate.Yes && len(s.found.line.moves) > 0
}

// cooks returns the other checks to list, in place of the line.
func (s *session) cooks() []branch {
	if s.found == nil {
		return nil
	}
	return s.found.cooks
}

// offer returns the line that add would add, or nil.
func (s *session) offer() *branch {
	switch {
	case len(s.cooks()) > 0:
		return &s.found.cooks[s.chosen]
	case s.hasMate():
		return &s.found.line
	}
	return nil
}

func (s *session) canAdd() bool { return s.offer() != nil && !s.deleted() }

// add puts the offer in the record as one edit, with the cursor on its first
// move. It returns the number of new moves, and whether the line is whole: it
// is cut at a drop from a hand that the record does not state.
func (s *session) add() (moves int, whole bool) {
	b := s.offer()
	root := study.LineOf(s.search.recorded, b.moves)
	length := root.Last().Ply()
	s.doc.GoTo(s.node)
	moves = s.doc.Graft(root)
	s.doc.Step(min(0, b.from+1-length))
	return moves, length == len(b.moves)
}
