package plan

import (
	"slices"
	"strings"

	"tsugiban/board"
)

// step is a move of a plan, as Black makes it.
type step struct {
	piece board.Piece
	move  board.Move
}

// parseSteps reads moves in USI, each after the letter of its piece.
func parseSteps(text string) (steps []step) {
	for word := range strings.FieldsSeq(text) {
		m, err := board.ParseMove(word[1:])
		if err != nil {
			panic(err)
		}
		steps = append(steps, step{board.KindOfLetter(word[0]).Of(board.Black), m})
	}
	return steps
}

// squares returns those that a step leaves, crosses and reaches.
func (s step) squares() []board.Square {
	from, to := s.move.From(), s.move.To()
	all := []board.Square{from, to}
	for file := min(from.File(), to.File()) + 1; from.Rank() == to.Rank() && file < max(from.File(), to.File()); file++ {
		all = append(all, board.SquareAt(file, to.Rank()))
	}
	return all
}

func asBlack(p *board.Position) board.Position {
	if p.Turn() == board.White {
		return p.Turned()
	}
	return *p
}

// fit counts Black's pieces that stand where the plan takes them, and those but pawns that have strayed from it. The king and the rook count twice.
func (p Plan) fit(at *board.Position) (placed, strayed int) {
	start := board.Even.Position()
	for s := range board.NoSquare {
		piece, weight := at.At(s), 1
		if piece == board.NoPiece || piece.Color() == board.White || piece == start.At(s) {
			continue
		}
		if piece.Kind() == board.Rook || piece.Kind() == board.King {
			weight = 2
		}
		if slices.ContainsFunc(p.steps, func(x step) bool { return x.piece == piece && x.move.To() == s }) {
			placed += weight
		} else if piece.Kind() != board.Pawn {
			strayed += weight
		}
	}
	return placed, strayed
}

// remaining returns the steps that Black can still make in their order.
func (p Plan) remaining(at *board.Position) (steps []step) {
	goal := at.Setup()
	for _, s := range p.steps {
		from, to := s.move.From(), s.move.To()
		if there := goal.At(to); goal.At(from) == s.piece && (there == board.NoPiece || there.Color() == board.White) {
			goal.Put(from, board.NoPiece)
			goal.Put(to, s.piece)
			steps = append(steps, s)
		}
	}
	return steps
}

// nextSteps returns those that can be made now, the most pressing first, and the squares that all the steps use.
func nextSteps(at *board.Position, steps []step) (next []step, needed []board.Square) {
	// Once the other rook's pawn has reached the fifth rank, the steps that guard against it come first.
	isPressed := at.At(board.SquareAt(8, 5)) == board.Pawn.Of(board.White)
	var later []step
	for _, s := range steps {
		// A step waits for the earlier ones that use its squares.
		waits := slices.ContainsFunc(s.squares(), func(sq board.Square) bool { return slices.Contains(needed, sq) })
		switch to := s.move.To(); {
		case waits || !at.IsLegal(s.move):
		case isPressed && to.File() == 7 && to.Rank() >= 6 && to.Rank() <= 8 && s.move.From().Distance(to) <= 2:
			next = append(next, s)
		default:
			later = append(later, s)
		}
		needed = append(needed, s.squares()...)
	}
	return append(next, later...), needed
}

// Bonuses returns what the plan would pay for each move of the side to move, in the units of a score. It is positive for the
// next few steps, and negative for a quiet move that undoes the plan or gets in its way. Once the fight is on, it returns nil.
func (p Plan) Bonuses(now *board.Position) map[board.Move]int {
	const first, lessForNext, forSpoiling, lastMove, mostInHand = 320, 110, -220, 84, 3
	at, inHand := asBlack(now), 0
	for _, k := range []board.Kind{board.Lance, board.Knight, board.Silver, board.Gold, board.Rook} {
		inHand += at.Hand(board.Black).Count(k) + at.Hand(board.White).Count(k)
	}
	if len(p.steps) == 0 || now.MoveNumber() > lastMove || inHand > mostInHand {
		return nil
	}
	steps := p.remaining(&at)
	bonuses := map[board.Move]int{}
	next, needed := nextSteps(&at, steps)
	for i, s := range next {
		bonuses[s.move] = max(first-lessForNext*i, 0)
	}
	for _, m := range at.AppendLegal(nil) {
		_, isStep := bonuses[m]
		switch taken := at.At(m.To()).Kind(); {
		case p.tradesBishops && taken == board.Bishop && at.Moved(m).Kind() == board.Bishop && m.Promotes():
			bonuses[m] = first + 2*lessForNext
		case isStep || taken != board.NoKind:
		case slices.Contains(needed, m.To()) || slices.Contains(needed, m.From()) || undoes(&at, m, len(steps) > 0):
			bonuses[m] = forSpoiling
		}
	}
	return seenBy(now.Turn(), bonuses, 1+inHand/2)
}

// undoes reports whether a move takes a gold or the king from its place, or a silver from beside the king.
// While the plan has steps left, no silver is free, and the rook keeps to its file.
func undoes(at *board.Position, m board.Move, isBuilding bool) bool {
	if m.IsDrop() {
		return false
	}
	switch distance := m.From().Distance(at.King(board.Black)); at.At(m.From()).Kind() {
	case board.King, board.Gold:
		return isBuilding || distance <= 3
	case board.Silver:
		return isBuilding || distance <= 1
	case board.Rook:
		return isBuilding && m.From().File() != m.To().File()
	default:
		return false
	}
}

// seenBy turns Black's moves into a side's, and divides their bonuses.
func seenBy(side board.Color, bonuses map[board.Move]int, divisor int) map[board.Move]int {
	turned := map[board.Move]int{}
	for m, bonus := range bonuses {
		if side == board.White {
			m = m.Turned()
		}
		turned[m] = bonus / divisor
	}
	return turned
}
