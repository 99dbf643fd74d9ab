package mate

import (
	"cmp"
	"slices"

	"tsugiban/board"
)

// bookMemo holds bounds on book lengths by exact position. More pieces in hand
// can make a book length longer, so the table's hands cannot answer for it.
type bookMemo map[uint64]bookBounds

type bookBounds struct{ atLeast, atMost uint16 }

// mostBookEntries keeps the memo to about 20 MB.
const mostBookEntries = 1 << 19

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
	case limit < max(int(bounds.atLeast), s.parity()), s.stopped():
		return false
	}
	s.visit()
	within := s.searchBook(limit)
	if s.stopped() {
		return false
	}
	if s.book == nil || len(s.book) >= mostBookEntries {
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
	if s.known(limit).proved() {
		return true
	}
	if s.known(maxLength).refuted() {
		return false
	}
	moves := s.pushMoves()
	defer s.popMoves(moves)
	if s.attacking() {
		s.order(moves)
		return s.position.FirstMate(moves) != board.NoMove ||
			slices.ContainsFunc(moves, func(m board.Move) bool { return s.after(m, s.bookWithin, limit-1) })
	}
	// Most checks fail outright, which df-pn shows far sooner than this search.
	if limit >= 4 && !s.known(maxLength).proved() {
		if v, _ := s.proveOnBudget(maxLength, 8<<min(limit/2, 14)); v.refuted() || v.proved() && int(v.length) <= limit {
			return v.proved()
		}
	}
	s.order(moves)
	for _, m := range moves {
		if !s.position.IsBlock(m) && !s.after(m, s.bookWithin, limit-1) {
			return false
		}
	}
	unblocked := -1
	for _, m := range moves {
		if !s.position.IsBlock(m) {
			continue
		}
		if unblocked < 0 {
			unblocked = s.unblockedLength(moves)
		}
		if !s.futile(m, unblocked) && !s.after(m, s.bookWithin, limit-1) {
			return false
		}
	}
	return true
}

// after applies a test to the position after m.
func (s *Solver) after(m board.Move, within func(limit int) bool, limit int) bool {
	undo := s.position.Make(m)
	defer s.position.Unmake(undo)
	return within(limit)
}

// unblockedLength returns the book length against those of the evasions that
// are no blocks. Each of them must be known to end in mate.
func (s *Solver) unblockedLength(evasions []board.Move) (length int) {
	for _, m := range evasions {
		for !s.position.IsBlock(m) && !s.after(m, s.bookWithin, length-1) && !s.stopped() {
			length += 2
		}
	}
	return length
}

// futile reports whether the block can be taken with check, and handed back,
// to leave a mate no longer than the one without blocks.
func (s *Solver) futile(block board.Move, unblocked int) bool {
	// Two discovered checks can take blocks in turn for ever.
	key := s.position.Key()
	if slices.Contains(s.blocked, key) {
		return false
	}
	s.blocked = append(s.blocked, key)
	undo := s.position.Make(block)
	kind, checks := s.position.At(block.To()).Kind(), s.pushMoves()
	handedBack := func(limit int) bool {
		s.position.HandOver(s.attacker, kind)
		defer s.position.HandOver(s.attacker.Other(), kind)
		return s.bookWithin(limit)
	}
	futile := slices.ContainsFunc(checks, func(m board.Move) bool {
		return m.To() == block.To() && s.after(m, handedBack, unblocked)
	})
	s.popMoves(checks)
	s.position.Unmake(undo)
	s.blocked = s.blocked[:len(s.blocked)-1]
	return futile
}

// order puts first the moves that the table shows best for the side to move.
func (s *Solver) order(moves []board.Move) {
	type ranked struct {
		move board.Move
		cost int
	}
	list := make([]ranked, 0, 64)
	for _, m := range moves {
		v, _ := s.table.probe(s.position.BoardKeyAfter(m), s.handAfter(m), maxLength)
		cost := maxLength + int(v.pn)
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
