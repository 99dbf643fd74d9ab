package board

// slideAcross returns the squares that a slider on s attacks along a rank or diagonal.
// Such a line has one square on each file. An addition carries each occupied square to
// the top bit of its file, and a multiplication gathers those bits into a table index.
func slideAcross(s Square, line int, occupied bitboard) bitboard {
	const (
		firstFile = 1<<9 - 1
		gather    = 1<<49 | 1<<41 | 1<<33 | 1<<25 | 1<<17 | 1<<9 | 1<<1
	)
	mask := crossLines[s][line]
	inner := occupied.lo&mask.lo&^firstFile | occupied.hi&mask.hi&firstFile
	return lineAttackFiles[s/9][(inner+allButLastRankBits)&lastRankBits*gather>>57].and(mask)
}

// slideAlongFile repeats the attacks on every file by a multiplication, and keeps those on the slider's.
func slideAlongFile(s Square, occupied bitboard) bitboard {
	f := &fileLines[s&127]
	inner := (occupied.lo&f.mask.lo | occupied.hi&f.mask.hi) >> (f.secondRank & 63) & 127
	repeated := uint64(f.attacks[inner]) * firstRankBits
	return f.mask.and(bitboard{repeated, repeated})
}

func bishopAttacks(s Square, occupied bitboard) bitboard {
	return slideAcross(s, alongDiagonal, occupied).or(slideAcross(s, alongAntiDiagonal, occupied))
}

func rookAttacks(s Square, occupied bitboard) bitboard {
	return slideAcross(s, alongRank, occupied).or(slideAlongFile(s, occupied))
}

func slides(piece Piece) bool {
	return (1<<Lance|1<<Bishop|1<<Rook|1<<Horse|1<<Dragon)>>uint(piece&15)&uint(1) != 0
}

// attacks returns the squares that a piece on s attacks.
func attacks(piece Piece, s Square, occupied bitboard) bitboard {
	switch piece.Kind() {
	case Lance:
		return slideAlongFile(s, occupied).and(pseudoAttacks[piece][s])
	case Bishop:
		return bishopAttacks(s, occupied)
	case Rook:
		return rookAttacks(s, occupied)
	case Horse:
		return bishopAttacks(s, occupied).or(pseudoAttacks[King][s])
	case Dragon:
		return rookAttacks(s, occupied).or(pseudoAttacks[King][s])
	default:
		return pseudoAttacks[piece][s]
	}
}

// stepAttackers returns the pieces of side c that attack s without sliding. It looks
// up where the other side's piece of each kind would attack from s.
func (p *Position) stepAttackers(c Color, s Square) bitboard {
	other := c.Other()
	kingSteppers := p.byKind[King].or(p.byKind[Horse]).or(p.byKind[Dragon])
	return pseudoAttacks[Pawn.Of(other)][s].and(p.byKind[Pawn]).
		or(pseudoAttacks[Knight.Of(other)][s].and(p.byKind[Knight])).
		or(pseudoAttacks[Silver.Of(other)][s].and(p.byKind[Silver].or(kingSteppers))).
		or(pseudoAttacks[Gold.Of(other)][s].and(p.byKind[Gold].or(kingSteppers))).
		and(p.byColor[c&1])
}

// alignedSliders returns the pieces of side c that would slide to s on an empty board.
func (p *Position) alignedSliders(c Color, s Square) bitboard {
	return pseudoAttacks[Lance.Of(c.Other())][s].and(p.byKind[Lance]).
		or(pseudoAttacks[Bishop][s].and(p.byKind[Bishop].or(p.byKind[Horse]))).
		or(pseudoAttacks[Rook][s].and(p.byKind[Rook].or(p.byKind[Dragon]))).
		and(p.byColor[c&1])
}

// attackers returns the pieces of side c that attack s.
func (p *Position) attackers(c Color, s Square, occupied bitboard) bitboard {
	found := p.stepAttackers(c, s)
	for b := p.alignedSliders(c, s); b.any(); b = b.withoutFirst() {
		if from := b.first(); !between[s][from].intersects(occupied) {
			found = found.or(squareMask[from])
		}
	}
	return found
}

// sliders returns both sides' pieces that slide.
func (p *Position) sliders() bitboard {
	return p.byKind[Bishop].or(p.byKind[Rook]).or(p.byKind[Horse]).or(p.byKind[Dragon]).or(p.byKind[Lance])
}

// unattacked returns those of some squares next to a king that side c does not
// attack. It visits c's pieces rather than the squares, since few are near.
func (p *Position) unattacked(c Color, king Square, squares, occupied bitboard) bitboard {
	for b := p.sliders().or(nearKingOrigins[c&1][king]).and(p.byColor[c&1]); b.any(); b = b.withoutFirst() {
		from := b.first()
		piece := p.squares[from] & 31
		attacked := pseudoAttacks[piece][from].and(squares)
		if attacked.any() && slides(piece) {
			attacked = attacked.and(attacks(piece, from, occupied))
		}
		squares = squares.xor(attacked)
	}
	return squares
}

// kingBlockers returns the pieces, of either side, that each stand alone between
// the king of side c and an enemy slider.
func (p *Position) kingBlockers(c Color) (found bitboard) {
	king := p.kings[c&1]
	if king == NoSquare {
		return found
	}
	return loneBlockers(king, p.alignedSliders(c.Other(), king), p.occupied())
}

// loneBlockers returns the pieces that each stand alone between a king and one of the sliders that are aligned with it.
func loneBlockers(king Square, sliders, occupied bitboard) (found bitboard) {
	for b := sliders; b.any(); b = b.withoutFirst() {
		if blockers := between[king][b.first()].and(occupied); !blockers.moreThanOne() {
			found = found.or(blockers)
		}
	}
	return found
}

// lineThrough returns the whole line through two squares that share one.
func lineThrough(a, b Square) bitboard {
	for _, line := range &crossLines[a] {
		if line.has(b) {
			return line
		}
	}
	return squareMask[a].wholeFiles()
}

// Origins appends the squares of the mover's pieces of kind k that reach to.
// Pins, checks and what stands on to are disregarded, as notation requires.
func (p *Position) Origins(dst []Square, k Kind, to Square) []Square {
	if to >= NoSquare {
		return dst
	}
	b := attacks(k.Of(p.turn.Other()), to, p.occupied()).and(p.pieces(p.turn, k))
	for ; b.any(); b = b.withoutFirst() {
		if from := b.first(); p.squares[from].Kind() == k {
			dst = append(dst, from)
		}
	}
	return dst
}

// Attackers returns the squares of c's pieces that attack s, pinned or not.
func (p *Position) Attackers(c Color, s Square) []Square {
	if s >= NoSquare {
		return nil
	}
	return p.attackers(c&1, s, p.occupied()).appendSquares(nil)
}
