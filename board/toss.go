package board

// Toss is the outcome of a furigoma (振り駒): how many of five tossed pawns show 歩 and not と.
type Toss int

// TossedPawns is how many pawns are tossed.
const TossedPawns = 5

// NewToss tosses the pawns, given a source of random numbers below n.
func NewToss(intN func(n int) int) (t Toss) {
	for range TossedPawns {
		t += Toss(intN(2))
	}
	return t
}

// Side returns that of the player whose pawns were tossed, who moves first if most show 歩.
func (t Toss) Side() Color {
	if t > TossedPawns/2 {
		return Black
	}
	return White
}
