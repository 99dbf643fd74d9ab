package board

import (
	"iter"
	"math/bits"
)

// Control tells which squares each side attacks (利き), pinned pieces included.
type Control struct{ sides [2]sideControl }

type sideControl struct {
	pieces    bitboard
	attackers counts
	// byMinor includes byPawn, and leaves out the king.
	byPawn, byMinor bitboard
	// majors holds the bishops and rooks on the board, promoted or not, and the squares that they attack.
	majors [4]struct {
		piece   Piece
		attacks bitboard
	}
	majorCount int
}

// Fill makes c the control of a position.
func (c *Control) Fill(p *Position) {
	for side := range White + 1 {
		s := &c.sides[side]
		s.pieces, s.majorCount = p.byColor[side], 0
		s.fillMinors(p, side)
		s.addMajors(p, side)
	}
}

// fillMinors shifts whole sets of pieces, which is faster than visiting each.
func (s *sideControl) fillMinors(p *Position, side Color) {
	step := 2*int(side) - 1
	front, back := canMoveFrom[Pawn.Of(side&1)], canMoveFrom[Pawn.Of(side.Other()&1)]

	lances, open := s.pieces.and(p.byKind[Lance]), front.andNot(p.occupied())
	lances, open = lances.or(lances.shift(step).and(open)), open.and(open.shift(step))
	lances, open = lances.or(lances.shift(2*step).and(open)), open.and(open.shift(2*step))
	lances = lances.or(lances.shift(4 * step).and(open))

	golds, silvers := s.pieces.and(p.byKind[Gold]), s.pieces.and(p.byKind[Silver])
	ahead := golds.or(silvers).and(front).shift(step)
	s.byPawn = s.pieces.and(p.byKind[Pawn]).shift(step)
	all := counts{low: ahead.or(s.byPawn)}.add(golds.and(back).shift(-step)).add(lances.shift(step))
	// These are the attacks on the files to either side, before they are moved there.
	aside := counts{low: ahead}.add(golds).add(silvers.and(back).shift(-step)).add(s.pieces.and(p.byKind[Knight]).shift(2 * step))
	all = all.add(aside.low.nextFile()).addTwo(aside.high.nextFile())
	s.attackers = all.add(aside.low.previousFile()).addTwo(aside.high.previousFile())
	s.byMinor = s.attackers.squares()
}

// addMajors adds the bishops, the rooks and the king.
func (s *sideControl) addMajors(p *Position, side Color) {
	occupied := p.occupied()
	for b := s.pieces.and(p.byKind[Bishop].or(p.byKind[Horse])); b.any(); b = b.withoutFirst() {
		from := b.first()
		s.addMajor(p.squares[from], from, bishopAttacks(from, occupied))
	}
	for b := s.pieces.and(p.byKind[Rook].or(p.byKind[Dragon])); b.any(); b = b.withoutFirst() {
		from := b.first()
		s.addMajor(p.squares[from], from, rookAttacks(from, occupied))
	}
	if king := p.kings[side&1]; king < NoSquare {
		s.attackers = s.attackers.add(pseudoAttacks[King][king])
	}
}

func (s *sideControl) addMajor(piece Piece, from Square, attacks bitboard) {
	if piece.Kind().IsPromoted() {
		attacks = attacks.or(pseudoAttacks[King][from])
	}
	m := &s.majors[s.majorCount&3]
	m.piece, m.attacks = piece, attacks
	s.majorCount++
	s.attackers = s.attackers.add(attacks)
}

// Forget makes it seem that a side attacks nothing.
func (c *Control) Forget(side Color) { c.sides[side&1] = sideControl{pieces: c.sides[side&1].pieces} }

// Contests reports whether a side attacks where a move lands, or might through the square that it leaves.
func (c *Control) Contests(side Color, m Move) bool {
	return c.sides[side&1].attackers.squares().intersects(squareMask[m.To()].or(squareMask[m.origin()]))
}

// Count writes how many of a side's pieces attack each square, or 3 if more do.
func (c *Control) Count(dst *[128]uint8, side Color) { c.sides[side&1].attackers.unpack(dst) }

// Cheapest ranks the least of a side's attackers of s: 0 for a pawn, 1 for
// another minor piece, and 2 for a bishop, a rook, the king or none.
func (c *Control) Cheapest(side Color, s Square) int {
	attacks := &c.sides[side&1]
	return 2 - attacks.byPawn.bit(s) - attacks.byMinor.bit(s)
}

// RankCheapest writes 2 less the result of Cheapest for each square.
func (c *Control) RankCheapest(dst *[128]uint8, side Color) {
	attacks := &c.sides[side&1]
	counts{attacks.byMinor.xor(attacks.byPawn), attacks.byPawn}.unpack(dst)
}

// Threats yields the squares of a side's pieces that the other side attacks, each with its
// cover: 0 for no guard, 1 for fewer guards than attackers, and 2 for at least as many.
func (c *Control) Threats(side Color) iter.Seq2[Square, int] {
	return func(yield func(Square, int) bool) {
		own := &c.sides[side&1]
		guards, attackers := own.attackers, c.sides[side.Other()&1].attackers
		guarded := guards.squares()
		fewer := attackers.high.andNot(guards.high).or(attackers.low.andNot(guards.low).andNot(guards.high.andNot(attackers.high)))
		for b := own.pieces.and(attackers.squares()); b.any(); b = b.withoutFirst() {
			s := b.first()
			if !yield(s, guarded.bit(s)+1-fewer.bit(s)) {
				return
			}
		}
	}
}

// AppendAttackedNear appends the squares that a side attacks among those two steps from a centre.
func (c *Control) AppendAttackedNear(dst []Square, side Color, centre Square) []Square {
	return twoStepsAway[centre].and(c.sides[side&1].attackers.squares()).appendSquares(dst)
}

// KingKey hashes the surroundings of a side's king: whose pieces stand next to it, and how
// many of each side attack those squares and the ones that AppendAttackedNear gives for the other side.
func (c *Control) KingKey(side Color, king Square) uint64 {
	own, other := &c.sides[side&1], &c.sides[side.Other()&1]
	ring := pseudoAttacks[King][king]
	near := ring.or(twoStepsAway[king].and(other.attackers.squares()))
	// Five files never use the same bit of both words.
	pack := func(b, mask bitboard) uint64 { return b.lo&mask.lo | b.hi&mask.hi }
	mix := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xbf58476d1ce4e5b9)
		return high ^ low
	}
	key := mix(pack(own.pieces, ring), pack(other.pieces, ring)) + uint64(king)<<1 + uint64(side)
	key = mix(key+pack(own.attackers.low, near), pack(own.attackers.high, near))
	return mix(key+pack(other.attackers.low, near), pack(other.attackers.high, near))
}

// Majors yields a side's bishops and rooks on the board, promoted or not, each with
// the number of unattacked squares that it can move to.
func (c *Control) Majors(side Color) iter.Seq2[Kind, int] {
	return func(yield func(Kind, int) bool) {
		own := &c.sides[side&1]
		closed := own.pieces.or(c.sides[side.Other()&1].attackers.squares())
		for i := range own.majorCount {
			m := &own.majors[i&3]
			if !yield(m.piece.Kind(), m.attacks.andNot(closed).count()) {
				return
			}
		}
	}
}

// Weak reports whether a square next to a side's king is attacked twice, or once with
// only the king to guard it. Nearly every mate in one needs such a square.
func (c *Control) Weak(side Color, king Square) bool { return c.weakSquares(side, king).any() }

func (c *Control) weakSquares(side Color, king Square) bitboard {
	guards, attackers := &c.sides[side&1].attackers, &c.sides[side.Other()&1].attackers
	return attackers.low.andNot(guards.high).or(attackers.high).and(pseudoAttacks[King][king])
}
