package board

// offset is a step in files and ranks, as Black makes it.
type offset struct{ file, rank int }

var (
	straights = []offset{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}
	diagonals = []offset{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
	forward   = straights[:1]
)

// gait maps each kind to the kind that stands for all that move alike.
var gait = [16]Kind{
	NoKind, Pawn, Lance, Knight, Silver, Bishop, Rook, Gold, King, Gold, Gold, Gold, Gold, Horse, Dragon,
}

// Lines that cross the files, so that each has at most one square on a file.
const (
	alongRank = iota
	alongFalling
	alongRising
)

var (
	// reach holds what each piece attacks from each square of an empty board.
	reach [32][squareCount]bitboard
	// between holds the squares strictly between two on one line.
	between [squareCount][squareCount]bitboard
	// crossing holds the three lines through a square that cross the files.
	crossing [squareCount][3]bitboard
	// span holds, for a place on a line of nine and the occupancy of the seven
	// inner places, the places that a slider reaches.
	span [9][128]uint16
	// spanFiles is span with each place widened to its whole file.
	spanFiles [9][128]bitboard
	// zone holds each side's promotion zone.
	zone [2]bitboard
	// shortOfZone holds the squares from which a pawn does not reach the zone.
	shortOfZone [2]bitboard
	// vicinity holds the squares from which a side's piece could step next to a square.
	vicinity [2][squareCount]bitboard
	// menacing holds, for each piece and enemy king, the squares from which the
	// piece could give check in one move on an empty board.
	menacing [32][squareCount]bitboard
	// alive holds the squares from which each piece could move again.
	alive [32]bitboard
)

func init() {
	for s := range NoSquare {
		fillReach(s)
		fillLines(s)
	}
	fillSpans()
	for c := range White + 1 {
		zone[c] = squaresWhere(func(s Square) bool { return s.rankFor(c) <= 3 })
		shortOfZone[c] = squaresWhere(func(s Square) bool { return s.rankFor(c) > 4 })
		for centre := range NoSquare {
			vicinity[c][centre] = squaresWhere(func(s Square) bool {
				return reach[King][s].or(reach[Knight.Of(c)][s]).meets(reach[King][centre])
			})
		}
		for k := Pawn; k <= Dragon; k++ {
			alive[k.Of(c)] = squaresWhere(func(s Square) bool { return reach[k.Of(c)][s].any() })
		}
	}
	fillMenacing()
	fillStarts()
}

// walk returns the squares up to limit steps from s along each offset.
func walk(s Square, c Color, limit int, offsets ...offset) (b bitboard) {
	sign := 1 - 2*int(c)
	for _, o := range offsets {
		for n := 1; n <= limit; n++ {
			b = b.or(only[SquareAt(s.File()+sign*n*o.file, s.Rank()+sign*n*o.rank)])
		}
	}
	return b
}

func fillReach(s Square) {
	for c := range White + 1 {
		straight, diagonal := walk(s, c, 1, straights...), walk(s, c, 1, diagonals...)
		byGait := [16]bitboard{
			Pawn:   walk(s, c, 1, forward...),
			Lance:  walk(s, c, 8, forward...),
			Knight: walk(s, c, 1, offset{-1, -2}, offset{1, -2}),
			Silver: diagonal.or(walk(s, c, 1, forward...)),
			Bishop: walk(s, c, 8, diagonals...),
			Rook:   walk(s, c, 8, straights...),
			Gold:   straight.or(walk(s, c, 1, diagonals[:2]...)),
			King:   straight.or(diagonal),
		}
		byGait[Horse], byGait[Dragon] = byGait[Bishop].or(straight), byGait[Rook].or(diagonal)
		for k := Pawn; k <= Dragon; k++ {
			reach[k.Of(c)][s] = byGait[gait[k]]
		}
	}
}

func fillMenacing() {
	for c := range White + 1 {
		for k := Pawn; k <= Dragon; k++ {
			backwards := &reach[k.Of(c.Other())]
			for king := range NoSquare {
				for b := backwards[king].or(reach[k.Promoted().Of(c.Other())][king]); b.any() && k != King; b = b.rest() {
					menacing[k.Of(c)][king] = menacing[k.Of(c)][king].or(backwards[b.first()])
				}
			}
		}
	}
}

func fillLines(s Square) {
	for line, o := range [...]offset{alongRank: {1, 0}, alongFalling: {1, 1}, alongRising: {1, -1}} {
		crossing[s][line] = walk(s, Black, 8, o).or(walk(s, White, 8, o))
	}
	for _, offsets := range [][]offset{straights, diagonals} {
		for _, o := range offsets {
			for n := 2; n <= 8; n++ {
				if end := SquareAt(s.File()+n*o.file, s.Rank()+n*o.rank); end != NoSquare {
					between[s][end] = walk(s, Black, n-1, o)
				}
			}
		}
	}
}

func fillSpans() {
	for place := range 9 {
		for inner := range 128 {
			// A crossing line gathers the eighth file into the lowest bit.
			gathered := inner>>6 | inner<<1&127
			for _, direction := range []int{-1, 1} {
				for at := place + direction; at >= 0 && at < 9; at += direction {
					span[place][inner] |= 1 << at
					spanFiles[place][gathered] = spanFiles[place][gathered].or(only[at*9].wholeFiles())
					if inner<<1>>at&1 != 0 {
						break
					}
				}
			}
		}
	}
}
