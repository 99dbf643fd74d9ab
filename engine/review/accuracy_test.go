package review

import (
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

func TestAccuraciesBySideAndPhase(t *testing.T) {
	r := record.New(board.Even.Position())
	moves, _ := new(board.Even.Position()).PlayUSI(slices.Repeat(strings.Fields("2h3h 8b7b 3h2h 7b8b"), 10)...)
	r.Root().AppendLine(*r.Start(), moves)
	if Accuracies(r) != [2][4]float32{} {
		t.Error("a game without scores has an accuracy")
	}
	for n := range r.Root().Line() {
		n.SetComment(map[bool]string{false: "#評価値=0", true: "#評価値=-600"}[n.Ply() >= 31])
	}
	got := Accuracies(r)
	if black := got[board.Black]; black[1] != 100 || black[2] > 85 || black[3] != 0 || got[board.White][0] != 100 {
		t.Errorf("got %v", got)
	}
}
