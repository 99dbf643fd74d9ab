package coach

import (
	"slices"

	"tsugiban/board"
)

// weightOf orders the pieces that a move attacks, the king first.
func weightOf(k board.Kind) int {
	if k == board.King {
		return 99
	}
	return worth[k]
}

func attacks(p *board.Position, from, to board.Square) bool {
	return p.At(from) != board.NoPiece && slices.Contains(p.Attackers(p.At(from).Color(), to), from)
}

// isInDanger reports whether the piece on s would be worth taking for the one on from.
func isInDanger(p *board.Position, s, from board.Square) bool {
	victim, attacker := p.At(s), p.At(from)
	guards, gain := len(p.Attackers(victim.Color(), s)), weightOf(victim.Kind())-weightOf(attacker.Kind())
	return victim.Kind() == board.King ||
		worth[victim.Kind()] > 1 && (guards == 0 || gain >= 1 || gain >= -1 && len(p.Attackers(attacker.Color(), s)) > guards)
}

// targets returns the squares of the pieces that a move newly puts in danger, the weightiest first.
func targets(before *board.Position, m board.Move) (found []board.Square) {
	p, side := *before, before.Turn()
	p.Make(m)
	for s := range board.NoSquare {
		if piece := p.At(s); piece == board.NoPiece || piece.Color() == side {
			continue
		}
		if slices.ContainsFunc(p.Attackers(side, s), func(from board.Square) bool {
			was := from
			if from == m.To() {
				was = m.From()
			}
			return isInDanger(&p, s, from) && (was == board.NoSquare || !attacks(before, was, s) || !isInDanger(before, s, was))
		}) {
			found = append(found, s)
		}
	}
	slices.SortStableFunc(found, func(a, b board.Square) int { return weightOf(p.At(b).Kind()) - weightOf(p.At(a).Kind()) })
	return found
}

// step returns the square some files and ranks away, or NoSquare.
func step(s board.Square, files, ranks int) board.Square {
	if s == board.NoSquare {
		return s
	}
	return board.SquareAt(s.File()+files, s.Rank()+ranks)
}

// forward is the change of rank in a step towards the enemy.
func forward(side board.Color) int { return 2*int(side) - 1 }

// depth is the rank as a side counts it, from 1 at the enemy's edge.
func depth(side board.Color, s board.Square) int {
	if side == board.White {
		return 10 - s.Rank()
	}
	return s.Rank()
}

func pieceAt(p *board.Position, s board.Square) board.Piece {
	if s == board.NoSquare {
		return board.NoPiece
	}
	return p.At(s)
}

func isMajor(k board.Kind) bool { return k.Base() == board.Rook || k.Base() == board.Bishop }

// skewered returns two enemy pieces that stand one behind the other in the line of the piece on from,
// so that the first cannot move without giving up the second. Both are NoSquare if there are none.
func skewered(p *board.Position, from board.Square) (front, back board.Square) {
	piece, sign := p.At(from), func(n int) int { return max(-1, min(1, n)) }
	for front := range board.NoSquare {
		victim := p.At(front)
		if victim == board.NoPiece || victim.Color() == piece.Color() || weightOf(victim.Kind()) < leastMaterial || !attacks(p, from, front) {
			continue
		}
		files, ranks := sign(front.File()-from.File()), sign(front.Rank()-from.Rank())
		slides := map[board.Kind]bool{board.Lance: !piece.Kind().IsPromoted(), board.Rook: files*ranks == 0, board.Bishop: files*ranks != 0}[piece.Kind().Base()]
		back := step(front, files, ranks)
		for back != board.NoSquare && p.At(back) == board.NoPiece {
			back = step(back, files, ranks)
		}
		behind := pieceAt(p, back)
		if slides && behind != board.NoPiece && behind.Color() == victim.Color() && isInDanger(p, back, from) && isInDanger(p, front, from) {
			return front, back
		}
	}
	return board.NoSquare, board.NoSquare
}

// isTrapped reports whether the piece on s, whose side is to move, has no square on which it is safe.
func isTrapped(p *board.Position, s board.Square) bool {
	return !p.InCheck() && !slices.ContainsFunc(p.AppendLegal(nil), func(m board.Move) bool { return m.From() == s && p.ExchangeGains(m, -1, &worth) })
}

// isWeighty leaves out the knights and lances, which are often left to be taken.
func isWeighty(k board.Kind) bool { return weightOf(k) >= worth[board.Silver] }

// isFork reports whether the targets of a move, the weightiest first, are more than the defender can shrug off.
func isFork(p *board.Position, hit []board.Square) bool {
	if len(hit) < 2 {
		return false
	}
	first, second := p.At(hit[0]).Kind(), p.At(hit[1]).Kind()
	return isWeighty(second) || first != board.King && isWeighty(first) && second == board.Knight
}

// effect is what a move does on the board, in words, with the squares that it bears on.
type effect struct {
	text    Phrase
	squares []board.Square
}

// effectOf describes the attacks that a move makes on pieces. It has no text if there are none.
func effectOf(before *board.Position, m board.Move) effect {
	p, hit := *before, targets(before, m)
	p.Make(m)
	kind := func(s board.Square) board.Kind { return p.At(s).Kind() }
	front, back := skewered(&p, m.To())
	switch {
	case len(hit) > 1 && kind(hit[0]) == board.King && isWeighty(kind(hit[1])):
		return effect{NewPhrase("coach.effect.check_and", kind(hit[1])), hit[:2]}
	case isFork(&p, hit) && kind(hit[0]) == kind(hit[1]):
		return effect{NewPhrase("coach.effect.forks_two", kind(hit[0])), hit[:2]}
	case isFork(&p, hit):
		return effect{NewPhrase("coach.effect.forks", kind(hit[0]), kind(hit[1])), hit[:2]}
	case len(hit) == 0:
		return effect{}
	case front == hit[0] && kind(back) == board.King:
		return effect{NewPhrase("coach.effect.pins", kind(front)), []board.Square{front, back}}
	case front == hit[0] && kind(front) == board.King:
		return effect{NewPhrase("coach.effect.check_through", kind(back)), []board.Square{front, back}}
	case front == hit[0] && kind(front) == kind(back):
		return effect{NewPhrase("coach.effect.skewers_two", kind(front)), []board.Square{front, back}}
	case front == hit[0]:
		return effect{NewPhrase("coach.effect.skewers", kind(front), kind(back)), []board.Square{front, back}}
	case kind(hit[0]) == board.King:
		return effect{NewPhrase("coach.effect.check"), hit[:1]}
	case !attacks(&p, m.To(), hit[0]):
		return effect{NewPhrase("coach.effect.uncovers", kind(hit[0])), hit[:1]}
	}
	return effect{NewPhrase("coach.effect.attacks", kind(hit[0])), hit[:1]}
}
