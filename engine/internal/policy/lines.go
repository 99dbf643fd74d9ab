package policy

import "encoding/binary"

const ones = 0x0101010101010101

// through returns what is seen in eight cells: their pieces, and where they are empty what is seen beyond.
func through(near, beyond uint64) uint64 {
	empty := ^(near&(0x7f*ones) + 0x7f*ones) & (isDistant * ones)
	return near | beyond&(empty-empty>>7) | empty
}

func load[T ~uint8](c []T) uint64 {
	_ = c[7]
	return uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 | uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
}

func store(cells []uint8, word uint64) { binary.LittleEndian.PutUint64(cells, word) }

// fillLinesPlain finds the first piece in each direction from every square. It works on eight cells at a time.
func fillLinesPlain(planes *[features]plane) {
	const words, edges = (lastCell-firstCell)/8 + 1, edge * ones
	pieces := &planes[occupant]
	// A step to another file reaches into the two words that were done last.
	for d := 2; d < 5; d++ {
		up, down, bits := &planes[d], &planes[d+3], uint(neighbours[d]-8)*8&63
		nextUp, farUp, nextDown, farDown := uint64(edges), uint64(edges), uint64(edges), uint64(edges)
		for word := range words {
			forward, back := firstCell+8*word, firstCell+8*(words-1-word)
			seenUp, seenDown := nextUp>>bits|farUp<<(-bits&63), nextDown<<bits|farDown>>(-bits&63)
			store(up[back:back+8], seenUp)
			store(down[forward:forward+8], seenDown)
			nextUp, farUp = through(load(pieces[back:back+8]), seenUp), nextUp
			nextDown, farDown = through(load(pieces[forward:forward+8]), seenDown), nextDown
		}
	}
	// Along a file the eight cells are one word, in which what is seen spreads by doubling steps.
	for top := firstCell; top < lastCell; top += fileCells {
		below, above := load(pieces[top+1:]), load(pieces[top:])
		below, above = through(below, below>>8|edge<<56), through(above, above<<8|edge)
		below, above = through(below, below>>16|edges>>48<<48), through(above, above<<16|edges>>48)
		below, above = through(below, below>>32|edges>>32<<32), through(above, above<<32|edges>>32)
		store(planes[0][top:], through(below, edges))
		store(planes[1][top+1:], through(above, edges))
		planes[0][top+8], planes[1][top] = edge, edge
	}
}
