package board

import "math/bits"

// MaxMoves is more than the legal moves of any position: a slice of this
// capacity never grows while one position's moves are appended.
const MaxMoves = 720

// AppendLegal appends every legal move, each 不成 included. In check these are
// the evasions: king moves first, then other board moves, then drops.
func (p *Position) AppendLegal(dst []Move) []Move {
	return p.appendLegalTo(dst, allSquares.andNot(p.byColor[p.turn&1]))
}

// AppendCaptures appends the legal moves that capture.
func (p *Position) AppendCaptures(dst []Move) []Move {
	return p.appendLegalTo(dst, p.byColor[p.turn.Other()&1])
}

// AppendQuiets appends the legal moves that do not capture, drops included.
func (p *Position) AppendQuiets(dst []Move) []Move {
	return p.appendLegalTo(dst, allSquares.andNot(p.occupied()))
}

// appendLegalTo appends the legal moves to the targets, which hold none of the mover's pieces.
func (p *Position) appendLegalTo(dst []Move, targets bitboard) []Move {
	us := p.turn & 1
	king, occupied := p.kings[us], p.occupied()
	movers := p.byColor[us].andNot(squareMask[king])
	if king != NoSquare {
		dst = appendTo(dst, packMove(king, 0), p.safeKingSquares(pseudoAttacks[King][king].and(targets)))
	}
	if p.checkers.moreThanOne() {
		return dst
	}
	if p.checkers.any() {
		targets = targets.and(between[king][p.checkers.first()].or(p.checkers))
		movers = movers.and(p.attackersOfAny(us, targets))
	}
	pinned := p.kingBlockers(us).and(movers)
	for b := pinned; b.any(); b = b.withoutFirst() {
		dst = p.appendBoardMoves(dst, squareMask[b.first()], targets.and(lineThrough(king, b.first())))
	}
	dst = p.appendBoardMoves(dst, movers.xor(pinned), targets)
	empty := targets.andNot(occupied)
	for hand := p.hands[us]; hand != 0 && empty.any(); hand = hand.withoutFirst() {
		k := hand.first()
		dst = appendTo(dst, NewDrop(k, 0), p.dropSquares(k, empty))
	}
	return dst
}

// appendBoardMoves appends the moves to the targets of the given pieces, which
// do not include the king.
func (p *Position) appendBoardMoves(dst []Move, movers, targets bitboard) []Move {
	us, occupied := p.turn&1, p.occupied()
	camp := zone[us]
	// Pawn moves outside the promotion zone are generated all at once, by a shift.
	pawns := movers.and(p.byKind[Pawn]).and(shortOfZone[us])
	ahead, back := bitboard{pawns.lo >> 1, pawns.hi >> 1}, Square(1)
	if us == White {
		ahead, back = bitboard{pawns.lo << 1, pawns.hi << 1}, -back
	}
	for b := ahead.and(targets); b.any(); b = b.withoutFirst() {
		dst = append(dst, packMove(b.first()+back, b.first()))
	}
	for movers = movers.xor(pawns); movers.any(); movers = movers.withoutFirst() {
		from := movers.first()
		piece := p.squares[from] & 31
		to := pseudoAttacks[piece][from].and(targets)
		if !to.any() {
			continue
		}
		if slides(piece) {
			to = to.and(attacks(piece, from, occupied))
		}
		if to.or(squareMask[from]).intersects(camp) {
			dst = appendPieceMoves(dst, piece, from, to, to)
		} else {
			dst = appendTo(dst, packMove(from, 0), to)
		}
	}
	return dst
}

// HasLegalMove reports whether the side to move can move at all.
func (p *Position) HasLegalMove() bool {
	// The usual answers to a check are found without listing moves.
	if us := p.turn & 1; p.checkers.any() && !p.checkers.moreThanOne() {
		king, checker := p.kings[us], p.checkers.first()
		if p.hands[us]&droppableAnywhere != 0 && between[king][checker].any() ||
			p.attackers(us, checker, p.occupied()).andNot(squareMask[king]).andNot(p.kingBlockers(us)).any() {
			return true
		}
	}
	var moves [MaxMoves]Move
	return len(p.AppendLegal(moves[:0])) > 0
}

func (p *Position) attackersOfAny(c Color, targets bitboard) (found bitboard) {
	for occupied := p.occupied(); targets.any(); targets = targets.withoutFirst() {
		found = found.or(p.attackers(c, targets.first(), occupied))
	}
	return found
}

// safeKingSquares returns those of the candidate squares where the mover's king would
// not be attacked.
func (p *Position) safeKingSquares(candidates bitboard) bitboard {
	if !candidates.any() {
		return candidates
	}
	king := p.kings[p.turn&1]
	return p.unattacked(p.turn.Other(), king, candidates, p.occupied().xor(squareMask[king]))
}

// appendPieceMoves appends a piece's moves: promoting to the squares of
// promoting, and not promoting to those of plain, wherever the rules allow each.
func appendPieceMoves(dst []Move, piece Piece, from Square, promoting, plain bitboard) []Move {
	if piece.Kind().CanPromote() {
		if camp := zone[piece.Color()]; !camp.has(from) {
			promoting = promoting.and(camp)
		}
		dst = appendTo(dst, packMove(from, 0)|promotionBit, promoting)
		plain = plain.and(canMoveFrom[piece&31])
	}
	return appendTo(dst, packMove(from, 0), plain)
}

// dropSquares returns those of the empty squares where kind k may be dropped.
func (p *Position) dropSquares(k Kind, empty bitboard) bitboard {
	empty = empty.and(canMoveFrom[k.Of(p.turn)&31])
	if k != Pawn {
		return empty
	}
	empty = empty.andNot(p.pieces(p.turn, Pawn).wholeFiles())
	if king := p.kings[p.turn.Other()&1]; king != NoSquare {
		front := pseudoAttacks[Pawn.Of(p.turn.Other())][king].and(empty)
		if front.any() && p.pawnDropMates(front.first()) {
			return empty.xor(front)
		}
	}
	return empty
}

// pawnDropMates reports whether a pawn dropped on to, before the enemy king,
// would leave no reply.
func (p *Position) pawnDropMates(to Square) bool {
	us, them := p.turn, p.turn.Other()
	king, occupied := p.kings[them], p.occupied().or(squareMask[to])
	for b := pseudoAttacks[King][king].andNot(p.byColor[them]); b.any(); b = b.withoutFirst() {
		if !p.attackers(us, b.first(), occupied).any() {
			return false
		}
	}
	for b := p.attackers(them, to, occupied).andNot(squareMask[king]); b.any(); b = b.withoutFirst() {
		if !p.attackers(us, king, occupied.xor(squareMask[b.first()])).any() {
			return false
		}
	}
	return true
}

// appendTo appends base once for each destination.
func appendTo(dst []Move, base Move, to bitboard) []Move {
	for x := to.lo; x != 0; x &= x - 1 {
		dst = append(dst, base|Move(bits.TrailingZeros64(x)))
	}
	for x := to.hi; x != 0; x &= x - 1 {
		dst = append(dst, base|Move(bits.TrailingZeros64(x)+loSquares))
	}
	return dst
}
