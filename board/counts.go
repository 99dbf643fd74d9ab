package board

import "encoding/binary"

// counts holds a number for each square, as two bits. It stops at 3.
type counts struct{ low, high bitboard }

// add adds one to the number of some squares.
func (c counts) add(b bitboard) counts {
	return counts{
		bitboard{c.low.lo ^ b.lo | c.high.lo&c.low.lo, c.low.hi ^ b.hi | c.high.hi&c.low.hi},
		bitboard{c.high.lo | c.low.lo&b.lo, c.high.hi | c.low.hi&b.hi},
	}
}

// addTwo adds two to the number of some squares.
func (c counts) addTwo(b bitboard) counts {
	return counts{bitboard{c.low.lo | c.high.lo&b.lo, c.low.hi | c.high.hi&b.hi}, bitboard{c.high.lo | b.lo, c.high.hi | b.hi}}
}

// squares returns those whose number is not 0.
func (c counts) squares() bitboard { return c.low.or(c.high) }

// bitsToBytes turns each bit of a byte into a byte.
var bitsToBytes = func() (table [256]uint64) {
	for b := range table {
		for i := range 8 {
			table[b] |= uint64(b>>i&1) << (8 * i)
		}
	}
	return table
}()

// unpack writes a byte for each square.
func (c counts) unpack(dst *[128]uint8) {
	low, high := c.low.lo|c.low.hi<<loSquares, c.high.lo|c.high.hi<<loSquares
	for first := 0; first < squareCount; first += 8 {
		if first == 64 {
			low, high = c.low.hi>>1, c.high.hi>>1
		}
		binary.LittleEndian.PutUint64(dst[first:], bitsToBytes[uint8(low)]|bitsToBytes[uint8(high)]<<1)
		low, high = low>>8, high>>8
	}
}
