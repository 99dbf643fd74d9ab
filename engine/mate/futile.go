package mate

import (
	"slices"

	"tsugiban/board"
)

// eachRealBlock visits the blocks among the evasions that are not futile, from
// the king outwards, for as long as visit reports that they end in mate. The
// other evasions must be known to.
//
// A block is futile if the attacker can take it with check and, without the
// piece, mate no later than against the king's moves, the captures and the
// real blocks nearer the king.
func (s *Solver) eachRealBlock(evasions []board.Move, visit func(board.Move) bool) bool {
	if !s.position.CanBlock() {
		return true
	}
	king := s.position.King(s.position.Turn())
	// counted holds the real defences that are not yet reckoned in length.
	counted := make([]board.Move, 0, 32)
	counted = slices.DeleteFunc(append(counted, evasions...), s.position.IsBlock)
	length := 0
	for steps := 1; steps < 8; steps++ {
		nearer := len(counted)
		for _, m := range evasions {
			if !s.position.IsBlock(m) || distance(king, m.To()) != steps {
				continue
			}
			for _, defence := range counted[:nearer] {
				for !s.after(defence, s.bookWithin, length-1) && !s.stopped() {
					length += 2
				}
			}
			if counted, nearer = counted[nearer:], 0; !s.futile(m, length) {
				if !visit(m) {
					return false
				}
				counted = append(counted, m)
			}
		}
	}
	return true
}

// discardKeys are arbitrary, and unrelated to each other.
var discardKeys = [...]uint64{
	board.Pawn: 0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89,
	0x452821e638d01377, 0xbe5466cf34e90c6c, 0xc0ac29b7c97c50dd,
}

func distance(a, b board.Square) int {
	return max(a.File()-b.File(), b.File()-a.File(), a.Rank()-b.Rank(), b.Rank()-a.Rank())
}

// futile reports whether the block can be taken with check to leave a mate
// within limit. A dropped piece goes back to the defender, and one from the
// board out of play, so that neither side gains by it.
func (s *Solver) futile(block board.Move, limit int) bool {
	// Two discovered checks can take blocks in turn for ever.
	key := s.position.Key()
	if slices.Contains(s.blocked, key) {
		return false
	}
	defender := s.attacker.Other()
	attacking, defending, discarded := s.hand(), s.position.Hand(defender), s.discarded
	s.blocked = append(s.blocked, key)
	undo := s.position.Make(block)
	kind, checks := s.position.At(block.To()).Kind(), s.pushMoves()
	futile := slices.ContainsFunc(checks, func(m board.Move) bool {
		if m.To() != block.To() {
			return false
		}
		before := s.position
		s.position.Make(m)
		s.position.SetHand(s.attacker, attacking)
		if s.position.SetHand(defender, defending); !block.IsDrop() {
			s.discarded += discardKeys[kind.Base()]
		}
		defer func() { s.position, s.discarded = before, discarded }()
		return s.bookWithin(limit)
	})
	s.popMoves(checks)
	s.position.Unmake(undo)
	s.blocked = s.blocked[:len(s.blocked)-1]
	return futile
}
