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

// unpack writes a byte for each square, with a bit for each of the sets.
func unpack(dst *[128]uint8, sets *[8]bitboard) {
	var bytes [8][16]uint8
	for i := range sets {
		binary.LittleEndian.PutUint64(bytes[i][:], sets[i].lo|sets[i].hi<<loSquares)
		binary.LittleEndian.PutUint64(bytes[i][8:], sets[i].hi>>1)
	}
	for i := range (squareCount + 7) / 8 {
		spread := func(set int) uint64 { return bitsToBytes[bytes[set][i]] << set }
		binary.LittleEndian.PutUint64(dst[8*i:], spread(0)|spread(1)|spread(2)|spread(3)|spread(4)|spread(5)|spread(6)|spread(7))
	}
}
