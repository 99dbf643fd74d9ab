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
	return c.sides[side&1].attackers.squares().intersects(squareMask[m.To()].or(squareMask[m.Source()]))
}

// Describe writes four numbers of two bits for each square. From the lowest, they count a side's attackers, up to 3, and the
// other side's. Then comes the least attacker of each: 2 for a pawn, 1 for another minor piece, or else 0.
func (c *Control) Describe(dst *[128]uint8, side Color) {
	own, other := &c.sides[side&1], &c.sides[side.Other()&1]
	unpack(dst, &[8]bitboard{
		own.attackers.low, own.attackers.high, other.attackers.low, other.attackers.high,
		own.byMinor.xor(own.byPawn), own.byPawn, other.byMinor.xor(other.byPawn), other.byPawn,
	})
}

// Threat tells how a piece is attacked.
type Threat struct {
	// Cheapest ranks the least attacker: 0 for a pawn, 1 for another minor piece, and 2 for a bishop, a rook or the king.
	Cheapest int
	// Cover is 0 for no guard, 1 for fewer guards than attackers, and 2 for at least as many.
	Cover int
}

// Threats yields the squares of the pieces, of either side, that the other side attacks.
func (c *Control) Threats() iter.Seq2[Square, Threat] {
	return func(yield func(Square, Threat) bool) {
		black, white := &c.sides[Black], &c.sides[White]
		guards := counts{c.byOwner(black.attackers.low, white.attackers.low), c.byOwner(black.attackers.high, white.attackers.high)}
		attackers := counts{c.byOwner(white.attackers.low, black.attackers.low), c.byOwner(white.attackers.high, black.attackers.high)}
		fewer := attackers.high.andNot(guards.high).or(attackers.low.andNot(guards.low).andNot(guards.high.andNot(attackers.high)))
		byPawn, byMinor, guarded := c.byOwner(white.byPawn, black.byPawn), c.byOwner(white.byMinor, black.byMinor), guards.squares()
		for b := attackers.squares(); b.any(); b = b.withoutFirst() {
			s := b.first()
			if !yield(s, Threat{2 - byPawn.bit(s) - byMinor.bit(s), guarded.bit(s) + 1 - fewer.bit(s)}) {
				return
			}
		}
	}
}

// byOwner returns the squares of Black's pieces in one set, and of White's in another.
func (c *Control) byOwner(black, white bitboard) bitboard {
	return bitboard{black.lo&c.sides[Black].pieces.lo | white.lo&c.sides[White].pieces.lo, black.hi&c.sides[Black].pieces.hi | white.hi&c.sides[White].pieces.hi}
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
	// As in countNear, the two words can be laid over each other.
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
