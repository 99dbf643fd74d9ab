package board

// FirstMate returns the first of the given legal checks that mates, or NoMove.
func (p *Position) FirstMate(checks []Move) Move {
	if len(checks) == 0 {
		return NoMove
	}
	m, _ := p.FirstMateAndFlights(checks)
	return m
}

// FirstMateAndFlights returns FirstMate and the Flights of the enemy king, which must be
// on the board, for the cost of one.
func (p *Position) FirstMateAndFlights(checks []Move) (mate Move, flights int) {
	us, them := p.turn&1, p.turn.Other()&1
	king := p.kings[them]
	around, occupied := pseudoAttacks[King][king], p.occupied().xor(squareMask[king])
	// The squares around the king that are not attacked before the check.
	unattackedBefore := p.unattacked(us, king, around, occupied)
	room := around.andNot(p.byColor[them])
	flights = room.and(unattackedBefore).count()
	// Only a move from one of these squares can uncover an attack.
	var lines bitboard
	for b := p.sliders().and(p.byColor[us]); b.any(); b = b.withoutFirst() {
		from := b.first()
		lines = lines.or(pseudoAttacks[p.squares[from]&31][from])
	}
	canDrop := p.hands[them]&droppableAnywhere != 0
	for _, m := range checks {
		// Most checks leave the king a flight or room for a block, which shows without making them.
		piece, to, from := p.Moved(m)&31, m.To(), squareMask[m.From()]
		if m.Promotes() {
			piece += Piece(promotionStep)
		}
		open, uncovers := room.or(around.and(squareMask[to])), lines.intersects(from)
		if !uncovers && (open.and(unattackedBefore).andNot(pseudoAttacks[piece&31][to]).any() || canDrop && between[king][to].any()) {
			continue
		}
		after := occupied.andNot(from).or(squareMask[to])
		if slides(piece) {
			open = open.andNot(attacks(piece, to, after))
		} else {
			open = open.andNot(pseudoAttacks[piece&31][to])
		}
		if p.anyUnattacked(open.and(unattackedBefore), after, from) || p.anyUnattacked(open.andNot(unattackedBefore), after, from) {
			continue
		}
		undo := p.Make(m)
		mated := !p.HasLegalMove()
		p.Unmake(undo)
		if mated {
			return m, flights
		}
	}
	return NoMove, flights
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

// HasPawnDropMate reports whether the side to move could mate by dropping a pawn, if the rules allowed that.
func (p *Position) HasPawnDropMate() bool {
	king := p.kings[p.turn.Other()&1]
	if p.hands[p.turn&1].Count(Pawn) == 0 || king == NoSquare {
		return false
	}
	front := pseudoAttacks[Pawn.Of(p.turn.Other())&31][king].andNot(p.occupied()).andNot(p.pieces(p.turn, Pawn).wholeFiles())
	return front.any() && p.pawnDropMates(front.first())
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

// Defences counts the answers to a check.
type Defences struct {
	// Checker is the kind that gives check, or NoKind in a double check.
	Checker Kind
	// Flights counts the squares to which the king can step, and KingTakes is set if a sole checker stands on one.
	Flights   int
	KingTakes bool
	// Capturers counts the other pieces that attack a sole checker, pinned or not, and BlockSquares the squares open to a block.
	Capturers, BlockSquares int
}

// Takers tells who can take the checker: 0 for nobody, 1 for another piece than the king, 2 for the king, and 3 for both.
func (d Defences) Takers() int {
	if d.KingTakes {
		return 2 + min(d.Capturers, 1)
	}
	return min(d.Capturers, 1)
}

// Defences counts the answers of the side to move, which must be in check.
func (p *Position) Defences() Defences {
	us := p.turn & 1
	king, flights := p.kings[us], p.flights(us)
	if p.checkers.moreThanOne() {
		return Defences{Flights: flights.count()}
	}
	checker := p.checkers.first()
	return Defences{
		Checker: p.squares[checker].Kind(), Flights: flights.count(), KingTakes: flights.intersects(p.checkers),
		Capturers: p.attackers(us, checker, p.occupied()).andNot(squareMask[king]).count(), BlockSquares: between[king][checker].count(),
	}
}

// Risk tells whether a piece can be taken where it lands. Pinned pieces count as attackers.
type Risk uint8

// The risks. A supported piece is one that its side could take back on.
const (
	Unattacked Risk = iota
	SupportedAgainstKing
	Unsupported
	Supported

	// Risks is their number.
	Risks = iota
)

// RiskOf returns the risk of the piece that the legal move m moves.
func (p *Position) RiskOf(m Move) Risk {
	us, them, from := p.turn&1, p.turn.Other()&1, squareMask[m.From()]
	occupied := p.occupied().andNot(from)
	switch takers := p.attackers(them, m.To(), occupied); {
	case !takers.any():
		return Unattacked
	case !p.attackers(us, m.To(), occupied).andNot(from).any():
		return Unsupported
	case takers == squareMask[p.kings[them]]:
		return SupportedAgainstKing
	}
	return Supported
}

// Flights counts the squares to which c's king, which must be on the board, could step.
func (p *Position) Flights(c Color) int { return p.flights(c).count() }

func (p *Position) flights(c Color) bitboard {
	king := p.kings[c&1]
	return p.unattacked(c.Other(), king, pseudoAttacks[King][king].andNot(p.byColor[c&1]), p.occupied().xor(squareMask[king]))
}
