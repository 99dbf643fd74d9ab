package board

// FirstMate returns the first of the given legal checks that mates, or NoMove.
func (p *Position) FirstMate(checks []Move) Move {
	if len(checks) == 0 {
		return NoMove
	}
	us, them := p.turn&1, p.turn.Other()&1
	king := p.kings[them]
	occupied := p.occupied().xor(squareMask[king])
	// The squares around the king that are not attacked before the check.
	unattackedBefore := p.unattacked(us, king, pseudoAttacks[King][king], occupied)
	flights := pseudoAttacks[King][king].andNot(p.byColor[them])
	for _, m := range checks {
		// Most checks leave the king a flight, which shows without making them.
		piece, to, from := p.Moved(m)&31, m.To(), squareMask[m.From()]
		if m.Promotes() {
			piece += Piece(promotionStep)
		}
		after := occupied.andNot(from).or(squareMask[to])
		open := flights.or(pseudoAttacks[King][king].and(squareMask[to]))
		if slides(piece) {
			open = open.andNot(attacks(piece, to, after))
		} else {
			open = open.andNot(pseudoAttacks[piece&31][to])
		}
		if m.IsDrop() && open.intersects(unattackedBefore) ||
			p.anyUnattacked(open.and(unattackedBefore), after, from) || p.anyUnattacked(open.andNot(unattackedBefore), after, from) {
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

// anyUnattacked reports whether the mover leaves one of the squares unattacked, not
// counting the piece on moved.
func (p *Position) anyUnattacked(squares, occupied, moved bitboard) bool {
	for ; squares.any(); squares = squares.withoutFirst() {
		if !p.attackers(p.turn, squares.first(), occupied).andNot(moved).any() {
			return true
		}
	}
	return false
}

// CanBlock reports whether the side to move is in a check that leaves room for
// an interposition.
func (p *Position) CanBlock() bool {
	return p.checkers.any() && !p.checkers.moreThanOne() && between[p.kings[p.turn&1]][p.checkers.first()].any()
}

// IsBlock reports whether the legal evasion m is an interposition.
func (p *Position) IsBlock(m Move) bool {
	return p.squares[m.To()] == NoPiece && m.From() != p.kings[p.turn&1]
}

// Defences counts the answers to a check: the king's flight squares, the other pieces
// that attack a sole checker (pinned or not), and the squares open to a block.
func (p *Position) Defences() (flights, capturers, blockSquares int) {
	us := p.turn & 1
	king := p.kings[us]
	if p.checkers.any() && !p.checkers.moreThanOne() {
		checker := p.checkers.first()
		capturers, blockSquares = p.attackers(us, checker, p.occupied()).andNot(squareMask[king]).count(), between[king][checker].count()
	}
	return p.Flights(us), capturers, blockSquares
}

// Flights counts the squares to which c's king, which must be on the board, could step.
func (p *Position) Flights(c Color) int {
	king := p.kings[c&1]
	return p.unattacked(c.Other(), king, pseudoAttacks[King][king].andNot(p.byColor[c&1]), p.occupied().xor(squareMask[king])).count()
}
