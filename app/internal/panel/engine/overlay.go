package engine

import (
	"slices"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/board"
)

// overlay may be asked about a new position before the state has heard of it.
func (s *state) overlay(scene *boardview.Scene, _ *desk.Message) {
	if s.game != nil {
		scene.Locked = s.fault == nil && s.task.node == s.doc.Node()
	}
	if s.task.node == s.doc.LastMove() {
		scene.Shapes = append(s.arrows(), scene.Shapes...)
	}
}

// arrows returns the first move of the best few lines, the best on top and boldest.
func (s *state) arrows() (arrows []boardview.Shape) {
	fades := []float32{0.1, 0.55, 0.8}
	lines := s.lines()
	for i, line := range slices.Backward(lines[:min(len(lines), len(fades))]) {
		m := line.Moves[0]
		arrow := boardview.Shape{From: m.From(), To: m.To(), Brush: boardview.Blue, Fade: fades[i]}
		if m.IsDrop() {
			arrow.From, arrow.Piece = board.NoSquare, s.doc.Position().Moved(m)
		}
		arrows = append(arrows, arrow)
	}
	return arrows
}
