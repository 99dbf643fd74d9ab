package board

// slideAcross returns the squares reached from s along a line that crosses the
// files. The line has one square a file, so its occupancy is one bit a file:
// adding carries each to the top of its file, and multiplying gathers those.
func slideAcross(s Square, line int, occupied bitboard) bitboard {
	const (
		firstFile = 1<<9 - 1
		gather    = 1<<49 | 1<<41 | 1<<33 | 1<<25 | 1<<17 | 1<<9 | 1<<1
	)
	mask := crossing[s][line]
	inner := occupied.lo&mask.lo&^firstFile | occupied.hi&mask.hi&firstFile
	return spanFiles[s/9][(inner+fileBodies)&fileLasts*gather>>57].and(mask)
}

func slideAlongFile(s Square, occupied bitboard) bitboard {
	rank := s % 9
	top := s - rank
	if top < loSquares {
		return bitboard{lo: uint64(span[rank][occupied.lo>>(top+1)&127]) << top}
	}
	top -= loSquares
	return bitboard{hi: uint64(span[rank][occupied.hi>>(top+1)&127]) << top}
}

func bishopAttacks(s Square, occupied bitboard) bitboard {
	return slideAcross(s, alongFalling, occupied).or(slideAcross(s, alongRising, occupied))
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
		return slideAlongFile(s, occupied).and(reach[piece][s])
	case Bishop:
		return bishopAttacks(s, occupied)
	case Rook:
		return rookAttacks(s, occupied)
	case Horse:
		return bishopAttacks(s, occupied).or(reach[King][s])
	case Dragon:
		return rookAttacks(s, occupied).or(reach[King][s])
	default:
		return reach[piece][s]
	}
}

// steppers returns the pieces of side c that attack s without sliding. A piece
// attacks s from where its opposite, standing on s, would attack.
func (p *Position) steppers(c Color, s Square) bitboard {
	other := c.Other()
	crowned := p.byGait[King].or(p.byGait[Horse]).or(p.byGait[Dragon])
	return reach[Pawn.Of(other)][s].and(p.byGait[Pawn]).
		or(reach[Knight.Of(other)][s].and(p.byGait[Knight])).
		or(reach[Silver.Of(other)][s].and(p.byGait[Silver].or(crowned))).
		or(reach[Gold.Of(other)][s].and(p.byGait[Gold].or(crowned))).
		and(p.byColor[c&1])
}

// sliders returns the pieces of side c that would slide to s on an empty board.
func (p *Position) sliders(c Color, s Square) bitboard {
	return reach[Lance.Of(c.Other())][s].and(p.byGait[Lance]).
		or(reach[Bishop][s].and(p.byGait[Bishop].or(p.byGait[Horse]))).
		or(reach[Rook][s].and(p.byGait[Rook].or(p.byGait[Dragon]))).
		and(p.byColor[c&1])
}

// attackers returns the pieces of side c that attack s.
func (p *Position) attackers(c Color, s Square, occupied bitboard) bitboard {
	found := p.steppers(c, s)
	for b := p.sliders(c, s); b.any(); b = b.rest() {
		if from := b.first(); !between[s][from].meets(occupied) {
			found = found.or(only[from])
		}
	}
	return found
}

// unguarded returns those of some squares next to a king that side c does not
// attack. It visits c's pieces rather than the squares, since few are near.
func (p *Position) unguarded(c Color, king Square, squares, occupied bitboard) bitboard {
	long := p.byGait[Bishop].or(p.byGait[Rook]).or(p.byGait[Horse]).or(p.byGait[Dragon]).or(p.byGait[Lance])
	for b := long.or(vicinity[c&1][king]).and(p.byColor[c&1]); b.any(); b = b.rest() {
		from := b.first()
		piece := p.squares[from] & 31
		guarded := reach[piece][from].and(squares)
		if guarded.any() && slides(piece) {
			guarded = guarded.and(attacks(piece, from, occupied))
		}
		squares = squares.xor(guarded)
	}
	return squares
}

// shields returns the pieces, of either side, that each stand alone between
// the king of side c and an enemy slider.
func (p *Position) shields(c Color) (found bitboard) {
	king := p.kings[c&1]
	if king == NoSquare {
		return found
	}
	occupied := p.occupied()
	for b := p.sliders(c.Other(), king); b.any(); b = b.rest() {
		if screen := between[king][b.first()].and(occupied); !screen.several() {
			found = found.or(screen)
		}
	}
	return found
}

// lineThrough returns the whole line through two squares that share one.
func lineThrough(a, b Square) bitboard {
	for _, line := range &crossing[a] {
		if line.has(b) {
			return line
		}
	}
	return only[a].wholeFiles()
}

// Origins appends the squares of the mover's pieces of kind k that reach to.
// Pins, checks and what stands on to are disregarded, as notation requires.
func (p *Position) Origins(dst []Square, k Kind, to Square) []Square {
	if to >= NoSquare {
		return dst
	}
	b := attacks(k.Of(p.turn.Other()), to, p.occupied()).and(p.pieces(p.turn, k))
	for ; b.any(); b = b.rest() {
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
	return p.attackers(c&1, s, p.occupied()).squares()
}
