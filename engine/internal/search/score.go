package search

// Score is the worth of a position to the side to move.
type Score = int

const (
	maxPly = 120
	// mate is the score of a win on the spot. Each move before it takes 1 off.
	mate     = 32000
	infinite = mate + 1
	// mateUnknownLength is the score of a mate whose length is not known, and the least of any win.
	mateUnknownLength = mate - 2000
	// maxEval bounds the scores that are no wins.
	maxEval = 20000
	noScore = -infinite - 1
)

func isWin(s Score) bool  { return s >= mateUnknownLength }
func isLoss(s Score) bool { return s <= -mateUnknownLength }

// towards draws a score that has passed beta back towards it, the further the shallower its search was. A mate stays as it is.
func towards(beta, s Score, depth int) Score {
	if isWin(s) || isLoss(beta) {
		return s
	}
	return (s*depth + beta) / (depth + 1)
}

// Reported returns a score on the graph's scale, where 600 means odds of e to 1. In the engine's own games the network's
// score for those odds is fittedScale, which the trainer's match command prints. A mate stays as it is.
func Reported(s Score) Score {
	const fittedScale, graphScale = 480, 600
	if isWin(s) || isLoss(s) {
		return s
	}
	return min(max(s*graphScale/fittedScale, -maxEval), maxEval)
}

// MateIn returns 1 for a forced win, -1 for a forced loss or else 0, and the
// number of moves to it, which is 0 if that is not known.
func MateIn(s Score) (wins, plies int) {
	switch {
	case s == mateUnknownLength:
		return 1, 0
	case isWin(s):
		return 1, mate - s
	case isLoss(s):
		return -1, mate + s
	}
	return 0, 0
}

// scoreToTable makes a mate score count from the node at ply rather than from the
// root. A negative ply does the reverse.
func scoreToTable(s Score, ply int) Score {
	switch {
	case isWin(s):
		return s + ply
	case isLoss(s):
		return s - ply
	}
	return s
}
