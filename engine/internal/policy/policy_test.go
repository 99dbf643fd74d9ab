package policy

import (
	"math/rand/v2"
	"testing"

	"tsugiban/assets/network"
	"tsugiban/board"
)

func TestAMoveLooksAlikeToEitherSide(t *testing.T) {
	random, p := rand.New(rand.NewPCG(1, 1)), board.Even.Position()
	var moves, turnedMoves []board.Move
	for len(moves) < 150 && p.HasLegalMove() {
		legal := p.AppendLegal(nil)
		own, turned := NewContext(&p, moves), NewContext(new(p.Turned()), turnedMoves)
		for _, m := range legal {
			if own.Features(m) != turned.Features(m.Turned()) {
				t.Fatalf("%v in %s: %v and %v", m, p.SFEN(), own.Features(m), turned.Features(m.Turned()))
			}
		}
		m := legal[random.IntN(len(legal))]
		p.Make(m)
		moves, turnedMoves = append(moves, m), append(turnedMoves, m.Turned())
	}
	if len(network.Policy) != Size {
		t.Errorf("the file has %d weights", len(network.Policy))
	}
}
