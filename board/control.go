package board

import "encoding/binary"

// Control tells which squares each side attacks (利き), pinned pieces included.
type Control struct{ sides [2]sideControl }

type sideControl struct {
	pieces bitboard
	// low and high are the two bits of each square's count of attackers, which stops at 3.
	low, high bitboard
	// byMinor includes byPawn, and leaves out the king.
	byPawn, byMinor bitboard
	// counts is low and high again, a byte a square.
	counts [128]uint8
	// majors holds the bishops and rooks on the board, promoted or not, and the squares that they attack.
	majors [4]struct {
		piece   Piece
		attacks bitboard
	}
	majorCount int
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

func (s *sideControl) putCounts(first int, low, high uint64) {
	binary.LittleEndian.PutUint64(s.counts[first:], bitsToBytes[uint8(low)]|bitsToBytes[uint8(high)]<<1)
}

// fillCounts is unrolled, which the compiler would not do.
func (s *sideControl) fillCounts() {
	low, high := s.low.lo|s.low.hi<<loSquares, s.high.lo|s.high.hi<<loSquares
	s.putCounts(0, low, high)
	s.putCounts(8, low>>8, high>>8)
	s.putCounts(16, low>>16, high>>16)
	s.putCounts(24, low>>24, high>>24)
	s.putCounts(32, low>>32, high>>32)
	s.putCounts(40, low>>40, high>>40)
	s.putCounts(48, low>>48, high>>48)
	s.putCounts(56, low>>56, high>>56)
	s.putCounts(64, s.low.hi>>1, s.high.hi>>1)
	s.putCounts(72, s.low.hi>>9, s.high.hi>>9)
	s.putCounts(80, s.low.hi>>17, s.high.hi>>17)
}

// addAttacks adds one to the two-bit counts of some squares, which stop at 3.
func addAttacks(low, high, attacks bitboard) (newLow, newHigh bitboard) {
	return bitboard{low.lo ^ attacks.lo | high.lo&low.lo, low.hi ^ attacks.hi | high.hi&low.hi},
		bitboard{high.lo | low.lo&attacks.lo, high.hi | low.hi&attacks.hi}
}

// Fill makes c the control of a position.
func (c *Control) Fill(p *Position) {
	occupied := p.occupied()
	major := p.byKind[Bishop].or(p.byKind[Rook]).or(p.byKind[Horse]).or(p.byKind[Dragon])
	steppers := p.byKind[Knight].or(p.byKind[Silver]).or(p.byKind[Gold])
	for color := range White + 1 {
		s, own := &c.sides[color], p.byColor[color]
		pawns := own.and(p.byKind[Pawn])
		low, high := bitboard{pawns.lo >> 1, pawns.hi >> 1}, bitboard{}
		if color == White {
			low = bitboard{pawns.lo << 1, pawns.hi << 1}
		}
		s.pieces, s.byPawn, s.majorCount = own, low, 0
		for b := own.and(steppers); b.any(); b = b.withoutFirst() {
			from := b.first()
			low, high = addAttacks(low, high, pseudoAttacks[p.squares[from]&31][from])
		}
		for b := own.and(p.byKind[Lance]); b.any(); b = b.withoutFirst() {
			from := b.first()
			low, high = addAttacks(low, high, pseudoAttacks[Lance.Of(color)&31][from].and(slideAlongFile(from, occupied)))
		}
		s.byMinor = low.or(high)
		for b := own.and(major); b.any(); b = b.withoutFirst() {
			from := b.first()
			m := &s.majors[s.majorCount&3]
			m.piece = p.squares[from]
			m.attacks = attacks(m.piece, from, occupied)
			s.majorCount++
			low, high = addAttacks(low, high, m.attacks)
		}
		if king := p.kings[color]; king != NoSquare {
			low, high = addAttacks(low, high, pseudoAttacks[King][king])
		}
		s.low, s.high = low, high
		s.fillCounts()
	}
}

// Counts holds how many of a side's pieces attack each square, or 3 if more do, and 0 from NoSquare on.
func (c *Control) Counts(side Color) *[128]uint8 { return &c.sides[side&1].counts }

// Cheapest ranks the least of a side's attackers of s: 0 for a pawn, 1 for
// another minor piece, and 2 for a bishop, a rook, the king or none.
func (c *Control) Cheapest(side Color, s Square) int {
	attacks := &c.sides[side&1]
	return 2 - attacks.byPawn.bit(s) - attacks.byMinor.bit(s)
}

// AppendAttacked appends the squares of a side's pieces that the other side attacks.
func (c *Control) AppendAttacked(dst []Square, side Color) []Square {
	other := &c.sides[side.Other()&1]
	return c.sides[side&1].pieces.and(other.low.or(other.high)).appendSquares(dst)
}

// AppendAttackedNear appends the squares that a side attacks among those two steps from a centre.
func (c *Control) AppendAttackedNear(dst []Square, side Color, centre Square) []Square {
	own := &c.sides[side&1]
	return twoStepsAway[centre].and(own.low.or(own.high)).appendSquares(dst)
}

// MajorCount counts a side's bishops and rooks on the board, promoted or not.
func (c *Control) MajorCount(side Color) int { return c.sides[side&1].majorCount }

// Major returns the i-th of those, and the number of unattacked squares that it can move to.
func (c *Control) Major(side Color, i int) (piece Piece, free int) {
	own, other := &c.sides[side&1], &c.sides[side.Other()&1]
	m := &own.majors[i&3]
	return m.piece, m.attacks.andNot(own.pieces.or(other.low).or(other.high)).count()
}

// Weak reports whether a square next to a side's king is attacked twice, or once with
// only the king to guard it. Nearly every mate in one needs such a square.
func (c *Control) Weak(side Color, king Square) bool {
	own, other := &c.sides[side&1], &c.sides[side.Other()&1]
	return other.low.andNot(own.high).or(other.high).intersects(pseudoAttacks[King][king])
}
