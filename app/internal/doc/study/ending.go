package study

import (
	"strconv"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// CapHeader is the header that sets the number of moves which draws a game.
const CapHeader = "最大手数"

// moveCap returns 0 for a mating problem, which may be of any length.
func (d *Document) moveCap() int {
	start := d.record.Start()
	if start.King(board.Black) == board.NoSquare || start.King(board.White) == board.NoSquare {
		return 0
	}
	if moves, err := strconv.Atoi(d.record.Header(CapHeader)); err == nil && moves > 0 {
		return moves
	}
	return board.DefaultCap
}

// Result returns how the rules end play at the cursor, if they do.
func (d *Document) Result() board.Result { return d.atCursor.Result(d.Node(), d.moveCap()) }

// End adds an ending after the move at the cursor, or follows the same one. A
// declaration that does not hold gives a *board.RefusedError.
func (d *Document) End(e record.Ending) error {
	if d.LastMove().IsFoul() && !e.IsFoul() {
		return &board.RefusedError{Reason: board.GameOver}
	}
	if e == record.Declared {
		if err := d.Position().ValidateDeclaration(); err != nil {
			return err
		}
	}
	return d.followOrAdd(record.NewEnding(e))
}

// closeIfOver gives a new move the ending that the rules demand after it, if any.
func (d *Document) closeIfOver(n *record.Node) {
	result := d.atCursor.Result(n, d.moveCap())
	switch result.How() {
	case board.Mate, board.NoLegalMove:
		n.Append(record.NewEnding(record.Mated))
	case board.Sennichite:
		n.Append(record.NewEnding(record.Sennichite))
	case board.MoveCap:
		n.Append(record.NewEnding(record.MaxMoves))
	case board.PerpetualCheck:
		ending := record.FoulWin
		if winner, _ := result.Winner(); winner == d.record.Mover(n) {
			ending = record.FoulLoss
		}
		// No format has a word for this foul.
		n.Append(record.NewEnding(ending)).SetComment("連続王手の千日手")
	default:
	}
}
