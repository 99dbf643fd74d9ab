package coach

import (
	"slices"

	"tsugiban/board"
)

// isGuard reports whether the piece on s is a general that stands by its king.
func isGuard(p *board.Position, s board.Square) bool {
	piece := p.At(s)
	return (piece.Kind() == board.Gold || piece.Kind() == board.Silver) && s.Distance(p.King(piece.Color())) <= 2
}

// findAttack finds a line that takes one of the king's guards, or wins a square beside the king.
func findAttack(l line) *idea {
	enemy := l.side().Other()
	if l.at(0).King(enemy) == board.NoSquare {
		return nil
	}
	var best *idea
	for i, key := range l.steps() {
		p, to := l.at(i), l.moves[i].To()
		moves, isHeld := l.holds(i)
		guard := l.squareAt(to, i, 0)
		if guard == to && slices.Contains(effectOf(l.at(0), l.moves[0]).squares, guard) {
			key = 0
		}
		x, isNear := newIdea(attacking, l, key, moves, 5), to.Distance(p.King(enemy)) <= 2
		switch x.spot, x.blow = to, i; {
		case key > 4:
			continue
		case l.taken(i) != board.NoKind && isGuard(p, to) && guard != board.NoSquare && isGuard(l.at(0), guard) && (key == i || guard == to) && (isHeld || l.taken(i) != p.Moved(l.moves[i]).Kind()):
			if key == i && !l.checks(i) {
				x.effect = effect{}
			}
			x.outcome, x.victim = NewPhrase("coach.outcome.strips", l.taken(i), to), guard
		case isNear && isHeld && l.taken(i) != board.NoKind && l.isRetaken(i):
			x.outcome = NewPhrase("coach.outcome.opens", to)
		case key == i && l.isForced(i) && moves > i+1 && l.moves[moves-1].From() == l.at(moves-1).King(enemy) && l.at(moves-1).Turn() == enemy && depth(l.side(), to) > depth(l.side(), l.at(0).King(enemy)):
			x.effect, x.outcome = effect{}, NewPhrase("coach.outcome.draws", to)
			x.weight--
		case isNear && isHeld && l.moves[i].Promotes():
			x.outcome = NewPhrase("coach.outcome.promotes_near", p.Moved(l.moves[i]).Kind(), l.at(i+1).At(to).Kind(), to)
			x.weight--
		case isNear && isHeld && !l.checks(i) && key == i && l.gainsSquare(i) != board.NoSquare:
			x.spot = l.gainsSquare(i)
			x.outcome = NewPhrase("coach.outcome.presses", x.spot)
			x.weight -= 3
			if x.effect.text.Key == "" && l.taken(i) != board.NoKind {
				x.effect.text = NewPhrase("coach.effect.takes", l.taken(i))
			}
		default:
			continue
		}
		if best == nil || x.weight > best.weight {
			best = x
		}
	}
	return best
}

// gainsSquare returns a square next to the king that move i brings under attack, with as many attackers as guards
// other than the king, or NoSquare.
func (l line) gainsSquare(i int) board.Square {
	before, p, side := l.at(i), l.at(i+1), l.side()
	best, most := board.NoSquare, 0
	for s := range board.NoSquare {
		if s.Distance(p.King(side.Other())) != 1 {
			continue
		}
		attackers := len(p.Attackers(side, s))
		if lead := attackers - len(p.Attackers(side.Other(), s)) + 2; attackers > len(before.Attackers(side, s)) && lead > most {
			best, most = s, lead
		}
	}
	return best
}
