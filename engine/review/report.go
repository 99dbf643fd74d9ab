package review

import (
	"tsugiban/board"
	"tsugiban/engine/usi"
)

// Report is what a review found, for each position that it got to.
type Report struct {
	game      *Game
	positions []positionReview
	// solved is the number of leading positions that the mate solver has examined.
	solved int
	engine string
	scored bool
}

// positionReview holds the results for one position and the move that led to it.
type positionReview struct {
	findings []Finding
	// lines are to be offered from this position.
	lines []suggestion
	// engineLine is the engine's best line, if it gave one.
	engineLine usi.Line
	nodes      uint64
	// mate is the mating line that the move allowed.
	mate []board.Move
	// unsettled is set if the solver could not tell whether the side to move has a mate.
	unsettled bool
}

// addMates takes in the solver's results for the next position.
func (r *Report) addMates(found mateResult) {
	n := &r.positions[r.solved]
	n.findings, n.lines, n.mate, n.unsettled = found.findings, found.lines, found.allowed, found.unsettled
	if found.missed != nil {
		before := &r.positions[r.solved-1]
		before.lines = append(before.lines, suggestion{MateLine, found.missed})
	}
	r.solved++
}

// The least losses of win rate, in percent, and the most moves of a better line.
const (
	inaccuracy, mistake, blunder = 10, 20, 40
	maxBetterMoves               = 9
)

var leastLosses = map[Kind]int{Inaccuracy: inaccuracy, Mistake: mistake, Blunder: blunder}

// markMistake marks a move whose loss is at least an inaccuracy's, and offers the
// engine's line instead. The mark holds the fall of the win rate.
func (r *Report) markMistake(ply int, loss, fall float64) {
	before, after := &r.positions[ply-1], &r.positions[ply]
	f := Finding{Kind: Inaccuracy, Number: max(1, int(fall))}
	switch {
	case loss >= blunder:
		f.Kind = Blunder
	case loss >= mistake:
		f.Kind = Mistake
	}
	missedMate := len(after.findings) > 0 && after.findings[0].Kind == MissedMate
	after.findings = append(after.findings, f)
	if best := before.engineLine.Moves; !missedMate {
		before.lines = append(before.lines, suggestion{BetterLine, best[:min(len(best), maxBetterMoves)]})
	}
}

// Findings returns what was found about move ply, counting from 1.
func (r *Report) Findings(ply int) []Finding {
	if ply >= len(r.positions) {
		return nil
	}
	return r.positions[ply].findings
}

// Engine returns the name under which the scores are stored, or "" if there are none.
func (r *Report) Engine() string { return r.engine }

// Positions returns how many leading positions have results, the start included.
// With an engine they are those that it has searched at least once.
func (r *Report) Positions() int { return len(r.positions) }

// Unsettled returns the number of positions in which a mate was neither proved nor ruled
// out, with those that the solver had not reached when the review was stopped.
func (r *Report) Unsettled() (count int) {
	for _, n := range r.positions {
		if n.unsettled {
			count++
		}
	}
	return count
}
