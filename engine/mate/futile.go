package mate

import (
	"slices"

	"tsugiban/board"
)

// eachRealBlock calls visit for each block among the evasions that is not futile, from
// the king outwards, and returns false as soon as visit does. Visit reports whether
// the block ends in mate. The evasions that are not blocks must already be known to
// end in mate.
//
// A block is futile if the attacker can take it with check and, without using the
// piece, mate no later than against the king's moves, the captures and the real blocks
// nearer the king, and with no piece that those leave spare.
func (s *Solver) eachRealBlock(evasions []board.Move, visit func(board.Move) bool) bool {
	if !s.position.CanBlock() {
		return true
	}
	king := s.position.King(s.position.Turn())
	defences := slices.DeleteFunc(append(make([]board.Move, 0, 32), evasions...), s.position.IsBlock)
	// length is the longest mate among defences[:measured].
	length, measured := 0, 0
	for steps := 1; steps < 8; steps++ {
		nearer := defences
		for _, m := range evasions {
			if !s.position.IsBlock(m) || king.Distance(m.To()) != steps {
				continue
			}
			for ; measured < len(nearer); measured++ {
				for !s.testAfter(nearer[measured], s.bookWithin, length-1) && !s.stopped() {
					length += 2
				}
			}
			counts := !s.futile(m, length) || s.costsSparePiece(m, nearer, length)
			if counts {
				mates := visit(m)
				if !mates {
					return false
				}
				defences = append(defences, m)
			}
		}
	}
	return true
}

// costsSparePiece reports whether, to mate within limit, the attacker needs a
// piece in hand against the block that it does not need against the defences.
func (s *Solver) costsSparePiece(block board.Move, defences []board.Move, limit int) bool {
	if limit == 0 {
		return false
	}
	hand, discarded := s.hand(), s.discarded
	defer func() {
		s.position.SetHand(s.attacker, hand)
		s.discarded = discarded
	}()
	for k := board.Pawn; k <= board.Gold; k++ {
		if hand.Count(k) == 0 {
			continue
		}
		s.position.SetHand(s.attacker, hand-singlePiece[k])
		s.discarded = discarded + discardKeys[k]
		needed := slices.ContainsFunc(defences, func(m board.Move) bool { return !s.testAfter(m, s.bookWithin, limit-1) })
		costs := !needed && !s.futile(block, limit)
		if costs {
			return true
		}
	}
	return false
}

// discardKeys are arbitrary, and unrelated to each other.
var discardKeys = [...]uint64{
	board.Pawn: 0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89,
	0x452821e638d01377, 0xbe5466cf34e90c6c, 0xc0ac29b7c97c50dd,
}

// futile reports whether the block can be taken with check to leave a mate
// within limit. A dropped piece goes back to the defender, and one from the
// board out of play, so that neither side gains by it.
func (s *Solver) futile(block board.Move, limit int) bool {
	// Two discovered checks can take blocks in turn for ever.
	key := s.position.Key()
	if slices.Contains(s.blockTests, key) {
		return false
	}
	defender := s.attacker.Other()
	attacking, defending, discarded := s.hand(), s.position.Hand(defender), s.discarded
	s.blockTests = append(s.blockTests, key)
	undo := s.position.Make(block)
	kind, checks := s.position.At(block.To()).Kind(), s.pushMoves()
	futile := slices.ContainsFunc(checks, func(m board.Move) bool {
		if m.To() != block.To() {
			return false
		}
		before := s.position
		s.position.Make(m)
		s.position.SetHand(s.attacker, attacking)
		s.position.SetHand(defender, defending)
		if !block.IsDrop() {
			s.discarded += discardKeys[kind.Base()]
		}
		defer func() { s.position, s.discarded = before, discarded }()
		return s.bookWithin(limit)
	})
	s.popMoves(checks)
	s.position.Unmake(undo)
	s.blockTests = s.blockTests[:len(s.blockTests)-1]
	return futile
}
