package search

import "tsugiban/board"

// visit is what repetition needs to know of a position in the game or the line being searched.
type visit struct {
	boardKey uint64
	// hand is the mover's, which with the board implies the other.
	hand board.Hand
	// checked counts the mover's turns in check without a break, up to this one.
	checked int32
	// reach is the number of moves since the start or the last pass.
	reach int32
}

// appendVisit appends the position that has been reached by a move, or else by a pass or as the start.
func appendVisit(path []visit, p *board.Position, byMove bool) []visit {
	v := visit{boardKey: p.BoardKey(), hand: p.Hand(p.Turn())}
	if byMove {
		v.reach = path[len(path)-1].reach + 1
	}
	if p.InCheck() {
		v.checked = 1
		if v.reach >= 2 {
			v.checked += path[len(path)-2].checked
		}
	}
	return append(path, v)
}

// repetition scores a position that has come again. Inside the search once is
// enough, since either side could repeat it at will; before the root it takes
// the four times of the rules.
func (w *worker) repetition(ply int) (s Score, repeats bool) {
	const nearRoot, usualReach = 4, 16
	last := len(w.path) - 1
	now, times := &w.path[last], 1
	reach := int(now.reach)
	if ply > nearRoot {
		reach = min(reach, usualReach, ply)
	}
	for back := 4; back <= reach; back += 2 {
		then := &w.path[last-back]
		if then.boardKey != now.boardKey {
			continue
		}
		if then.hand == now.hand {
			times++
			if back <= ply || times == 4 {
				return w.sennichite(ply, back), true
			}
		} else if back <= ply {
			// A side that is back with less in hand has gone wrong, whatever the position is worth.
			const margin = 1000
			expected := min(max(w.expected*(1-2*(ply&1)), -maxEval), maxEval)
			if now.hand.Covers(then.hand) {
				return expected + margin, true
			}
			if then.hand.Covers(now.hand) {
				return expected - margin, true
			}
		}
	}
	return 0, false
}

// sennichite scores a repetition over so many moves. A side that has checked throughout loses.
func (w *worker) sennichite(ply, moves int) Score {
	last := len(w.path) - 1
	switch {
	case 2*int(w.path[last].checked) >= moves:
		return maxEval - ply
	case 2*int(w.path[last-1].checked) >= moves:
		return ply - maxEval
	}
	return 0
}
