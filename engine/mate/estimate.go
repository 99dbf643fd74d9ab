package mate

import "tsugiban/board"

// estimate gives a child its initial proof and disproof numbers, no lower than the
// table's for the same board with other hands.
func (s *Solver) estimate(c *child, limit int) {
	suggested := c.value
	undo := s.position.Make(c.move)
	s.countNode()
	if s.attacking() {
		c.value = s.estimateAttack(limit)
	} else {
		c.value = s.estimateDefence()
	}
	c.needsEstimate = false
	if s.unrestricted != nil && !c.settled() {
		c.value = s.followProof(c.value, limit)
	}
	if !c.settled() {
		c.pn, c.dn = max(c.pn, suggested.pn), max(c.dn, suggested.dn)
	}
	s.table.store(s.key(), s.hand(), c.value, never, 0)
	s.position.Unmake(undo)
}

// estimateDefence returns the initial value of a defender's node from its evasions.
func (s *Solver) estimateDefence() value {
	d := s.position.Defences()
	var v value
	if s.network != nil {
		s.features.FillDefence(&s.position, d)
		v = s.rate()
	} else {
		v = s.weighDefence(d)
	}
	v.pn = max(1, v.pn+uint32(d.Flights)*s.heuristics.perFlight+uint32(d.Capturers)*s.heuristics.perCapturer+uint32(d.BlockSquares)*s.heuristics.perBlockSquare)
	return v
}

// estimateAttack returns the initial value of an attacker's node from its checks.
func (s *Solver) estimateAttack(limit int) value {
	checks := s.pushMoves()
	defer s.popMoves(checks)
	if len(checks) == 0 {
		return s.lost(refutation(s.withoutNewChecks(maxHand), never))
	}
	m, flights := s.position.FirstMateAndFlights(checks)
	if m != board.NoMove {
		undo := s.position.Make(m)
		v := s.mated()
		s.position.Unmake(undo)
		v.hand, v.length = s.handBefore(m, v.hand), 1
		return v
	}
	if limit < 3 {
		return s.lost(refutation(s.withoutNewChecks(s.keepingAllBlocks()), 3))
	}
	var v value
	if s.network != nil {
		s.features.FillAttack(&s.position, checks, flights)
		v = s.rate()
	} else {
		v = s.weighAttack(checks, flights)
	}
	v.pn += unit + uint32(flights)*s.heuristics.perOpen
	return v.marked(s.position.HasPawnDropMate())
}

// mated returns the value of a position in which the defender has no move.
func (s *Solver) mated() value { return s.lost(proof(s.withoutNewBlocks(0), 0)) }

// lost returns v, the value of a position in which the side to move loses, and marks it
// if that side would mate but for the ban on dropping a pawn.
func (s *Solver) lost(v value) value { return v.marked(s.position.HasPawnDropMate()) }
