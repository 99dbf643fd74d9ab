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
	pinned, unmasking := p.shields(us), p.shields(them)
	for b := p.byColor[us]; b.any(); b = b.rest() {
		from := b.first()
		piece := p.squares[from]
		to := attacks(piece, from, occupied).andNot(p.byColor[us])
		if pinned.has(from) {
			to = to.and(lineThrough(p.kings[us], from))
		}
		var discovering bitboard
		if unmasking.has(from) {
			discovering = to.andNot(lineThrough(target, from))
		}
		if piece.Kind() == King {
			dst = appendTo(dst, step(from, 0), p.refuges(discovering))
			continue
		}
		plain := p.checking(piece.Kind(), to).or(discovering)
		promoting := p.checking(piece.Kind().Promoted(), to).or(discovering)
		dst = appendPieceMoves(dst, piece, from, promoting, plain)
	}
	for hand := p.hands[us]; hand != 0; hand = hand.rest() {
		k := hand.first()
		dst = appendTo(dst, NewDrop(k, 0), p.dropSquares(k, attacks(k.Of(them), target, occupied).andNot(occupied)))
	}
	return dst
}

// checking returns those of the squares from which the mover's piece of kind k
// would attack the enemy king.
func (p *Position) checking(k Kind, squares bitboard) bitboard {
	opposite, king := k.Of(p.turn.Other())&31, p.kings[p.turn.Other()&1]
	if !reach[opposite][king].meets(squares) {
		return bitboard{}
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
	return p.checking(kind, only[m.To()]).any() ||
		p.shields(p.turn.Other()).has(m.From()) && !lineThrough(king, m.From()).has(m.To())
}
