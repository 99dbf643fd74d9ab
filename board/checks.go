package board

// AppendChecks appends every legal move that gives check, each 不成 included.
func (p *Position) AppendChecks(dst []Move) []Move {
	us, them := p.turn&1, p.turn.Other()&1
	target := p.kings[them]
	if target == NoSquare {
		return dst
	}
	if p.InCheck() {
		return p.appendCounterChecks(dst)
	}
	occupied := p.occupied()
	pinned, discoverers := p.kingBlockers(us), p.kingBlockers(them)
	for b := p.byColor[us]; b.any(); b = b.withoutFirst() {
		from := b.first()
		piece := p.squares[from] & 31
		if !checkOrigins[piece][target].or(discoverers).has(from) {
			continue
		}
		to := pseudoAttacks[piece][from].andNot(p.byColor[us])
		if slides(piece) {
			to = to.and(attacks(piece, from, occupied))
		}
		if pinned.has(from) {
			to = to.and(lineThrough(p.kings[us], from))
		}
		var discovering bitboard
		if discoverers.has(from) {
			discovering = to.andNot(lineThrough(target, from))
		}
		if piece.Kind() == King {
			dst = appendTo(dst, packMove(from, 0), p.safeKingSquares(discovering))
			continue
		}
		plain := p.checkSquares(piece.Kind(), to).or(discovering)
		if piece.Kind().CanPromote() {
			dst = appendPieceMoves(dst, piece, from, p.checkSquares(piece.Kind()+promotionStep, to).or(discovering), plain)
		} else {
			dst = appendTo(dst, packMove(from, 0), plain)
		}
	}
	for hand := p.hands[us]; hand != 0; hand = hand.withoutFirst() {
		k := hand.first()
		to := p.checkSquares(k, allSquares.andNot(occupied))
		if k == Pawn && to.any() {
			to = p.dropSquares(k, to)
		}
		dst = appendTo(dst, NewDrop(k, 0), to)
	}
	return dst
}

// checkSquares returns those of the squares from which the mover's piece of kind k
// would attack the enemy king.
func (p *Position) checkSquares(k Kind, squares bitboard) bitboard {
	opposite, king := k.Of(p.turn.Other())&31, p.kings[p.turn.Other()&1]
	squares = squares.and(pseudoAttacks[opposite][king])
	if !slides(opposite) || !squares.any() {
		return squares
	}
	return attacks(opposite, king, p.occupied()).and(squares)
}

// appendCounterChecks appends the evasions that give check.
func (p *Position) appendCounterChecks(dst []Move) []Move {
	var evasions [MaxMoves]Move
	for _, m := range p.AppendLegal(evasions[:0]) {
		if p.GivesCheck(m) {
			dst = append(dst, m)
		}
	}
	return dst
}

// GivesCheck reports whether the legal move m checks the enemy king.
func (p *Position) GivesCheck(m Move) bool {
	king := p.kings[p.turn.Other()]
	if king == NoSquare {
		return false
	}
	kind := p.Moved(m).Kind()
	if m.Promotes() {
		kind = kind.Promoted()
	}
	aligned := pseudoAttacks[Bishop][king].or(pseudoAttacks[Rook][king]).has(m.From())
	return p.checkSquares(kind, squareMask[m.To()]).any() ||
		aligned && p.kingBlockers(p.turn.Other()).has(m.From()) && !lineThrough(king, m.From()).has(m.To())
}
