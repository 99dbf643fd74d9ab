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

// leastMaterial is the worth of a lance: a pawn or two is no simple reason.
const leastMaterial = 3

// Explain compares a move from p, and the line that answers it, with a better
// line from p. All are legal. It speaks only of material that a line wins by force, and keeps.
func Explain(p board.Position, played board.Move, reply, better []board.Move) Explanation {
	mover := p.Turn()
	actual, isSettled := exchangeAlong(p, forcedPart(p, append([]board.Move{played}, reply...), mover))
	// A better line too short to show anything is taken to keep what the mover has.
	possible, _ := exchangeAlong(p, forcedPart(p, better, mover.Other()))
	if !isSettled || possible.worth(mover)-actual.worth(mover) < leastMaterial {
		return Explanation{}
	}
	switch {
	case actual.worth(mover) <= -leastMaterial:
		p.Make(played)
		if first, second := forked(p, reply); second != board.NoKind {
			return Explanation{Cause: AllowsFork, Piece: first, Other: second}
		}
		return actual.explain(LosesPiece, mover.Other())
	case possible.worth(mover) >= leastMaterial:
		return possible.explain(MissesPiece, mover)
	}
	return Explanation{}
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
