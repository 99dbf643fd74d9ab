package study

import (
	"slices"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/kifio/record"
)

var brushes = []record.Brush{
	boardview.Green: record.Green, boardview.Red: record.Red, boardview.Blue: record.Blue, boardview.Yellow: record.Yellow,
}

func shapesOf(n *record.Node) (shapes []boardview.Shape) {
	for _, s := range n.Annotation().Shapes {
		shapes = append(shapes, boardview.Shape{From: s.From, To: s.To, Piece: s.Held, Brush: boardview.Brush(slices.Index(brushes, s.Brush))})
	}
	return shapes
}

func (s *Screen) toggleShape(drawn boardview.Shape) {
	if s.panelHost.Preview.IsActive() {
		return
	}
	s.doc.ToggleShape(record.Shape{From: drawn.From, To: drawn.To, Held: drawn.Piece, Brush: brushes[drawn.Brush]})
}
