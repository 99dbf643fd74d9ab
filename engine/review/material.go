package review

import (
	"slices"

	"tsugiban/board"
)

// materialWorth is in pawns. Only the order matters much.
var materialWorth = map[board.Kind]int{
	board.Pawn: 1, board.Lance: 3, board.Knight: 4, board.Silver: 5, board.Gold: 6, board.Bishop: 8, board.Rook: 10, board.King: 99,
}

// exchange counts, for each unpromoted kind, how many more Black has taken than White.
type exchange [board.King]int

func (e exchange) gained(side board.Color, k board.Kind) int { return e[k] * (1 - 2*int(side)) }

func (e exchange) worth(side board.Color) (sum int) {
	for k := board.Pawn; k < board.King; k++ {
		sum += e.gained(side, k) * materialWorth[k]
	}
	return sum
}

// forcedPart returns a line's first moves, up to one by which the loser gives up more
// than it has to. An engine that is behind throws pieces in, and those were not lost by force.
func forcedPart(p board.Position, line []board.Move, loser board.Color) []board.Move {
	const mostMoves = 7
	line = line[:min(len(line), mostMoves)]
	for i, m := range line {
		if i > 0 && p.Turn() == loser {
			kept := materialAfter(p, m)
			// A check only puts a loss off.
			if slices.ContainsFunc(p.AppendLegal(nil), func(other board.Move) bool {
				return (!p.GivesCheck(other) || p.At(other.To()) != board.NoPiece) && materialAfter(p, other) >= kept+leastMaterial
			}) {
				return line[:i]
			}
		}
		p.Make(m)
	}
	return line
}

// captureWorth is materialWorth for every kind, as board.Position.ExchangeGains takes it.
var captureWorth = func() (worth [16]int) {
	for k := board.Pawn; k <= board.Dragon; k++ {
		if k != board.King {
			worth[k] = worthOf(k)
		}
	}
	return worth
}()

// materialAfter returns what a move takes, less the opponent's best exchange after it.
func materialAfter(p board.Position, m board.Move) int {
	taken, lost := captureWorth[p.At(m.To()).Kind()], 0
	p.Make(m)
	for _, reply := range p.AppendLegal(nil) {
		for p.At(reply.To()) != board.NoPiece && p.ExchangeGains(reply, lost+1, &captureWorth) {
			lost++
		}
	}
	return taken - lost
}

// exchangeAlong returns what has changed hands at the last pause in a
// line: where the move after takes nothing, or nothing can take the last mover.
func exchangeAlong(p board.Position, line []board.Move) (settled exchange, found bool) {
	var e exchange
	for i, m := range line {
		if taken := p.At(m.To()); taken != board.NoPiece {
			e[taken.Kind().Base()] += 1 - 2*int(p.Turn())
		}
		p.Make(m)
		pauses := len(p.Attackers(p.Turn(), m.To())) == 0
		if i+1 < len(line) {
			pauses = p.At(line[i+1].To()) == board.NoPiece
		}
		if pauses && i > 0 && !p.InCheck() {
			settled, found = e, true
		}
	}
	return settled, found
}

func worthOf(k board.Kind) int { return max(materialWorth[k], materialWorth[k.Base()]) }
