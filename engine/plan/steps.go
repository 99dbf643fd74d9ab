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

func (p Plan) parseSteps() (steps []step) {
	for word := range strings.FieldsSeq(p.steps) {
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

// fit counts the steps that Black has made, as far as the board shows them. The king and the rook tell the most.
func (p Plan) fit(at *board.Position) (points int) {
	for _, s := range p.parseSteps() {
		if k := s.piece.Kind(); at.At(s.move.To()) == s.piece && (k == board.Rook || k == board.King) {
			points += 2
		} else if at.At(s.move.To()) == s.piece {
			points++
		}
	}
	return points
}

// remaining returns the steps that Black can still make in their order, and the board after them.
func (p Plan) remaining(at *board.Position) (steps []step, goal board.Setup) {
	goal = at.Setup()
	for _, s := range p.parseSteps() {
		from, to := s.move.From(), s.move.To()
		if there := goal.At(to); goal.At(from) == s.piece && (there == board.NoPiece || there.Color() == board.White) {
			goal.Put(from, board.NoPiece)
			goal.Put(to, s.piece)
			steps = append(steps, s)
		}
	}
	return steps, goal
}

// Bonuses returns what the plan would pay for each move of the side to move, in the units of a score. It is positive for the
// next few steps, and negative for a quiet move that undoes the plan or gets in its way. Once the fight is on, it returns nil.
func (p Plan) Bonuses(now *board.Position) map[board.Move]int {
	const first, lessForNext, mostNext, forSpoiling, lastMove, mostInHand = 320, 70, 3, -220, 84, 3
	at, inHand := asBlack(now), 0
	for _, k := range []board.Kind{board.Lance, board.Knight, board.Silver, board.Gold, board.Rook} {
		inHand += at.Hand(board.Black).Count(k) + at.Hand(board.White).Count(k)
	}
	if p.steps == "" || now.MoveNumber() > lastMove || inHand > mostInHand {
		return nil
	}
	steps, _ := p.remaining(&at)
	bonuses := map[board.Move]int{}
	var needed []board.Square
	for _, s := range steps {
		// A step waits for the earlier ones that use its squares.
		waits := slices.ContainsFunc(s.squares(), func(sq board.Square) bool { return slices.Contains(needed, sq) })
		if len(bonuses) < mostNext && !waits && at.IsLegal(s.move) {
			bonuses[s.move] = first - lessForNext*len(bonuses)
		}
		needed = append(needed, s.squares()...)
	}
	for _, m := range at.AppendLegal(nil) {
		switch taken := at.At(m.To()).Kind(); {
		case p.tradesBishops && taken == board.Bishop && at.Moved(m).Kind() == board.Bishop && m.Promotes():
			bonuses[m] = first + 2*lessForNext
		case bonuses[m] != 0 || taken != board.NoKind:
		case slices.Contains(needed, m.To()) || slices.Contains(needed, m.From()) || p.guardsKing(&at, m, len(steps) > 0):
			bonuses[m] = forSpoiling
		}
	}
	return seenBy(now.Turn(), bonuses, 1+inHand/2)
}

// guardsKing reports whether a move takes the king, or a gold or silver near it, from where it stands.
// While the plan has steps left, the same goes for the rook.
func (p Plan) guardsKing(at *board.Position, m board.Move, isBuilding bool) bool {
	if m.IsDrop() {
		return false
	}
	switch at.At(m.From()).Kind() {
	case board.King, board.Gold, board.Silver:
		return isBuilding || m.From().Distance(at.King(board.Black)) <= 3 && m.From().Rank() >= 7 && at.At(m.From()).Kind() != board.Silver || m.From().Distance(at.King(board.Black)) <= 1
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
