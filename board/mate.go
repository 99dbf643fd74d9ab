package board

// FirstMate returns the first of the given legal checks that mates, or NoMove.
func (p *Position) FirstMate(checks []Move) Move {
	if len(checks) == 0 {
		return NoMove
	}
	us, them := p.turn&1, p.turn.Other()&1
	king := p.kings[them]
	occupied := p.occupied().xor(only[king])
	around := reach[King][king]
	flights := around.andNot(p.byColor[them])
next:
	for _, m := range checks {
		// Most checks leave the king a flight, which shows without making them.
		piece, to, from := p.Moved(m), m.To(), only[m.From()]
		if m.Promotes() {
			piece += Piece(promotionStep)
		}
		after := occupied.andNot(from).or(only[to])
		open := flights.or(around.and(only[to])).andNot(attacks(piece, to, after))
		for ; open.any(); open = open.rest() {
			if !p.attackers(us, open.first(), after).andNot(from).any() {
				continue next
			}
		}
		undo := p.Make(m)
		mated := !p.HasLegalMove()
		if p.Unmake(undo); mated {
			return m
		}
	}
	return NoMove
}

// CanBlock reports whether the side to move is in a check that leaves room for
// an interposition.
func (p *Position) CanBlock() bool {
	return p.checkers.any() && !p.checkers.several() && between[p.kings[p.turn&1]][p.checkers.first()].any()
}

// IsBlock reports whether the legal evasion m is an interposition.
func (p *Position) IsBlock(m Move) bool {
	return p.squares[m.To()] == NoPiece && m.From() != p.kings[p.turn&1]
}
