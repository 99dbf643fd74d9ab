package board

import "math/bits"

// bitboard is a set of squares: files 1–7 in lo, files 8 and 9 in hi.
type bitboard struct{ lo, hi uint64 }

const loSquares = 63

var allSquares = bitboard{1<<loSquares - 1, 1<<(squareCount-loSquares) - 1}

func (b bitboard) and(o bitboard) bitboard    { return bitboard{b.lo & o.lo, b.hi & o.hi} }
func (b bitboard) or(o bitboard) bitboard     { return bitboard{b.lo | o.lo, b.hi | o.hi} }
func (b bitboard) xor(o bitboard) bitboard    { return bitboard{b.lo ^ o.lo, b.hi ^ o.hi} }
func (b bitboard) andNot(o bitboard) bitboard { return bitboard{b.lo &^ o.lo, b.hi &^ o.hi} }
func (b bitboard) any() bool                  { return b.lo|b.hi != 0 }
func (b bitboard) intersects(o bitboard) bool { return b.lo&o.lo|b.hi&o.hi != 0 }
func (b bitboard) has(s Square) bool          { return b.intersects(squareMask[s]) }

// bit returns 1 if the set holds s, and 0 if not.
func (b bitboard) bit(s Square) int {
	x := b.lo&squareMask[s].lo | b.hi&squareMask[s].hi
	return int((x | -x) >> 63)
}

func (b bitboard) count() int { return bits.OnesCount64(b.lo) + bits.OnesCount64(b.hi) }

// countNear counts squares that lie within five files, and so never use the same bit of both words.
func (b bitboard) countNear() int { return bits.OnesCount64(b.lo | b.hi) }

// moreThanOne reports whether the set has more than one square.
func (b bitboard) moreThanOne() bool {
	return b.lo&(b.lo-1)|b.hi&(b.hi-1) != 0 || b.lo != 0 && b.hi != 0
}

// first returns the lowest square of a set that is not empty. It has no branch, since none could be predicted.
func (b bitboard) first() Square {
	const spareBit = 1 << loSquares
	return Square(bits.TrailingZeros64(b.lo|spareBit) + bits.TrailingZeros64(b.hi|spareBit)&int(int64(b.lo-1)>>63))
}

// withoutFirst returns the set without its first square.
func (b bitboard) withoutFirst() bitboard {
	return bitboard{b.lo & (b.lo - 1), b.hi & (b.hi - (b.lo-1)>>63)}
}

func (b bitboard) appendSquares(dst []Square) []Square {
	for ; b.any(); b = b.withoutFirst() {
		dst = append(dst, b.first())
	}
	return dst
}

// shift moves the squares by some ranks. None may leave its file.
func (b bitboard) shift(ranks int) bitboard {
	return bitboard{bits.RotateLeft64(b.lo, ranks), bits.RotateLeft64(b.hi, ranks)}
}

// nextFile and previousFile move the squares by a file, and drop those that leave the board.
func (b bitboard) nextFile() bitboard {
	return bitboard{b.lo << 9 & (1<<loSquares - 1), b.hi&(1<<9-1)<<9 | b.lo>>(loSquares-9)}
}

func (b bitboard) previousFile() bitboard {
	return bitboard{b.lo>>9 | b.hi&(1<<9-1)<<(loSquares-9), b.hi >> 9}
}

// One bit of each nine-bit file: the first rank, the last, and all but the last.
const (
	firstRankBits      = 0x0040201008040201
	lastRankBits       = firstRankBits << 8
	allButLastRankBits = lastRankBits - firstRankBits
)

// wholeFiles returns every square of the files that b touches.
func (b bitboard) wholeFiles() bitboard {
	fill := func(x uint64) uint64 {
		touched := (x&allButLastRankBits + allButLastRankBits | x) & lastRankBits
		return touched | (touched - touched>>8)
	}
	return bitboard{fill(b.lo), fill(b.hi)}
}

// squareMask holds the set of each single square; it is empty from NoSquare on, and
// long enough to need no bounds check.
var squareMask = func() (sets [256]bitboard) {
	for s := range NoSquare {
		if s < loSquares {
			sets[s].lo = 1 << s
		} else {
			sets[s].hi = 1 << (s - loSquares)
		}
	}
	return sets
}()

func squaresWhere(holds func(Square) bool) (b bitboard) {
	for s := range NoSquare {
		if holds(s) {
			b = b.or(squareMask[s])
		}
	}
	return b
}
