package mate

import (
	"cmp"
	"context"
	"slices"

	"tsugiban/board"
)

// bookMemo holds bounds on book lengths by exact position. More pieces in hand
// can make a book length longer, so the table's hands cannot answer for it.
type bookMemo map[uint64]bookBounds

type bookBounds struct{ atLeast, atMost uint16 }

// maxBookEntries keeps the memo to about 20 MB.
const maxBookEntries = 1 << 19

// IsMatedWithin answers whether the side to move, which is in check, is mated with a Book length of at most
// limit. A No says nothing of a longer mate, and so costs far less than one from Defend.
func (s *Solver) IsMatedWithin(ctx context.Context, p *board.Position, limit int, nodes uint64) Answer {
	s.begin(ctx, p, p.Turn().Other(), Options{Nodes: nodes})
	switch isMated := s.bookWithin(limit); {
	case isMated:
		return Yes
	case s.stopped():
		return Unknown
	}
	return No
}

// bookWithin reports whether the book length of the current position is at
// most limit. It is false once the search has stopped.
func (s *Solver) bookWithin(limit int) bool {
	key := s.position.Key()
	bounds, seen := s.book[key]
	if !seen {
		bounds.atMost = never
	}
	switch {
	case int(bounds.atMost) <= limit:
		return true
	case limit < max(int(bounds.atLeast), s.minLength()), s.stopped():
		return false
	}
	s.countNode()
	within := s.searchBook(limit)
	if s.stopped() {
		return false
	}
	if s.book == nil || len(s.book) >= maxBookEntries {
		s.book = bookMemo{}
	}
	if within {
		bounds.atMost = uint16(limit)
	} else {
		bounds.atLeast = uint16(limit + 2)
	}
	s.book[key] = bounds
	return within
}

func (s *Solver) searchBook(limit int) bool {
	if s.lookup(limit).proved() {
		return true
	}
	if s.lookup(MaxLength).refuted() {
		return false
	}
	moves := s.pushMoves()
	defer s.popMoves(moves)
	if s.attacking() {
		s.order(moves)
		return s.position.FirstMate(moves) != board.NoMove ||
			slices.ContainsFunc(moves, func(m board.Move) bool { return s.testAfter(m, s.bookWithin, limit-1) })
	}
	// Most checks fail outright, which df-pn shows far sooner than this search.
	if limit >= 4 && !s.lookup(MaxLength).proved() {
		v, _ := s.proveOnBudget(MaxLength, 8<<min(limit/2, 14))
		if v.refuted() || v.proved() && int(v.length) <= limit {
			return v.proved()
		}
	}
	s.order(moves)
	for _, m := range moves {
		if !s.position.IsBlock(m) && !s.testAfter(m, s.bookWithin, limit-1) {
			return false
		}
	}
	return s.eachRealBlock(moves, func(m board.Move) bool { return s.testAfter(m, s.bookWithin, limit-1) })
}

// testAfter calls within on the position after m.
func (s *Solver) testAfter(m board.Move, within func(limit int) bool, limit int) bool {
	undo := s.position.Make(m)
	defer s.position.Unmake(undo)
	return within(limit)
}

// order puts first the moves that the table shows best for the side to move.
func (s *Solver) order(moves []board.Move) {
	type ranked struct {
		move board.Move
		cost int
	}
	list := make([]ranked, 0, 64)
	for _, m := range moves {
		v, _ := s.table.probe(s.keyAfter(m), s.handAfter(m), MaxLength)
		cost := MaxLength + int(v.pn)
		if v.proved() {
			cost = int(v.length)
		}
		if !s.attacking() {
			cost = -cost
		}
		list = append(list, ranked{m, cost})
	}
	slices.SortStableFunc(list, func(a, b ranked) int { return cmp.Compare(a.cost, b.cost) })
	for i, r := range list {
		moves[i] = r.move
	}
}
