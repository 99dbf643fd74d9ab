package mate

import "tsugiban/board"

// estimate gives an unseen child its first value, no lower than what other
// hands on its board suggest.
func (s *Solver) estimate(c *child, limit int) {
	suggested := c.value
	undo := s.position.Make(c.move)
	s.visit()
	if s.attacking() {
		c.value = s.glance(limit)
	} else {
		c.value = s.sizeUp()
	}
	c.unseen = false
	if !c.settled() {
		c.pn, c.dn = max(c.pn, suggested.pn), max(c.dn, suggested.dn)
	}
	s.table.store(s.key(), s.hand(), c.value, never, 0)
	s.position.Unmake(undo)
}

// sizeUp evaluates a defender's turn by its evasions alone.
func (s *Solver) sizeUp() value {
	flights, takers, gaps := s.position.Defences()
	pn := uint32(flights)*s.style.perFlight + uint32(takers)*s.style.perTaker + uint32(gaps)*s.style.perGap
	return value{pn: max(1, pn), dn: unit}
}

// glance evaluates an attacker's turn by its checks alone.
func (s *Solver) glance(limit int) value {
	checks := s.pushMoves()
	defer s.popMoves(checks)
	if len(checks) == 0 {
		return refutation(s.withoutNewChecks(anyHand), never)
	}
	if m := s.position.FirstMate(checks); m != board.NoMove {
		undo := s.position.Make(m)
		hand := s.withoutNewBlocks(0)
		s.position.Unmake(undo)
		return proof(s.handBefore(m, hand), 1)
	}
	if limit < 3 {
		return refutation(s.withoutNewChecks(s.keepingAllBlocks()), 3)
	}
	open := uint32(s.position.Flights(s.attacker.Other()))
	majors := uint32(s.hand().Count(board.Rook) + s.hand().Count(board.Bishop))
	return value{
		pn: unit + open*s.style.perOpen,
		dn: (8-open)*s.style.perClosed + uint32(len(checks))*s.style.perCheck + majors*s.style.perMajor,
	}
}
