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
	if !c.settled() {
		c.pn, c.dn = max(c.pn, suggested.pn), max(c.dn, suggested.dn)
	}
	s.table.store(s.key(), s.hand(), c.value, never, 0)
	s.position.Unmake(undo)
}

// estimateDefence returns the initial value of a defender's node from its evasions.
func (s *Solver) estimateDefence() value {
	flights, capturers, blockSquares := s.position.Defences()
	pn := uint32(flights)*s.heuristics.perFlight + uint32(capturers)*s.heuristics.perCapturer + uint32(blockSquares)*s.heuristics.perBlockSquare
	return value{pn: max(1, pn), dn: unit}
}

// estimateAttack returns the initial value of an attacker's node from its checks.
func (s *Solver) estimateAttack(limit int) value {
	checks := s.pushMoves()
	defer s.popMoves(checks)
	if len(checks) == 0 {
		return refutation(s.withoutNewChecks(maxHand), never)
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
		pn: unit + open*s.heuristics.perOpen,
		dn: (8-open)*s.heuristics.perClosed + uint32(len(checks))*s.heuristics.perCheck + majors*s.heuristics.perMajor,
	}
}
