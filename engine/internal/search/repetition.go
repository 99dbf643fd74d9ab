package search

import "tsugiban/board"

// pathEntry is what repetition needs to know of a position in the game or the line being searched.
type pathEntry struct {
	boardKey uint64
	// hand is the mover's, which with the board implies the other.
	hand board.Hand
	// checkStreak counts the mover's turns in check without a break, up to this one.
	checkStreak int32
	// pliesSincePass is the number of moves since the start or the last pass.
	pliesSincePass int32
}

// appendPathEntry appends the position that has been reached by a move, or else by a pass or as the start.
func appendPathEntry(path []pathEntry, p *board.Position, byMove bool) []pathEntry {
	v := pathEntry{boardKey: p.BoardKey(), hand: p.Hand(p.Turn())}
	if byMove {
		v.pliesSincePass = path[len(path)-1].pliesSincePass + 1
	}
	if p.InCheck() {
		v.checkStreak = 1
		if v.pliesSincePass >= 2 {
			v.checkStreak += path[len(path)-2].checkStreak
		}
	}
	return append(path, v)
}

// repetition scores a repeated position. Inside the search one repeat is enough, since
// it could be forced again. A position from before the root must occur four times.
func (w *worker) repetition(ply int) (s Score, repeats bool) {
	const nearRoot, maxLookback = 4, 16
	last := len(w.path) - 1
	now, times := &w.path[last], 1
	lookback := int(now.pliesSincePass)
	if ply > nearRoot {
		lookback = min(lookback, maxLookback, ply)
	}
	for back := 4; back <= lookback; back += 2 {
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
			// The same board with more in hand is better, and with less is worse, whatever the evaluation.
			const margin = 1000
			expected := min(max(w.rootScore*(1-2*(ply&1)), -maxEval), maxEval)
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
	case 2*int(w.path[last].checkStreak) >= moves:
		return maxEval - ply
	case 2*int(w.path[last-1].checkStreak) >= moves:
		return ply - maxEval
	}
	return 0
}
