package board

import "iter"

// Exposure counts the ways in which the other side can get at a side's king and camp.
// A square is open to that side if it is empty and nothing could take a piece there.
type Exposure struct {
	// Checks counts the open squares from which each kind would check: knight, silver, bishop, rook and gold.
	Checks [Gold + 1]int
	// MajorChecks counts the open squares to which a bishop or rook on the board can move with check, and Entries those in the camp.
	MajorChecks, Entries int
	// Pinned and Discoverers count the side's own and the other's pieces that stand alone between a slider and the king.
	Pinned, Discoverers int
	// Aimed counts the sliders that would check on an empty board.
	Aimed int
	// Holes counts the empty squares of the camp that have no guard, and Attacked all of its squares that are attacked.
	Holes, Attacked int
	// Flights counts where the king can step, and Weak the squares next to it that Control.Weak looks for.
	Flights, Weak int
	// OwnPawns and TheirPawns count those on the king's file and the ones beside it, where no other can be dropped.
	OwnPawns, TheirPawns int
	// Space counts the squares that the side attacks.
	Space int
}

// Expose fills e for a side that has a king.
func (c *Control) Expose(e *Exposure, p *Position, side Color) {
	own, other := &c.sides[side&1], &c.sides[side.Other()&1]
	king, occupied, camp := p.kings[side&1], p.occupied(), zone[side.Other()&1]
	guarded, attacked, ring := own.attackers.squares(), other.attackers.squares(), pseudoAttacks[King][king]
	open := allSquares.andNot(guarded).or(ring.andNot(own.attackers.high).and(attacked)).andNot(occupied)
	diagonal, straight := bishopAttacks(king, occupied).and(open), rookAttacks(king, occupied).and(open)
	e.Checks[Knight] = pseudoAttacks[Knight.Of(side&1)][king].and(open).countNear()
	e.Checks[Silver] = pseudoAttacks[Silver.Of(side&1)][king].and(open).countNear()
	e.Checks[Gold] = pseudoAttacks[Gold.Of(side&1)][king].and(open).countNear()
	e.Checks[Bishop], e.Checks[Rook] = diagonal.count(), straight.count()
	var reached [2]bitboard
	for i := range other.majorCount {
		m := &other.majors[i&3]
		isRook := m.piece&1 ^ Piece(Bishop&1)
		reached[isRook] = reached[isRook].or(m.attacks)
	}
	e.MajorChecks = reached[0].and(diagonal).or(reached[1].and(straight)).count()
	e.Entries = reached[0].or(reached[1]).and(open).and(camp).count()
	aimed := p.alignedSliders(side.Other(), king)
	blockers := loneBlockers(king, aimed, occupied)
	e.Aimed, e.Pinned, e.Discoverers = aimed.count(), blockers.and(own.pieces).count(), blockers.and(other.pieces).count()
	e.Holes, e.Attacked = camp.andNot(occupied).andNot(guarded).count(), camp.and(attacked).count()
	e.Flights = ring.andNot(own.pieces).andNot(attacked).countNear()
	e.Weak = c.weakSquares(side, king).countNear()
	pawns := ring.wholeFiles().and(p.byKind[Pawn])
	e.OwnPawns, e.TheirPawns = pawns.and(own.pieces).countNear(), pawns.and(other.pieces).countNear()
	e.Space = guarded.count()
}

// Unguarded yields the squares of the pieces, of either side, that have no guard, but for pawns and kings.
func (c *Control) Unguarded(p *Position) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		guarded := c.byOwner(c.sides[Black].attackers.squares(), c.sides[White].attackers.squares())
		for b := p.occupied().andNot(guarded.or(p.byKind[Pawn]).or(p.byKind[King])); b.any(); b = b.withoutFirst() {
			if !yield(b.first()) {
				return
			}
		}
	}
}
