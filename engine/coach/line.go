package coach

import (
	"iter"
	"slices"

	"tsugiban/board"
	"tsugiban/board/notation"
)

// A reason is found within the first horizon moves of a line. The rest of it must bear the reason out.
const horizon, lineLength = 7, 11

// Position is a position with the move that led to it, or NoMove.
type Position struct {
	board.Position
	Previous board.Move
}

func (p Position) after(m board.Move) Position {
	return Position{*p.After(m), m}
}

// line is some legal moves, with the position before each and after the last.
type line struct {
	moves     []board.Move
	positions []Position
}

// newLine ends the line before its first illegal move.
func newLine(p Position, moves []board.Move) line {
	l := line{positions: []Position{p}}
	for _, m := range moves {
		if !p.IsLegal(m) {
			break
		}
		p = p.after(m)
		l.moves, l.positions = append(l.moves, m), append(l.positions, p)
	}
	return l
}

func (l line) at(i int) *board.Position { return &l.positions[i].Position }

// side is the one that makes the first move.
func (l line) side() board.Color { return l.at(0).Turn() }

func (l line) first(n int) line {
	n = min(n, len(l.moves))
	return line{l.moves[:n:n], l.positions[: n+1 : n+1]}
}

// rest leaves out the first move.
func (l line) rest() line { return line{l.moves[1:], l.positions[1:]} }

// taken returns the kind that move i captures, or NoKind.
func (l line) taken(i int) board.Kind {
	if i >= len(l.moves) {
		return board.NoKind
	}
	return l.at(i).At(l.moves[i].To()).Kind()
}

// isRetaken reports whether the next move captures the piece that made move i.
func (l line) isRetaken(i int) bool {
	return i+1 < len(l.moves) && l.moves[i+1].To() == l.moves[i].To()
}

func (l line) checks(i int) bool { return l.at(i + 1).InCheck() }

func (l line) name(i int) notation.Name {
	return notation.Describe(l.at(i), l.moves[i], l.positions[i].Previous)
}

// squareAt returns where the piece that is on s before move i stood before an earlier move j.
// It is NoSquare if the piece was in hand then.
func (l line) squareAt(s board.Square, i, j int) board.Square {
	for i--; i >= j && s != board.NoSquare; i-- {
		if l.moves[i].To() == s {
			s = l.moves[i].From()
		}
	}
	return s
}

// isAnswered reports whether the next move is an answer to move i: it meets the check, takes the piece, or saves what that attacks.
func (l line) isAnswered(i int) bool {
	if i+1 >= len(l.moves) {
		return false
	}
	reply := l.moves[i+1]
	return l.checks(i) || l.isRetaken(i) || slices.ContainsFunc(targets(l.at(i), l.moves[i]), func(s board.Square) bool {
		return reply.From() == s || attacks(l.at(i+2), reply.To(), s)
	})
}

// prepares reports whether move i has to do with a later move by the same side: it brings the piece, or bears on its square.
func (l line) prepares(i int, later board.Move) bool {
	side := l.at(i).Turn()
	return later.From() == l.moves[i].To() || len(l.at(i+1).Attackers(side, later.To())) > len(l.at(i).Attackers(side, later.To()))
}

// steps yields the index of each of the first side's moves that follows from its earlier ones, up to the horizon.
// Each of those must be answered, or prepare it; any other move is only one of many ways in which play might go.
// With it comes the move to name: the first that was not answered, or else the move itself.
func (l line) steps() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		var open []int
		for i := 0; i < min(len(l.moves), horizon); i += 2 {
			isForced := i < 4 || l.checks(i-4) || l.isRetaken(i-4) || l.checks(i-2) || l.isRetaken(i-2) || len(open) > 0
			follows := isForced && !slices.ContainsFunc(open, func(j int) bool {
				isBehind := attacks(l.at(i+1), l.moves[j].To(), l.moves[i].To()) && l.at(i+1).At(l.moves[j].To()).Color() == l.side()
				return !isBehind && !l.prepares(j, l.moves[i]) && (i <= j+2 || !l.prepares(j, l.moves[i-2]))
			})
			if follows && !yield(i, append(open, i)[0]) {
				return
			}
			isResponse := i > 0 && (l.isRetaken(i-1) || l.checks(i-1))
			if !l.isAnswered(i) && !isResponse {
				open = append(open, i)
			}
		}
	}
}

// isForced reports whether each of the first side's moves before move i checks, or is taken at once.
func (l line) isForced(i int) bool {
	return i < 2 || (l.checks(i-2) || l.isRetaken(i-2)) && l.isForced(i-2)
}

// holds returns the number of moves after which the captures on the square of move i end, and whether
// its side is left with a piece there that the reply after the next does not take either. A check in between does not end the captures.
func (l line) holds(i int) (moves int, isHeld bool) {
	s := l.moves[i].To()
	for last := i; ; last += 3 {
		for l.isRetaken(last) {
			last++
		}
		isTakenLater := last+3 < len(l.moves) && l.moves[last+3].To() == s && l.moves[last+2].From() != s
		if !isTakenLater || !l.checks(last+1) {
			return last + 1, (last-i)%2 == 0 && last+1 < len(l.moves) && !isTakenLater
		}
	}
}

// find returns the index of the first move, among so many, that is like move i of another line, or -1.
func (l line) find(other line, i, within int) int {
	piece, to := other.at(i).Moved(other.moves[i]), other.moves[i].To()
	for j, m := range l.first(within).moves {
		if m.To() == to && l.at(j).Moved(m) == piece {
			return j
		}
	}
	return -1
}
