package opening

import "slices"

// entry is a name, with its rule and what explains it.
type entry struct {
	group             Group
	japanese, english string
	// needs holds words that must all be true of the side: its opening, 振り飛車 for any but 居飛車, the game's names, its handicap,
	// 後手, and for a plan the side's castle. "A|B" is either, "!A|B" is neither, and "vs:A" is said of the opponent's opening.
	needs string
	// Any one of the shapes gives the name. The few names that have none are given by Of.
	shapes                []shape
	inJapanese, inEnglish string
	example               example
}

// example is a game as each side's moves in USI. It ends when the side to move has no more.
type example struct{ black, white, handicap string }

// table is the one table of names. A Name is a place in it.
var table = slices.Concat(openings, plans, castles)

const (
	static, ranging                   = "居飛車", "振り飛車"
	bothStatic, opposing, bothRanging = "相居飛車", "対抗形", "相振り飛車"
	handicapGame, sittingKing         = "駒落ち", "居玉"
)

// These are the moves that several examples share.
const (
	boat           = "7g7f 2g2f 3i4h 5i6h 6h7h 4i5h 5g5f 2f2e"
	leftMino       = "7g7f 2g2f 3i4h 5i6h 7i7h 6h7i 4i5h 8h7g 7i8h 5g5f 2f2e"
	yagura         = "7g7f 7i6h 6h7g 2g2f 3i4h 6i7h 5g5f 5i6i 4i5h 6g6f 5h6g"
	gangi          = "7g7f 6g6f 7i6h 8h7g 6h6g 6i7h 3i4h 5g5f 4i5h 4h5g 5i6i 2g2f"
	bishopExchange = "7g7f 2g2f 8h7g 7i8h 6i7h 8h7g 3i3h 2f2e"
	fourthFile     = "7g7f 6g6f 2h6h 8h7g 7i7h 5i4h 4h3h"
	mino           = fourthFile + " 3h2h 3i3h 6i5h 1g1f"
	thirdFile      = "7g7f 6g6f 2h7h 8h7g 7i6h 5i4h 4h3h 3h2h 3i3h 6i5h"
	central        = "7g7f 8h7g 5g5f 2h5h 5f5e 5i4h 4h3h 3h2h 3i3h 7i6h 6h5g"
	twoPawns       = "7g7f 4g4f 4f4e 3g3f 3f3e 3i4h 4h4g 2h3h 6i7h 5i6i"

	whiteStatic   = "8c8d 7a6b 5a4b 4b3b 6a5b 5c5d 1c1d 8d8e 9c9d 3a4b 7c7d 4b5c 4a4b 6c6d 6b6c 8a7c"
	whiteRanging  = "3c3d 4c4d 8b4b 5a6b 6b7b 2b3c 7b8b 7a7b 3a3b 4a5b 9c9d 3b4c 6c6d 5c5d 5b6c 7c7d"
	whiteYagura   = "8c8d 3c3d 7a6b 3a4b 4a3b 5c5d 5a4a 6a5b 4b3c 4c4d 5b4c"
	whiteExchange = "8c8d 8d8e 3c3d 4a3b 2b7g+ 3a2b 7a6b 2b3c 6c6d 6b6c 5a4b 7c7d 6a5b 9c9d 1c1d"
	whiteTwoPiece = "7a6b 5c5d 6b5c 4a3b 3a2b 5a5b 6a6b 6c6d 6b6c 7c7d 8a7c 5b6b 9c9d 8c8d 1c1d 8d8e"
	whiteSixPiece = "4a3b 6a7b 7a8b 3a2b 5a5b 6c6d 7c7d 5c5d 7b7c 5b6c"
)
