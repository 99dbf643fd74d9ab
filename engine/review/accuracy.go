package review

import "tsugiban/kifio/record"

// PhaseOf returns 0 for moves 1 to 30, 1 for moves 31 to 70, and 2 for the rest.
func PhaseOf(ply int) int { return min(2, (ply+9)/40) }

// latestEngine returns the name of the last engine to score a record's first move.
func latestEngine(r *record.Record) string {
	if first := r.Root().Next(); first != nil && len(first.Opinions()) > 0 {
		return first.Opinions()[len(first.Opinions())-1].Engine
	}
	return ""
}

// Accuracies returns each side's accuracy in a reviewed record's main line: over the whole game, and then in
// each phase. One that was not measured is 0. It goes by the last engine to score the first move.
func Accuracies(r *record.Record) (accuracies [2][4]float32) {
	first := r.Root().Next()
	if first == nil || len(first.Opinions()) == 0 {
		return accuracies
	}
	var counts [2][4]float32
	for _, m := range GameTo(r, first.Last()).Summary(latestEngine(r)).Moves {
		if !m.isScored {
			continue
		}
		side := m.Node.Piece().Color()
		for _, i := range []int{0, 1 + PhaseOf(m.Node.Ply())} {
			counts[side][i]++
			accuracies[side][i] += (float32(m.accuracy()) - accuracies[side][i]) / counts[side][i]
		}
	}
	return accuracies
}
