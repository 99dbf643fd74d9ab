package coach

import (
	"slices"

	"tsugiban/board"
	"tsugiban/board/notation"
)

func wins(t trade) Phrase {
	if len(t.given) == 0 {
		return NewPhrase("coach.outcome.wins", pieces(t.won))
	}
	return NewPhrase("coach.outcome.wins_for", pieces(t.won), pieces(t.given))
}

// pieces lists some kinds, of which any that are alike stand together.
func pieces(kinds []board.Kind) Phrase {
	first, rest := NewPhrase("coach.list.a_piece", kinds[0]), kinds[1:]
	if len(rest) > 0 && rest[0] == kinds[0] {
		first, rest = NewPhrase("coach.list.two_pieces", kinds[0]), rest[1:]
	}
	if len(rest) == 0 {
		return first
	}
	return NewPhrase("coach.list.pieces", first, pieces(rest))
}

// findCapture finds material that is won by force and kept. The first skipped moves of the line
// are the loser's, and count in the trade but are no part of the idea.
func findCapture(whole line, skipped int) *idea {
	l := line{whole.moves[skipped:], whole.positions[skipped:]}
	n := whole.lastingGain(l.side(), skipped+1)
	t := whole.tradeAfter(n, l.side())
	if n <= skipped || len(t.won) > 3 || len(t.given) > 2 {
		return nil
	}
	n -= skipped
	capture := 0
	for capture < n && l.taken(capture).Base() != t.won[0] {
		capture += 2
	}
	if capture >= n {
		return nil
	}
	// The key move is the first that attacks the piece, or else the one that takes it.
	prize, key, follows := l.moves[capture].To(), 0, false
	for key < capture && !slices.Contains(effectOf(l.at(key), l.moves[key]).squares, l.squareAt(prize, capture, key+1)) {
		key += 2
	}
	for i, named := range l.steps() {
		follows = follows || i == key && named == key
	}
	if !follows || key > 4 {
		return nil
	}
	x := newIdea(capturing, l, key, n, float64(t.gain())+2)
	if x.effect, x.blow = effectOf(l.at(key), l.moves[key]), capture; key == capture {
		x.effect = effect{}
	} else if len(x.effect.squares) == 1 && isTrapped(l.at(key+1), x.effect.squares[0]) && isMajor(t.won[0]) {
		x.effect.text = NewPhrase("coach.effect.traps", l.taken(capture))
	}
	x.outcome, x.victim, x.spot = wins(t), l.squareAt(prize, capture, 0), prize
	return x
}

// findBreakthrough finds a piece that promotes and stays, or a rook that is dropped in the camp.
func findBreakthrough(l line) *idea {
	for i, key := range l.steps() {
		m, made := l.moves[i], l.at(i+1).At(l.moves[i].To()).Kind()
		moves, isHeld := l.holds(i)
		isExchanged := moves > i+1
		// A late exchange counts if it ends a fight for the square that began early.
		isLate := i > 4 && (!isExchanged || l.moves[2].To() != m.To() && l.moves[4].To() != m.To())
		// What could have been played at once was not brought about by the moves before it.
		if !isHeld || isLate || i > 0 && l.at(0).IsLegal(m) && l.at(0).ExchangeGains(m, 0, &worth) && !isExchanged && key < i {
			continue
		}
		x := newIdea(breakingThrough, l, key, moves, 5)
		switch x.spot, x.blow = m.To(), i; {
		case m.Dropped() == board.Rook && depth(l.side(), m.To()) <= 3 && key == i && !isExchanged:
			x.outcome = NewPhrase("coach.outcome.enters")
			x.weight--
		case !m.Promotes():
			continue
		case key == i && worth[l.taken(i)] > 1 && !isExchanged && (isMajor(made) || made == board.PromotedPawn):
			x.effect, x.outcome = effect{}, NewPhrase("coach.outcome.takes_and_promotes", l.taken(i), made)
			x.weight++
		case isMajor(made) && !isExchanged, made == board.PromotedPawn && !isExchanged && !l.isFarOff(m.To()):
			x.outcome = NewPhrase("coach.outcome.promotes", l.at(i).Moved(m).Kind(), made, m.To())
		case isExchanged && depth(l.side(), m.To()) <= 3:
			x.outcome = NewPhrase("coach.outcome.breaks", m.To())
		default:
			continue
		}
		if key < i && !isExchanged {
			x.outcome = NewPhrase("coach.outcome.prepares_promotion", notation.Describe(l.at(i), m, board.NoMove), made)
		}
		return x
	}
	return nil
}

// isFarOff reports whether a square is on an edge file, away from the second side's king.
func (l line) isFarOff(s board.Square) bool {
	return s.File()%8 == 1 && s.Distance(l.at(0).King(l.side().Other())) > 3
}
