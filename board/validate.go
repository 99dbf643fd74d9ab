package board

// Validate returns nil if m is legal, or else a *RefusedError with the first
// rule that it breaks.
func (p *Position) Validate(m Move) error {
	if !m.wellFormed() {
		return &RefusedError{Reason: BadMove}
	}
	reason, cause := p.brokenRule(m)
	if reason == "" {
		return nil
	}
	refusal := &RefusedError{Reason: reason, Move: m, Kind: p.Moved(m).Kind(), Squares: cause.appendSquares(nil)}
	switch reason {
	case NotYourPiece:
		refusal.Kind = NoKind
	case InCheck:
		refusal.Squares = append([]Square{p.kingAfter(m)}, refusal.Squares...)
	default:
	}
	return refusal
}

// IsLegal reports whether Validate would accept m. It does not allocate.
func (p *Position) IsLegal(m Move) bool {
	if !m.wellFormed() {
		return false
	}
	reason, _ := p.brokenRule(m)
	return reason == ""
}

func (p *Position) brokenRule(m Move) (Reason, bitboard) {
	var reason Reason
	var cause bitboard
	if m.IsDrop() {
		reason, cause = p.brokenDropRule(m.Dropped(), m.To())
	} else {
		reason, cause = p.brokenMoveRule(m)
	}
	if reason != "" {
		return reason, cause
	}
	to := squareMask[m.To()]
	if king := p.kingAfter(m); king != NoSquare {
		occupied := p.occupied().andNot(squareMask[m.From()]).or(to)
		if checkers := p.attackers(p.turn.Other(), king, occupied).andNot(to); checkers.any() {
			return InCheck, checkers
		}
	}
	if m.Dropped() == Pawn && !p.dropSquares(Pawn, to).any() {
		return PawnDropMate, to.or(squareMask[p.kings[p.turn.Other()]])
	}
	return "", bitboard{}
}

func (p *Position) brokenMoveRule(m Move) (Reason, bitboard) {
	from, to, piece := m.From(), m.To(), p.Moved(m)
	switch {
	case !p.byColor[p.turn].has(from):
		return NotYourPiece, squareMask[from]
	case !pseudoAttacks[piece][from].has(to):
		return CannotReach, squareMask[from].or(squareMask[to])
	case between[from][to].intersects(p.occupied()):
		return CannotReach, between[from][to].and(p.occupied())
	case p.byColor[p.turn].has(to):
		return Occupied, squareMask[to]
	case m.Promotes() && !p.MayPromote(m):
		return PromoteNotAllowed, squareMask[from].or(squareMask[to])
	case !m.Promotes() && !canMoveFrom[piece].has(to):
		return PromoteRequired, squareMask[to]
	}
	return "", bitboard{}
}

func (p *Position) brokenDropRule(k Kind, to Square) (Reason, bitboard) {
	pawns := p.pieces(p.turn, Pawn).and(squareMask[to].wholeFiles())
	switch {
	case p.hands[p.turn].Count(k) == 0:
		return NotInHand, bitboard{}
	case p.squares[to] != NoPiece:
		return Occupied, squareMask[to]
	case !canMoveFrom[k.Of(p.turn)].has(to):
		return DeadPiece, squareMask[to]
	case k == Pawn && pawns.any():
		return TwoPawns, pawns
	}
	return "", bitboard{}
}

// kingAfter returns where the mover's king stands after m.
func (p *Position) kingAfter(m Move) Square {
	if p.Moved(m).Kind() == King {
		return m.To()
	}
	return p.kings[p.turn]
}
