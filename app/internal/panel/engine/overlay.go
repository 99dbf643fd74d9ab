package engine

import (
	"slices"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
)

// overlay may be asked about a new position before the state has heard of it.
func (s *state) overlay(scene *boardview.Scene, _ *boardpane.Message) {
	if s.task.node == s.doc.LastMove() {
		scene.Shapes = append(s.arrows(), scene.Shapes...)
	}
}

// arrows returns the first move of the best few lines, the best on top and boldest.
func (s *state) arrows() (arrows []boardview.Shape) {
	fades := []float32{0.1, 0.55, 0.8}
	lines, brush := s.lines(), boardview.Blue
	if s.task.threat {
		brush = boardview.Red
	}
	for i, line := range slices.Backward(lines[:min(len(lines), len(fades))]) {
		arrow := boardview.ArrowFor(s.position(), line.Moves[0], brush)
		arrow.Fade = fades[i]
		arrows = append(arrows, arrow)
	}
	return arrows
}
