package board

// offset is a step in files and ranks, as Black makes it.
type offset struct{ file, rank int }

var (
	straights = []offset{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}
	diagonals = []offset{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
	forward   = straights[:1]
)

// movesLike maps each kind to the kind whose moves it has: Gold for the promoted pawn,
// lance, knight and silver, and otherwise the kind itself.
var movesLike = [16]Kind{
	NoKind, Pawn, Lance, Knight, Silver, Bishop, Rook, Gold, King, Gold, Gold, Gold, Gold, Horse, Dragon,
}

// Lines that cross the files, so that each has at most one square on a file.
const (
	alongRank = iota
	alongDiagonal
	alongAntiDiagonal
)

var (
	// pseudoAttacks holds what each piece attacks from each square of an empty board.
	pseudoAttacks [32][squareCount]bitboard
	// between holds the squares strictly between two on one line.
	between [squareCount][squareCount]bitboard
	// crossLines holds the three lines through a square that cross the files.
	crossLines [squareCount][3]bitboard
	// lineAttacks holds the places that a slider attacks on a line of nine, indexed by its
	// own place and the occupancy of the seven inner places.
	lineAttacks [9][128]uint16
	// lineAttackFiles is lineAttacks with each place widened to its whole file.
	lineAttackFiles [9][128]bitboard
	// fileLines holds a square's file, the bit of its second rank, and the square's row of lineAttacks.
	fileLines [128]struct {
		mask       bitboard
		secondRank uint
		attacks    *[128]uint16
	}
	// zone holds each side's promotion zone.
	zone [2]bitboard
	// shortOfZone holds the squares from which a pawn does not reach the zone.
	shortOfZone [2]bitboard
	// nearKingOrigins holds the squares from which a side's piece could step next to a square.
	nearKingOrigins [2][squareCount]bitboard
	// twoStepsAway holds the squares that a king needs two steps to reach.
	twoStepsAway [squareCount]bitboard
	// checkOrigins holds, for each piece and enemy king, the squares from which the
	// piece could give check in one move on an empty board.
	checkOrigins [32][squareCount]bitboard
	// canMoveFrom holds the squares from which each piece could move again.
	canMoveFrom [32]bitboard
)

func init() {
	for s := range NoSquare {
		fillPseudoAttacks(s)
		fillLines(s)
		twoStepsAway[s] = squaresWhere(func(to Square) bool {
			return s.Distance(to) == 2
		})
	}
	fillLineAttacks()
	for c := range White + 1 {
		zone[c] = squaresWhere(func(s Square) bool { return s.rankFor(c) <= 3 })
		shortOfZone[c] = squaresWhere(func(s Square) bool { return s.rankFor(c) > 4 })
		for centre := range NoSquare {
			nearKingOrigins[c][centre] = squaresWhere(func(s Square) bool {
				return pseudoAttacks[King][s].or(pseudoAttacks[Knight.Of(c)][s]).intersects(pseudoAttacks[King][centre])
			})
		}
		for k := Pawn; k <= Dragon; k++ {
			canMoveFrom[k.Of(c)] = squaresWhere(func(s Square) bool { return pseudoAttacks[k.Of(c)][s].any() })
		}
	}
	fillCheckOrigins()
	fillStarts()
}

// stepsFrom returns the squares up to limit steps from s along each offset.
func stepsFrom(s Square, c Color, limit int, offsets ...offset) (b bitboard) {
	sign := 1 - 2*int(c)
	for _, o := range offsets {
		for n := 1; n <= limit; n++ {
			b = b.or(squareMask[SquareAt(s.File()+sign*n*o.file, s.Rank()+sign*n*o.rank)])
		}
	}
	return b
}

func fillPseudoAttacks(s Square) {
	for c := range White + 1 {
		straight, diagonal := stepsFrom(s, c, 1, straights...), stepsFrom(s, c, 1, diagonals...)
		byKind := [16]bitboard{
			Pawn:   stepsFrom(s, c, 1, forward...),
			Lance:  stepsFrom(s, c, 8, forward...),
			Knight: stepsFrom(s, c, 1, offset{-1, -2}, offset{1, -2}),
			Silver: diagonal.or(stepsFrom(s, c, 1, forward...)),
			Bishop: stepsFrom(s, c, 8, diagonals...),
			Rook:   stepsFrom(s, c, 8, straights...),
			Gold:   straight.or(stepsFrom(s, c, 1, diagonals[:2]...)),
			King:   straight.or(diagonal),
		}
		byKind[Horse], byKind[Dragon] = byKind[Bishop].or(straight), byKind[Rook].or(diagonal)
		for k := Pawn; k <= Dragon; k++ {
			pseudoAttacks[k.Of(c)][s] = byKind[movesLike[k]]
		}
	}
}

func fillCheckOrigins() {
	for c := range White + 1 {
		for k := Pawn; k <= Dragon; k++ {
			backwards := &pseudoAttacks[k.Of(c.Other())]
			for king := range NoSquare {
				for b := backwards[king].or(pseudoAttacks[k.Promoted().Of(c.Other())][king]); b.any() && k != King; b = b.withoutFirst() {
					checkOrigins[k.Of(c)][king] = checkOrigins[k.Of(c)][king].or(backwards[b.first()])
				}
			}
		}
	}
}

func fillLines(s Square) {
	f := &fileLines[s]
	f.mask, f.secondRank, f.attacks = squareMask[s].wholeFiles(), uint(s-s%9)%loSquares+1, &lineAttacks[s%9]
	for line, o := range [...]offset{alongRank: {1, 0}, alongDiagonal: {1, 1}, alongAntiDiagonal: {1, -1}} {
		crossLines[s][line] = stepsFrom(s, Black, 8, o).or(stepsFrom(s, White, 8, o))
	}
	for _, offsets := range [][]offset{straights, diagonals} {
		for _, o := range offsets {
			for n := 2; n <= 8; n++ {
				if end := SquareAt(s.File()+n*o.file, s.Rank()+n*o.rank); end != NoSquare {
					between[s][end] = stepsFrom(s, Black, n-1, o)
				}
			}
		}
	}
}

func fillLineAttacks() {
	for place := range 9 {
		for inner := range 128 {
			// slideAcross gathers the eighth file into the lowest bit.
			gathered := inner>>6 | inner<<1&127
			for _, direction := range []int{-1, 1} {
				for at := place + direction; at >= 0 && at < 9; at += direction {
					lineAttacks[place][inner] |= 1 << at
					lineAttackFiles[place][gathered] = lineAttackFiles[place][gathered].or(squareMask[at*9].wholeFiles())
					if inner<<1>>at&1 != 0 {
						break
					}
				}
			}
		}
	}
}
