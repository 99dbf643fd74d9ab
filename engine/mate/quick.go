package mate

import "tsugiban/board"

// Most of a long refutation is the ends of chases, where the attacker has little left and almost any evasion will do.
// These are settled far sooner by trying one evasion for each check, with no table and no estimates.

// refuteQuickly tries to refute the current position, which is c's, in that way.
func (s *Solver) refuteQuickly(c *child) bool {
	const mostChecks = 20
	refute, before := s.evadeQuickly, s.nodes
	if s.attacking() {
		refute = s.checksFailQuickly
	}
	hand, isRefuted := refute(s.nodes + mostChecks)
	if isRefuted {
		c.value = refutation(hand, never)
		s.table.store(s.key(), s.hand(), c.value, s.path.depth(), s.nodes-before)
	}
	return isRefuted
}

// checksFailQuickly returns the greatest hand with which every check fails. It gives up when the count of nodes
// reaches last, and wherever the ban on pawn-drop mate might bear on the result.
func (s *Solver) checksFailQuickly(last uint64) (hand board.Hand, isRefuted bool) {
	if s.position.HasPawnDropMate() {
		return 0, false
	}
	checks := s.pushMoves()
	defer s.popMoves(checks)
	hand = maxHand
	for _, m := range checks {
		if s.position.IsUselessNonPromotion(m) {
			continue
		}
		undo := s.position.Make(m)
		after, isRefuted := s.evadeQuickly(last)
		s.position.Unmake(undo)
		if !isRefuted {
			return 0, false
		}
		hand = hand.Intersection(s.handBefore(m, after))
	}
	return s.withoutNewChecks(hand), true
}

// evadeQuickly is checksFailQuickly at the defender's turn.
func (s *Solver) evadeQuickly(last uint64) (hand board.Hand, isRefuted bool) {
	if s.nodes >= last {
		return 0, false
	}
	s.countNode()
	m := s.likeliestEvasion()
	if m == board.NoMove || s.isPawnDropCheck(m) {
		return 0, false
	}
	undo := s.position.Make(m)
	hand, isRefuted = s.checksFailQuickly(last)
	s.position.Unmake(undo)
	return s.keepingBlock(hand, m.Dropped()), isRefuted
}

// likeliestEvasion returns a capture, or else the evasion that leaves the fewest checks. Of the drops it tries only the first next to the king.
func (s *Solver) likeliestEvasion() (best board.Move) {
	evasions := s.pushMoves()
	defer s.popMoves(evasions)
	for _, m := range evasions {
		if s.position.At(m.To()) != board.NoPiece {
			return m
		}
	}
	king, fewest := s.position.King(s.position.Turn()), board.MaxMoves
	for _, m := range evasions {
		if m.IsDrop() && king.Distance(m.To()) > 1 {
			continue
		}
		undo := s.position.Make(m)
		checks := s.pushMoves()
		s.popMoves(checks)
		s.position.Unmake(undo)
		if len(checks) < fewest {
			best, fewest = m, len(checks)
		}
		if fewest == 0 || m.IsDrop() {
			break
		}
	}
	return best
}
