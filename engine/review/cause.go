package review

import (
	"slices"

	"tsugiban/board"
)

// Cause is the simple reason why a move was a mistake.
type Cause uint8

// The causes. NoCause is for lines that show nothing simple.
const (
	NoCause Cause = iota
	// AllowsFork: the reply attacks two pieces at once, and wins one.
	AllowsFork
	// LosesPiece: the reply's line wins a piece, for nothing or for a lesser one.
	LosesPiece
	// MissesPiece: the better line would have won a piece.
	MissesPiece
	// AllowsMate: the opponent then has a proved mate.
	AllowsMate
)

// Explanation is what two lines show of a mistake.
type Explanation struct {
	Cause Cause
	// Piece is what is lost or not won, and Other what is given for it or else NoKind.
	// For a fork they are the two pieces that are attacked, the weightier first.
	Piece, Other board.Kind
	// Mate is the length of the mate that the move allows.
	Mate Finding
}

// materialWorth is in pawns. Only the order matters much.
var materialWorth = map[board.Kind]int{
	board.Pawn: 1, board.Lance: 3, board.Knight: 4, board.Silver: 5, board.Gold: 6, board.Bishop: 8, board.Rook: 10, board.King: 99,
}

// leastLoss is the worth of a lance: a pawn or two is no simple reason.
const leastLoss = 3

// Explain compares a move from p, and the line that answers it, with a better
// line from p. All are legal. It speaks only of material that a line wins by force, and keeps.
func Explain(p board.Position, played board.Move, reply, better []board.Move) Explanation {
	mover := p.Turn()
	actual, isClear := exchangeAlong(p, forcedPart(p, append([]board.Move{played}, reply...), mover))
	// A better line too short to show anything is taken to keep what the mover has.
	possible, _ := exchangeAlong(p, forcedPart(p, better, mover.Other()))
	if !isClear || possible.worth(mover)-actual.worth(mover) < leastLoss {
		return Explanation{}
	}
	switch {
	case actual.worth(mover) <= -leastLoss:
		p.Make(played)
		if first, second := forked(p, reply); second != board.NoKind {
			return Explanation{Cause: AllowsFork, Piece: first, Other: second}
		}
		return actual.explain(LosesPiece, mover.Other())
	case possible.worth(mover) >= leastLoss:
		return possible.explain(MissesPiece, mover)
	}
	return Explanation{}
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

// explain names the weightiest piece that a side has won, and the weightiest but a pawn that it has given.
func (e exchange) explain(cause Cause, winner board.Color) Explanation {
	x := Explanation{Cause: cause}
	for k := board.Lance; k < board.King; k++ {
		if e.gained(winner, k) > 0 && materialWorth[k] > materialWorth[x.Piece] {
			x.Piece = k
		}
		if e.gained(winner, k) < 0 && materialWorth[k] > materialWorth[x.Other] {
			x.Other = k
		}
	}
	if materialWorth[x.Piece] <= materialWorth[x.Other] {
		return Explanation{}
	}
	return x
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
				return (!p.GivesCheck(other) || p.At(other.To()) != board.NoPiece) && materialAfter(p, other) >= kept+leastLoss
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

// forked returns the two weightiest pieces but pawns that a line's first move
// attacks, if that piece goes on to take one of those that it attacks.
func forked(p board.Position, line []board.Move) (first, second board.Kind) {
	if len(line) < 3 || line[2].From() != line[0].To() || p.At(line[0].To()) != board.NoPiece {
		return first, second
	}
	attacker := p.Turn()
	p.Make(line[0])
	var targets []board.Kind
	takesOne := false
	for s := range board.NoSquare {
		piece := p.At(s)
		if piece != board.NoPiece && piece.Color() != attacker && piece.Kind().Base() != board.Pawn && slices.Contains(p.Attackers(attacker, s), line[0].To()) {
			targets, takesOne = append(targets, piece.Kind()), takesOne || s == line[2].To() && line[1].From() != s
		}
	}
	if !takesOne || len(targets) < 2 {
		return first, second
	}
	slices.SortStableFunc(targets, func(a, b board.Kind) int { return worthOf(b) - worthOf(a) })
	return targets[0], targets[1]
}

func worthOf(k board.Kind) int { return max(materialWorth[k], materialWorth[k.Base()]) }
