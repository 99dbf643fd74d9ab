package guide

import (
	"slices"
	"testing"

	"tsugiban/board"
)

func TestDiagramsShowHowPiecesMove(t *testing.T) {
	gold := []offset{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}}
	straight, diagonal := []offset{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}, []offset{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
	for kind, want := range map[board.Kind][2][]offset{
		board.Pawn: {{{0, -1}}, nil}, board.Lance: {nil, {{0, -1}}}, board.Knight: {{{-1, -2}, {1, -2}}, nil},
		board.Gold: {gold, nil}, board.Knight.Promoted(): {gold, nil}, board.Rook: {nil, straight},
		board.Dragon: {diagonal, straight}, board.Horse: {straight, diagonal},
		board.King: {{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}, nil},
	} {
		if steps, slides := movesOf(kind); !slices.Equal(steps, want[0]) || !slices.Equal(slides, want[1]) {
			t.Errorf("%v: steps %v, slides %v", kind, steps, slides)
		}
	}
}
