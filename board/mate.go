package board

// FirstMate returns the first of the given legal checks that mates, or NoMove.
func (p *Position) FirstMate(checks []Move) Move {
	if len(checks) == 0 {
		return NoMove
	}
	us, them := p.turn&1, p.turn.Other()&1
	king := p.kings[them]
	occupied := p.occupied().xor(only[king])
	// bare is what lies unguarded around the king before the check.
	bare := p.unguarded(us, king, reach[King][king], occupied)
	flights := reach[King][king].andNot(p.byColor[them])
	for _, m := range checks {
		// Most checks leave the king a flight, which shows without making them.
		piece, to, from := p.Moved(m)&31, m.To(), only[m.From()]
		if m.Promotes() {
			piece += Piece(promotionStep)
		}
		after := occupied.andNot(from).or(only[to])
		open := flights.or(reach[King][king].and(only[to]))
		if slides(piece) {
			open = open.andNot(attacks(piece, to, after))
		} else {
			open = open.andNot(reach[piece&31][to])
		}
		if m.IsDrop() && open.meets(bare) ||
			p.anyUnguarded(open.and(bare), after, from) || p.anyUnguarded(open.andNot(bare), after, from) {
			continue
		}
		undo := p.Make(m)
		mated := !p.HasLegalMove()
		p.Unmake(undo)
		if mated {
			return m
		}
	}
	return NoMove
}

// anyUnguarded reports whether one of the squares is attacked by none of the
// mover's pieces but the one that has gone.
func (p *Position) anyUnguarded(squares, occupied, gone bitboard) bool {
	for ; squares.any(); squares = squares.rest() {
		if !p.attackers(p.turn, squares.first(), occupied).andNot(gone).any() {
			return true
		}
	}
	return false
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

// Defences sizes up a check: the king's flights, the other pieces that attack
// a sole checker, pinned or not, and the squares open to a block.
func (p *Position) Defences() (flights, takers, gaps int) {
	us := p.turn & 1
	king := p.kings[us]
	if p.checkers.any() && !p.checkers.several() {
		checker := p.checkers.first()
		takers, gaps = p.attackers(us, checker, p.occupied()).andNot(only[king]).count(), between[king][checker].count()
	}
	return p.Flights(us), takers, gaps
}

// Flights counts the squares to which c's king, which must be on the board, could step.
func (p *Position) Flights(c Color) int {
	king := p.kings[c&1]
	return p.unguarded(c.Other(), king, reach[King][king].andNot(p.byColor[c&1]), p.occupied().xor(only[king])).count()
}
