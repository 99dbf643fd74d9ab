package board

// ExchangeGains reports whether the legal move m gains at least threshold once
// both sides have captured on its square, cheapest piece first, for as long as
// that pays. Worth is what capturing each kind gains, and 0 for the king. Pins
// and promotions are disregarded.
func (p *Position) ExchangeGains(m Move, threshold int, worth *[16]int) bool {
	to := m.To()
	margin := worth[p.squares[to].Kind()] - threshold
	if margin < 0 {
		return false
	}
	// From here on, margin is the lead that the next side to capture would gain.
	margin = worth[p.Moved(m).Kind()] - margin
	occupied := p.occupied().andNot(squareMask[m.From()])
	side := p.turn.Other()
	for ; margin > 0; side = side.Other() {
		attackers := p.attackers(side, to, occupied).and(occupied)
		if !attackers.any() {
			break
		}
		others := attackers.andNot(p.byKind[King])
		if !others.any() {
			guarded := p.attackers(side.Other(), to, occupied.xor(attackers)).intersects(occupied)
			return guarded != (side == p.turn)
		}
		from := p.cheapest(others, worth)
		occupied = occupied.xor(squareMask[from])
		margin = worth[p.squares[from].Kind()] - margin + 1
	}
	return side != p.turn
}

func (p *Position) cheapest(pieces bitboard, worth *[16]int) Square {
	best := pieces.first()
	for pieces = pieces.withoutFirst(); pieces.any(); pieces = pieces.withoutFirst() {
		if s := pieces.first(); worth[p.squares[s].Kind()] < worth[p.squares[best].Kind()] {
			best = s
		}
	}
	return best
}
