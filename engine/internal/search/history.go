package search

import "tsugiban/board"

// arrivals counts the ways for a piece to arrive on a square, with all that move as a gold as one kind.
const arrivals = 10 * int(board.NoSquare)

var arrivalKinds = [16]int{0, 0, 1, 2, 3, 4, 5, 6, 7, 6, 6, 6, 6, 8, 9}

func arrival(moved board.Piece, m board.Move) int {
	return arrivalKinds[moved.Kind()]*int(board.NoSquare) + int(m.To())
}

// continuation rates the quiet moves that may follow one earlier move.
type continuation [arrivals]int16

// history rates moves by how often they have been best.
type history struct {
	quiets [2][1 << 15]int16
	// replies goes by the opponent's last move, and sequels by the mover's own.
	// The last of each is for a pass, and for the moves before the root.
	replies, sequels [2][arrivals + 1]continuation
	captures         [2][arrivals][16]int16
}

const maxRating = 1 << 13

// rate moves a rating towards ±maxRating, more slowly as it gets there.
func rate(rating *int16, bonus int) {
	*rating += int16(bonus - int(*rating)*max(bonus, -bonus)/maxRating)
}

func (w *worker) quietRating(f *frame, m board.Move) int {
	i := arrival(w.position.Moved(m), m)
	return int(w.history.quiets[w.position.Turn()&1][m&(1<<15-1)]) + int(f.replies[i]) + int(f.sequels[i])
}

func (w *worker) captureRating(m board.Move) *int16 {
	p := &w.position
	return &w.history.captures[p.Turn()&1][arrival(p.Moved(m), m)][p.At(m.To()).Kind()]
}

func (w *worker) rateMove(f *frame, m board.Move, bonus int) {
	if w.captures(m) {
		rate(w.captureRating(m), bonus)
		return
	}
	i := arrival(w.position.Moved(m), m)
	rate(&w.history.quiets[w.position.Turn()&1][m&(1<<15-1)], bonus)
	rate(&f.replies[i], bonus)
	rate(&f.sequels[i], bonus)
}

// reward rates a move that refuted the position up, and those tried before it down.
func (w *worker) reward(f *frame, best board.Move, tried []board.Move, depth int) {
	bonus, quiet := min(160*depth-60, 1500), !w.captures(best)
	w.rateMove(f, best, bonus)
	if quiet && f.killers[0] != best {
		f.killers = [2]board.Move{best, f.killers[0]}
	}
	for _, m := range tried {
		if quiet || w.captures(m) {
			w.rateMove(f, m, -bonus*2/3)
		}
	}
}
