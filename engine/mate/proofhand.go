package mate

import "tsugiban/board"

// A result is stored with the least hand that proves it, or the greatest that
// refutes it, so that one entry answers for many positions. Whatever the
// attacker does not hold, the defender does.

// singlePiece holds a hand with one piece for each kind, promoted or not.
var singlePiece = func() (hands [16]board.Hand) {
	for k := board.Pawn; k <= board.Dragon; k++ {
		hands[k] = board.Hand(0).With(k.Base(), 1)
	}
	return hands
}()

// maxHand holds more of each kind than a set has.
var maxHand = func() (hand board.Hand) {
	for _, k := range board.HandKinds() {
		hand = hand.With(k, 31)
	}
	return hand
}()

// handAfter returns the attacker's hand after a move of either side.
func (s *Solver) handAfter(m board.Move) board.Hand {
	if !s.attacking() {
		return s.hand()
	}
	return s.hand() - singlePiece[m.Dropped()&15] + singlePiece[s.position.At(m.To()).Kind()]
}

// handBefore returns what the attacker holds before its move, to hold hand after it.
func (s *Solver) handBefore(m board.Move, hand board.Hand) board.Hand {
	return (hand + singlePiece[m.Dropped()&15]).Without(singlePiece[s.position.At(m.To()).Kind()])
}

// withoutNewBlocks widens a proof hand, so that the defender in check gets no
// kind to interpose that it now lacks.
func (s *Solver) withoutNewBlocks(hand board.Hand) board.Hand {
	if !s.position.CanBlock() {
		return hand
	}
	for k := board.Pawn; k <= board.Gold; k++ {
		if s.position.Hand(s.attacker.Other()).Count(k) == 0 {
			hand = hand.With(k, s.hand().Count(k))
		}
	}
	return hand
}

// withoutNewChecks narrows a refuting hand, so that the attacker gets no kind
// to drop that it now lacks.
func (s *Solver) withoutNewChecks(hand board.Hand) board.Hand {
	for k := board.Pawn; k <= board.Gold; k++ {
		if s.hand().Count(k) == 0 {
			hand = hand.With(k, 0)
		}
	}
	return hand
}

// keepingBlock narrows a refuting hand, so that the defender still has a piece
// of kind k to drop.
func (s *Solver) keepingBlock(hand board.Hand, k board.Kind) board.Hand {
	both := s.hand() + s.position.Hand(s.attacker.Other())
	return hand.With(k, min(hand.Count(k), both.Count(k)-1))
}

// keepingAllBlocks returns the greatest hand that leaves the defender every
// kind that it now has.
func (s *Solver) keepingAllBlocks() board.Hand {
	hand := maxHand
	for k := board.Pawn; k <= board.Gold; k++ {
		if s.position.Hand(s.attacker.Other()).Count(k) > 0 {
			hand = s.keepingBlock(hand, k)
		}
	}
	return hand
}
