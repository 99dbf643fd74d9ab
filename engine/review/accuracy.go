package review

import "tsugiban/kifio/record"

// Accuracies returns each side's accuracy in a reviewed record's main line: over the whole game, and then in
// moves 1 to 30, 31 to 70 and the rest. One that was not measured is 0. It goes by the last engine to score the first move.
func Accuracies(r *record.Record) (accuracies [2][4]float32) {
	first := r.Root().Next()
	if first == nil || len(first.Opinions()) == 0 {
		return accuracies
	}
	var counts [2][4]float32
	for _, m := range GameTo(r, first.Last()).Summary(first.Opinions()[len(first.Opinions())-1].Engine).Moves {
		if !m.isScored {
			continue
		}
		side, phase := m.Node.Piece().Color(), min(3, 1+(m.Node.Ply()+9)/40)
		for _, i := range []int{0, phase} {
			counts[side][i]++
			accuracies[side][i] += (float32(m.accuracy()) - accuracies[side][i]) / counts[side][i]
		}
	}
	return accuracies
}
