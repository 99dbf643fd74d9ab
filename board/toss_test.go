package board

import (
	"math/bits"
	"testing"
)

func TestATossGivesEachSideHalfOfTheOutcomes(t *testing.T) {
	var sides [2]int
	for faces := range uint(1 << TossedPawns) {
		rest := faces
		toss := NewToss(func(n int) int {
			face := rest % uint(n)
			rest /= uint(n)
			return int(face)
		})
		if pawns := bits.OnesCount(faces); int(toss) != pawns || (toss.Side() == Black) != (pawns >= 3) {
			t.Errorf("%05b is %d for %v", faces, toss, toss.Side())
		}
		sides[toss.Side()]++
	}
	if sides[Black] != sides[White] {
		t.Errorf("got %v", sides)
	}
}
