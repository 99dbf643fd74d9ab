package board

import "encoding/binary"

// Control tells which squares each side attacks (利き), pinned pieces included.
type Control struct {
	sides [2]sideControl
	// majors holds the bishops and rooks on the board, promoted or not, and the squares that they attack.
	majors [4]struct {
		piece   Piece
		attacks bitboard
	}
	majorCount int
}

type sideControl struct {
	pieces bitboard
	// low and high are the two bits of each square's count of attackers, which stops at 3.
	low, high bitboard
	// byMinor includes byPawn, and leaves out the king.
	byPawn, byMinor bitboard
	// counts is low and high again, a byte a square.
	counts [128]uint8
}

// bitsToBytes turns each bit of a byte into a byte.
var bitsToBytes = func() (table [256]uint64) {
	for b := range table {
		for i := range 8 {
			table[b] |= uint64(b>>i&1) << (8 * i)
		}
	}
	return table
}()

func (s *sideControl) fillCounts() {
	put := func(first int, low, high uint64) {
		binary.LittleEndian.PutUint64(s.counts[first:], bitsToBytes[uint8(low)]|bitsToBytes[uint8(high)]<<1)
	}
	for i := 0; i < loSquares; i += 8 {
		put(i, s.low.lo>>(i&63), s.high.lo>>(i&63))
	}
	for i := 0; i < squareCount-loSquares; i += 8 {
		put(loSquares+i, s.low.hi>>(i&63), s.high.hi>>(i&63))
	}
}

func (s *sideControl) add(attacks bitboard) {
	attacks = attacks.andNot(s.low.and(s.high))
	s.low, s.high = s.low.xor(attacks), s.high.or(s.low.and(attacks))
}

// Fill makes c the control of a position.
func (c *Control) Fill(p *Position) {
	occupied := p.occupied()
	major := p.byKind[Bishop].or(p.byKind[Rook]).or(p.byKind[Horse]).or(p.byKind[Dragon])
	c.majorCount = 0
	for color := range White + 1 {
		own := p.byColor[color]
		pawns := own.and(p.byKind[Pawn])
		ahead := bitboard{pawns.lo >> 1, pawns.hi >> 1}
		if color == White {
			ahead = bitboard{pawns.lo << 1, pawns.hi << 1}
		}
		s := &c.sides[color]
		s.pieces, s.low, s.high, s.byPawn = own, ahead, bitboard{}, ahead
		for b := own.andNot(pawns.or(major).or(p.byKind[King])); b.any(); b = b.withoutFirst() {
			from := b.first()
			piece := p.squares[from] & 31
			to := pseudoAttacks[piece][from]
			if piece.Kind() == Lance {
				to = to.and(slideAlongFile(from, occupied))
			}
			s.add(to)
		}
		s.byMinor = s.low.or(s.high)
		for b := own.and(major); b.any(); b = b.withoutFirst() {
			from := b.first()
			m := &c.majors[c.majorCount&3]
			m.piece = p.squares[from]
			m.attacks = attacks(m.piece, from, occupied)
			c.majorCount++
			s.add(m.attacks)
		}
		if king := p.kings[color]; king != NoSquare {
			s.add(pseudoAttacks[King][king])
		}
		s.fillCounts()
	}
}

// Count returns how many of a side's pieces attack s, or 3 if more do.
func (c *Control) Count(side Color, s Square) int { return int(c.sides[side&1].counts[s&127]) }

// Cheapest ranks the least of a side's attackers of s: 0 for a pawn, 1 for
// another minor piece, and 2 for a bishop, a rook, the king or none.
func (c *Control) Cheapest(side Color, s Square) int {
	attacks := &c.sides[side&1]
	return 2 - attacks.byPawn.bit(s) - attacks.byMinor.bit(s)
}

// AppendAttacked appends the squares of a side's pieces that the other side attacks.
func (c *Control) AppendAttacked(dst []Square, side Color) []Square {
	other := &c.sides[side.Other()&1]
	for b := c.sides[side&1].pieces.and(other.low.or(other.high)); b.any(); b = b.withoutFirst() {
		dst = append(dst, b.first())
	}
	return dst
}

// Major returns the i-th of the four bishops and rooks, or NoPiece for one that is
// not on the board, and the number of unattacked squares that it can move to.
func (c *Control) Major(i int) (piece Piece, free int) {
	if i >= c.majorCount {
		return NoPiece, 0
	}
	m := &c.majors[i]
	own, other := &c.sides[m.piece.Color()], &c.sides[m.piece.Color().Other()&1]
	return m.piece, m.attacks.andNot(own.pieces.or(other.low).or(other.high)).count()
}

// Weak reports whether a square next to a side's king is attacked twice, or once with
// only the king to guard it. Nearly every mate in one needs such a square.
func (c *Control) Weak(side Color, king Square) bool {
	own, other := &c.sides[side&1], &c.sides[side.Other()&1]
	return other.low.andNot(own.high).or(other.high).intersects(pseudoAttacks[King][king])
}
