package policy

import (
	"encoding/binary"
	"sync"

	"tsugiban/board"
)

// The features of a square. The first eight are the first piece, or the edge, in each direction.
const (
	leftKnight = 8 + iota
	rightKnight
	occupant
	attackers
	place
	fromOwnKing
	fromTheirKing
	fromLastMove
	features
)

// The board is turned so that the mover is at the bottom, and laid out in cells, file by file, with the edge around it.
const (
	fileCells = 11
	firstCell = 16
	lastCell  = firstCell + 8*fileCells + 8
	cellCount = 144
	// wholeCell is off the board, and holds the features of the whole position.
	wholeCell = 0
)

// A piece is coded as its board.Piece with the mover as Black, and these flags.
const (
	edge       = 15
	ownAttacks = 32
	theyAttack = 64
	isDistant  = 128
)

type plane [cellCount]uint8

// Features describes a position as its mover sees it.
type Features struct {
	planes [features]plane
	// cells gives each square's cell.
	cells  *[128]uint8
	pieces [128]board.Piece
	layout *layout
}

// layout holds what is the same for every position.
type layout struct {
	cells [2][128]uint8
	// edges is an empty board, and places numbers its squares.
	edges, places plane
	// offsets numbers the step from a cell to each square, alike for left and right. It is zero for wholeCell.
	offsets [cellCount]plane
	// directions is indexed by the two cells of a move. A drop comes from wholeCell.
	directions [cellCount]plane
}

var sharedLayout = sync.OnceValue(func() *layout {
	l := new(layout)
	for i := range l.edges {
		l.edges[i] = edge
	}
	cell := func(s board.Square) int { return firstCell + (s.File()-1)*fileCells + s.Rank() - 1 }
	for s := range board.NoSquare {
		l.cells[board.Black][s], l.cells[board.White][s.Turned()] = uint8(cell(s)), uint8(cell(s))
		l.edges[cell(s)], l.places[cell(s)] = 0, uint8(s)
		for from := range board.NoSquare {
			files, ranks := s.File()-from.File(), s.Rank()-from.Rank()
			l.offsets[cell(from)][cell(s)] = uint8(1 + max(files, -files)*17 + ranks + 8)
			l.directions[cell(from)][cell(s)] = uint8(min(max(files, -1), 1)*3 + min(max(ranks, -1), 1) + 4 + 9*min(from.Distance(s)-1, 1))
		}
	}
	return l
})

// Fill describes a position with both kings, given its control and the move that led to it, or NoMove.
func (f *Features) Fill(p *board.Position, control *board.Control, last board.Move) {
	if f.layout == nil {
		f.layout = sharedLayout()
	}
	us, them, l := p.Turn()&1, p.Turn().Other(), f.layout
	f.cells = &l.cells[us]
	var own, theirs, ownCheapest, theirCheapest [128]uint8
	control.Count(&own, us)
	control.Count(&theirs, them)
	control.RankCheapest(&ownCheapest, us)
	control.RankCheapest(&theirCheapest, them)
	pieces := &f.planes[occupant]
	*pieces = l.edges
	for s := range board.NoSquare {
		cell, piece := f.cells[s]&127, p.At(s)
		f.pieces[s] = piece
		pieces[cell] = (uint8(piece) ^ uint8(us)<<4 | (own[s]+3)&4*(ownAttacks/4) | (theirs[s]+3)&4*(theyAttack/4)) & uint8(-int32(piece)>>8)
		f.planes[attackers][cell] = own[s] | theirs[s]<<2 | ownCheapest[s]<<4 | theirCheapest[s]<<6
	}
	f.fillLines()
	copy(f.planes[leftKnight][firstCell:], pieces[firstCell+fileCells-2:])
	copy(f.planes[rightKnight][firstCell:], pieces[firstCell-fileCells-2:])
	lastTo := board.NoSquare
	if last != board.NoMove {
		lastTo = last.To()
	}
	ownKing, theirKing := f.cells[p.King(us)&127], f.cells[p.King(them)&127]
	f.planes[place], f.planes[fromLastMove] = l.places, l.offsets[f.cells[lastTo&127]]
	f.planes[fromOwnKing], f.planes[fromTheirKing] = l.offsets[ownKing], l.offsets[theirKing]

	whole := [features]uint8{ownKing, theirKing, pieces[f.cells[lastTo&127]], f.danger(ownKing, 2), f.danger(theirKing, 0)}
	if last != board.NoMove && last.IsDrop() {
		whole[5]++
	}
	if p.InCheck() {
		whole[5] += 2
	}
	for k := board.Pawn; k <= board.Gold; k++ {
		whole[5+k] = uint8(min(p.Hand(us).Count(k), 5)*6 + min(p.Hand(them).Count(k), 5))
	}
	for i, value := range whole {
		f.planes[i][wholeCell] = value
	}
}

var neighbours = [8]int{1, -1, fileCells - 1, fileCells, fileCells + 1, -fileCells + 1, -fileCells, -fileCells - 1}

// danger sums the attacks next to a king, by the side whose count stands so many bits up in the plane of attackers.
func (f *Features) danger(king uint8, shift int) (sum uint8) {
	for _, step := range neighbours {
		sum += f.planes[attackers][int(king)+step] >> shift & 3
	}
	return sum
}

const ones = 0x0101010101010101

// through returns what is seen in eight cells: their pieces, and where they are empty what is seen beyond.
func through(near, beyond uint64) uint64 {
	empty := ^(near&(0x7f*ones) + 0x7f*ones) & (isDistant * ones)
	return near | beyond&(empty-empty>>7) | empty
}

func load(cells []uint8) uint64 { return binary.LittleEndian.Uint64(cells) }

func store(cells []uint8, word uint64) { binary.LittleEndian.PutUint64(cells, word) }

// fillLines finds the first piece in each direction from every square. It works on eight cells at a time.
func (f *Features) fillLines() {
	const words, edges = (lastCell-firstCell)/8 + 1, edge * ones
	pieces := &f.planes[occupant]
	// A step to another file reaches into the two words that were done last.
	for d := 2; d < 5; d++ {
		up, down, bits := &f.planes[d], &f.planes[d+3], uint(neighbours[d]-8)*8&63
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
		store(f.planes[0][top:], through(below, edges))
		store(f.planes[1][top+1:], through(above, edges))
		f.planes[0][top+8], f.planes[1][top] = edge, edge
	}
}

// AppendTarget appends the rows of a square that a move enters.
func (f *Features) AppendTarget(dst []uint16, s board.Square) []uint16 {
	return f.appendRows(dst, targetRows, f.cells[s])
}

// AppendOrigin appends the rows of a square that a move leaves.
func (f *Features) AppendOrigin(dst []uint16, s board.Square) []uint16 {
	return f.appendRows(dst, originRows, f.cells[s])
}

// AppendWhole appends the rows of the whole position.
func (f *Features) AppendWhole(dst []uint16) []uint16 {
	return f.appendRows(dst, positionRows, wholeCell)
}

func (f *Features) appendRows(dst []uint16, first int, cell uint8) []uint16 {
	for i := range f.planes {
		dst = append(dst, uint16(first+i*256+int(f.planes[i][cell])))
	}
	return dst
}

// MoveRows returns a move's own row, and the row that weighs its sums. An action is
// numbered by its kind of piece, with 16 more for a drop and 24 for a promotion.
func (f *Features) MoveRows(m board.Move) (move, output int) {
	from := m.From() & 127
	action := int(f.pieces[from]&15 + board.Piece(m.Dropped()+15)&16 + board.Piece(m.Dropped()))
	if m.Promotes() {
		action += 24
	}
	return moveRows + action*directions + int(f.layout.directions[f.cells[from]&127][f.cells[m.To()&127]&127]), OutputRows + action
}
