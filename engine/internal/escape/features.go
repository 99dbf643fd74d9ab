package escape

import (
	"cmp"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

const (
	squares = int(board.NoSquare)
	// mostChecks is the greatest number of checks that is told apart.
	mostChecks = 31
)

// The groups of inputs. The board is turned so that the defender is at the bottom, and mirrored so that its king is on files 1 to 5.
const (
	// The king's square, and its number of flights, at each side's turn.
	kingInputs   = 0
	flightInputs = kingInputs + 2*45
	// A piece placed from the king, as far as four squares.
	pieceInputs = flightInputs + 2*9
	// How many of a kind the attacker holds, up to three.
	handInputs = pieceInputs + 2*nnue.Kinds*squares
	// At the defender's turn: the checker, who can take it, and the squares open to a block.
	checkerInputs = handInputs + 8*4
	// At the attacker's turn: the number of checks.
	countInputs = checkerInputs + nnue.Kinds*4*4
	// A check by a move on the board: the piece, where it lands, as far as two squares from the king, and its risk there.
	checkInputs = countInputs + mostChecks + 1
	// The piece that such a check takes, and the risk.
	captureInputs = checkInputs + nnue.Kinds*25*board.Risks

	// Inputs is the number of rows.
	Inputs = captureInputs + 8*board.Risks
)

// view numbers the squares for a king on one square: from the board's centre, and from the king as far as four and two squares.
type view struct{ place, far, near [squares]uint8 }

var views = func() (all [2][squares]view) {
	for side := range board.White + 1 {
		for king := range board.NoSquare {
			all[side][king] = view{
				place: nnue.NumberSquares(side, king, board.SquareAt(5, 5), 4),
				far:   nnue.NumberSquares(side, king, king, 4),
				near:  nnue.NumberSquares(side, king, king, 2),
			}
		}
	}
	return all
}()

// Features describes a position of a chase, in which the defender has a king.
type Features struct {
	// Turn is 0 at the defender's turn, and 1 at the attacker's.
	Turn     int
	inputs   []uint16
	occupied []board.Square
}

// Inputs returns the rows to sum. They are good until f is filled again.
func (f *Features) Inputs() []uint16 { return f.inputs }

func (f *Features) add(input int) { f.inputs = append(f.inputs, uint16(input)) }

// FillDefence describes a position whose mover is in check and has these defences.
func (f *Features) FillDefence(p *board.Position, d board.Defences) {
	f.fill(p, p.Turn(), d.Flights)
	// A double check has no kind, and takes the king's place.
	f.add(checkerInputs + (nnue.KindIndex(cmp.Or(d.Checker, board.King))*4+d.Takers())*4 + min(d.BlockSquares, 3))
}

// FillAttack describes a position whose mover has these checks, against a king with so many flights.
func (f *Features) FillAttack(p *board.Position, checks []board.Move, flights int) {
	v := f.fill(p, p.Turn().Other(), flights)
	f.add(countInputs + min(len(checks), mostChecks))
	for _, m := range checks {
		if m.IsDrop() || p.IsUselessNonPromotion(m) {
			continue
		}
		kind, risk := p.Moved(m).Kind(), int(p.RiskOf(m))
		if m.Promotes() {
			kind = kind.Promoted()
		}
		f.add(checkInputs + (nnue.KindIndex(kind)*25+int(v.near[m.To()]))*board.Risks + risk)
		if taken := p.At(m.To()); taken != board.NoPiece {
			f.add(captureInputs + int(taken.Kind().Base())*board.Risks + risk)
		}
	}
}

// fill begins with the inputs of either side's turn.
func (f *Features) fill(p *board.Position, defender board.Color, flights int) *view {
	king := p.King(defender)
	v, hand := &views[defender&1][king], p.Hand(defender.Other())
	f.Turn, f.inputs, f.occupied = int(p.Turn()^defender), f.inputs[:0], p.AppendOccupied(f.occupied[:0])
	f.add(kingInputs + f.Turn*45 + int(v.place[king]))
	f.add(flightInputs + f.Turn*9 + flights)
	for _, s := range f.occupied {
		piece := p.Squares()[s]
		f.add(pieceInputs + (int(piece.Color()^defender)*nnue.Kinds+nnue.KindIndex(piece.Kind()))*squares + int(v.far[s]))
	}
	for k := board.Pawn; k <= board.Gold && hand != 0; k++ {
		if count := hand.Count(k); count > 0 {
			f.add(handInputs + int(k)*4 + min(count, 3))
		}
	}
	return v
}
