package surface

import (
	"slices"

	"tsugiban/board"
)

// AppendCandidates appends every legal move, each once however many routes it has, and some that
// Try refuses. Without quiet, it leaves out those that capture nothing.
func (p *Position) AppendCandidates(moves []Move, quiet bool) []Move {
	answers := p.answersToCheck()
	for from := range p.surface.Size() {
		if !p.hasOwnPiece(from) {
			continue
		}
		var seen [2]squareSet
		isKing := p.squares[from].Kind() == board.King
		p.eachRoute(from, func(route []Stop) bool {
			end := route[len(route)-1]
			if !quiet && p.squares[end.Square].Piece == board.NoPiece || p.hasOwnPiece(end.Square) ||
				!isKing && !answers.has(end.Square) || seen[end.Facing].has(end.Square) {
				return true
			}
			seen[end.Facing].add(end.Square)
			m := Move{From: from, To: end.Square, Facing: end.Facing}
			moves = append(moves, m)
			if m.Promote = p.mayPromote(m); m.Promote {
				moves = append(moves, m)
			}
			return true
		})
	}
	for _, k := range board.HandKinds() {
		if !quiet || p.hands[p.turn].Count(k) == 0 {
			continue
		}
		for to := range p.surface.Size() {
			if p.squares[to].Piece == board.NoPiece && answers.has(to) {
				moves = append(moves, p.Drop(k, to))
			}
		}
	}
	return moves
}

// answersToCheck returns where a piece other than the king may go: in check, to an attacker or onto its routes to the king.
func (p *Position) answersToCheck() (squares squareSet) {
	check := p.checkOn(p.turn)
	if check == nil {
		return everySquare
	}
	king, attacker := check[0], check[1]
	squares.add(attacker)
	p.eachRoute(attacker, func(route []Stop) bool {
		if route[len(route)-1].Square == king {
			for _, stop := range route {
				squares.add(stop.Square)
			}
		}
		return true
	})
	return squares
}

// Try reports whether one of the candidates is legal, and if so sets next to the position after it.
func (p *Position) Try(candidate Move, next *Position) bool {
	reason, _ := p.brokenResultRule(candidate, next)
	return reason == ""
}

// Legal returns the legal moves, each once however many routes it has.
func (p *Position) Legal() []Move {
	var next Position
	return slices.DeleteFunc(p.AppendCandidates(nil, true), func(m Move) bool { return !p.Try(m, &next) })
}

// HasLegalMove reports whether the side to move can move.
func (p *Position) HasLegalMove() bool {
	var next Position
	return slices.ContainsFunc(p.AppendCandidates(nil, true), func(m Move) bool { return p.Try(m, &next) })
}

// Perft counts the lines of play of a depth.
func (p *Position) Perft(depth int) (count uint64) {
	if depth <= 0 {
		return 1
	}
	var next Position
	for _, m := range p.AppendCandidates(nil, true) {
		if p.Try(m, &next) {
			count += next.Perft(depth - 1)
		}
	}
	return count
}
