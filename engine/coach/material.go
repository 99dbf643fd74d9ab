package coach

import (
	"slices"

	"tsugiban/board"
)

// worth is in pawns. A promoted piece counts as what it gives its taker, and a king as nothing,
// as board.Position.ExchangeGains wants.
var worth = [16]int{
	board.Pawn: 1, board.Lance: 3, board.Knight: 4, board.Silver: 5, board.Gold: 6, board.Bishop: 8, board.Rook: 10,
	board.PromotedPawn: 1, board.PromotedLance: 3, board.PromotedKnight: 4, board.PromotedSilver: 5, board.Horse: 8, board.Dragon: 10,
}

// Gains reports whether a legal move gains at least so many pawns' worth, once the captures on its square are over.
func Gains(p *board.Position, m board.Move, pawns int) bool { return p.ExchangeGains(m, pawns, &worth) }

// Worth returns what capturing a kind gains, in pawns.
func Worth(k board.Kind) int { return worth[k] }

// leastMaterial is the worth of a lance: a pawn or two is no reason.
const leastMaterial = 3

// trade is what one side has won and given, the weightiest first. Pawns, and pieces that were traded for their like, are left out.
type trade struct{ won, given []board.Kind }

// tradeAfter returns the trade that the first n moves of a line make for a side.
func (l line) tradeAfter(n int, side board.Color) (t trade) {
	for i := range n {
		k, gains, losses := l.taken(i).Base(), &t.won, &t.given
		if l.at(i).Turn() != side {
			gains, losses = losses, gains
		}
		if like := slices.Index(*losses, k); like >= 0 {
			*losses = slices.Delete(*losses, like, like+1)
		} else if worth[k] > 1 {
			*gains = append(*gains, k)
		}
	}
	for _, kinds := range [][]board.Kind{t.won, t.given} {
		slices.SortFunc(kinds, func(a, b board.Kind) int { return worth[b] - worth[a] })
	}
	return t
}

func (t trade) gain() (sum int) {
	for _, k := range t.won {
		sum += worth[k]
	}
	for _, k := range t.given {
		sum -= worth[k]
	}
	return sum
}

// isPause reports whether the fighting rests after n moves: nobody is in check, and the next move captures nothing.
func (l line) isPause(n int) bool {
	if n == len(l.moves) {
		return n == 0 || len(l.at(n).Attackers(l.at(n).Turn(), l.moves[n-1].To())) == 0 && !l.at(n).InCheck()
	}
	return l.taken(n) == board.NoKind && !l.at(n).InCheck()
}

// pauses returns the numbers of moves, from least on, after which the fighting rests.
func (l line) pauses(least int) (all []int) {
	for n := least; n <= len(l.moves); n++ {
		if l.isPause(n) {
			all = append(all, n)
		}
	}
	return all
}

// balance returns what a side has gained at the last pause within so many moves, or else at the first.
func (l line) balance(side board.Color, moves int) int {
	at := len(l.moves)
	for i, n := range l.pauses(1) {
		if i == 0 || n <= moves {
			at = n
		}
	}
	return l.tradeAfter(at, side).gain()
}

// forcedLength returns the number of moves before one by which the loser gives up more than it has to,
// from move from on. An engine that is behind throws pieces in, and those were not lost by force.
func (l line) forcedLength(from int, loser board.Color) int {
	for i := from; i < len(l.moves); i++ {
		p := l.at(i)
		if p.Turn() != loser || !l.isRetaken(i) || p.ExchangeGains(l.moves[i], -2, &worth) {
			continue
		}
		kept := materialAfter(*p, l.moves[i])
		// A check only puts a loss off.
		if slices.ContainsFunc(p.AppendLegal(nil), func(other board.Move) bool {
			return (!p.GivesCheck(other) || p.At(other.To()) != board.NoPiece) && materialAfter(*p, other) > kept
		}) {
			return i
		}
	}
	return len(l.moves)
}

// materialAfter returns what a move takes, less the opponent's best exchange after it.
func materialAfter(p board.Position, m board.Move) int {
	taken, lost := worth[p.At(m.To()).Kind()], 0
	p.Make(m)
	for _, reply := range p.AppendCaptures(nil) {
		for p.ExchangeGains(reply, lost+1, &worth) {
			lost++
		}
	}
	return taken - lost
}

// lastingGain returns the number of moves, within the horizon, after which a side has won material that it goes on to keep, or 0.
// The loser's moves from move from on must be forced.
func (l line) lastingGain(side board.Color, from int) int {
	forced := min(l.forcedLength(from, side.Other()), horizon+1)
	// The count is taken where no capture is about to be answered.
	isSettled := func(n int) bool {
		return l.isPause(n) || n < len(l.moves) && l.at(n).Turn() != side && l.taken(n) == board.NoKind
	}
	for n := 1; n <= forced; n++ {
		gain, isKept := l.tradeAfter(n, side).gain(), isSettled(n)
		for later := n + 1; later <= min(n+4, len(l.moves)); later++ {
			isKept = isKept && (!isSettled(later) || l.tradeAfter(later, side).gain() >= min(gain-2, worth[board.Silver]))
		}
		if gain >= leastMaterial && isKept {
			return n
		}
	}
	return 0
}

// GivesAway reports whether a move loses a silver or more for nothing, and a better line does not.
func GivesAway(p board.Position, m board.Move, reply, better []board.Move) bool {
	start := Position{Position: p}
	played, opponent := newLine(start, slices.Concat([]board.Move{m}, reply)), p.Turn().Other()
	t := played.tradeAfter(played.lastingGain(opponent, 1), opponent)
	other := newLine(start, better)
	// A piece that the better line leaves to be taken too was not given away by this move.
	isTakenAnyway := len(reply) > 0 && len(other.moves) > 1 && other.moves[1] == reply[0] && other.taken(1) != board.NoKind
	return len(t.given) == 0 && t.gain() >= worth[board.Silver] && t.gain()-other.balance(opponent, horizon) >= leastMaterial && !isTakenAnyway
}
