package engine

import (
	"slices"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// attach has the desk show arrows and previews, and tell the session of the user's moves.
func (s *session) attach(d *desk.Desk) {
	onMove, onTyped, onShape, onScroll := d.Board.OnMove, d.OnTyped, d.Board.OnShape, d.Board.OnScroll
	d.Overlay = s.overlay
	d.Board.OnMove = func(m board.Move) { s.move(func() { onMove(m) }) }
	d.OnTyped = func(text string) (accepted bool) {
		s.endPreview()
		s.move(func() { accepted = onTyped(text) })
		return accepted
	}
	d.Board.OnShape = func(shape boardview.Shape) {
		if s.preview == nil {
			onShape(shape)
		}
	}
	d.Board.OnScroll = func(steps int) {
		if s.preview == nil {
			onScroll(steps)
		} else {
			s.stepPreview(steps)
		}
	}
}

// overlay may be asked about a new position before the session has heard of it.
func (s *session) overlay(scene *boardview.Scene, message *desk.Message) {
	if s.game != nil {
		scene.Locked = s.fault == nil && s.task.node == s.doc.Node()
	}
	if s.task.node != s.doc.LastMove() {
		return
	}
	if s.preview == nil {
		scene.Shapes = append(s.arrows(), scene.Shapes...)
		return
	}
	moves := s.preview.moves()[:s.preview.shown]
	names, position := s.names(moves)
	*message = desk.Named(names[len(names)-1], words.Get("engine.previewing"))
	last := moves[len(moves)-1]
	_ = position.Play(last)
	*scene = boardview.Scene{Position: position, LastMove: last, Players: scene.Players, Locked: true}
}

// arrows returns the first move of the best few lines, the best on top and boldest.
func (s *session) arrows() (arrows []boardview.Shape) {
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
