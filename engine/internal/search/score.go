package search

import "tsugiban/engine/internal/nnue"

// Score is the worth of a position to the side to move. Within the search it is on the network's scale, and in a Line as reported.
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

// A search of some length wins from a lead more surely than the quick games of training do. The network's
// score of fittedScale then means odds of e to 1, and is reported as reportedScale, which the graph assumes.
const (
	fittedScale, reportedScale = 525, 600
	// TrainingScale is the reported score that means those odds in training.
	TrainingScale = nnue.ScoreScale * reportedScale / fittedScale
)

func reported(s Score) Score {
	if isWin(s) || isLoss(s) {
		return s
	}
	return min(max(s*reportedScale/fittedScale, -maxEval), maxEval)
}

func isWin(s Score) bool  { return s >= mateUnknownLength }
func isLoss(s Score) bool { return s <= -mateUnknownLength }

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
