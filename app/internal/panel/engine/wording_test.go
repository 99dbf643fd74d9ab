package engine

import (
	"strings"
	"testing"

	"tsugiban/app/internal/words"
	"tsugiban/board"
)

func TestTheHandicapReceiverIsNotCalledUnskilled(t *testing.T) {
	r := newRig(t, board.Handicaps()[1].Position(), map[string][]string{"go": {"bestmove 3c3d"}})
	r.play(asBlack)
	r.await("Your move")
	words.Use("ja")
	defer words.Use("en")
	if _, detail := r.state.status(); !strings.HasPrefix(detail, "あなたは下手番です。") {
		t.Errorf("got %s", detail)
	}
}
