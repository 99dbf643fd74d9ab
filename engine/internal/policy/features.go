package policy

import (
	"math/bits"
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

// pointCount leaves room between the differences of two squares and those of drops.
const pointCount = 1024

type plane [cellCount]uint8

// Features describes a position as its mover sees it.
type Features struct {
	planes [features]plane
	// cells gives each square's cell.
	cells  *[128]uint8
	points *[128]uint16
	// actions gives that of a move without promotion, by its source.
	actions [128]uint8
	layout  *layout
}

// layout holds what is the same for every position.
type layout struct {
	cells [2][128]uint8
	// edges is an empty board, and places numbers its squares.
	edges, places plane
	// offsets numbers the step from a cell to each square, alike for left and right. It is zero for wholeCell.
	offsets [cellCount]plane
	// points numbers the squares so that the difference of two tells the step between them. A drop's source is far from all.
	points [2][128]uint16
	// directions is indexed by that difference.
	directions [pointCount]uint8
}

var sharedLayout = sync.OnceValue(func() *layout {
	l := new(layout)
	for i := range l.edges {
		l.edges[i] = edge
	}
	cell := func(s board.Square) int { return firstCell + (s.File()-1)*fileCells + s.Rank() - 1 }
	point := func(s board.Square) uint16 { return uint16(pointCount/2 + (s.File()-1)*17 + s.Rank() - 1) }
	for s := range board.NoSquare {
		l.points[board.Black][s], l.points[board.White][s.Turned()] = point(s), point(s)
		l.cells[board.Black][s], l.cells[board.White][s.Turned()] = uint8(cell(s)), uint8(cell(s))
		l.edges[cell(s)], l.places[cell(s)] = 0, uint8(s)
		for from := range board.NoSquare {
			files, ranks := s.File()-from.File(), s.Rank()-from.Rank()
			l.offsets[cell(from)][cell(s)] = uint8(1 + max(files, -files)*17 + ranks + 8)
			l.directions[(point(s)-point(from))%pointCount] = uint8(min(max(files, -1), 1)*3 + min(max(ranks, -1), 1) + 4 + 9*min(from.Distance(s)-1, 1))
		}
	}
	return l
})

// Fill describes a position with both kings, given its control and the move that led to it, or NoMove.
func (f *Features) Fill(p *board.Position, control *board.Control, last board.Move) {
	if f.layout == nil {
		f.layout = sharedLayout()
		for k := board.Pawn; k <= board.Gold; k++ {
			f.actions[board.NewDrop(k, 0).Source()] = dropAction + uint8(k)
		}
	}
	us, them, l := p.Turn()&1, p.Turn().Other(), f.layout
	f.cells, f.points = &l.cells[us], &l.points[us]
	f.fillSquares(p, control)
	pieces := &f.planes[occupant]
	fillLines(&f.planes)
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

// fillSquares fills the planes of the occupants and the attackers. It works on eight squares of a file at a time.
func (f *Features) fillSquares(p *board.Position, control *board.Control) {
	var attacks [128]uint8
	us, pieces := p.Turn()&1, &f.planes[occupant]
	control.Describe(&attacks, us)
	*pieces = f.layout.edges
	for first := 0; first < int(board.NoSquare); first += 9 {
		cell := int(f.cells[first] & 127)
		// The two words of a file overlap.
		for rank := range 2 {
			kinds, counts, at := load(p.Squares()[first+rank:]), load(attacks[first+rank:]), cell+rank
			store(f.actions[first+rank:], kinds&(15*ones))
			if us == board.White {
				kinds, counts, at = bits.ReverseBytes64(kinds), bits.ReverseBytes64(counts), cell-rank-7
			}
			attacked, occupied := counts|counts>>1, (kinds+0x7f*ones)&(0x80*ones)
			flags := attacked&ones*ownAttacks | attacked>>2&ones*theyAttack
			store(pieces[at:], (kinds^uint64(us)<<4*ones|flags)&(occupied-occupied>>7))
			store(f.planes[attackers][at:], counts)
		}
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

// An action is numbered by its kind of piece, with so much more for a drop or a promotion.
const dropAction, promotionAction = 16, 24

// MoveRows returns a move's own row, and the row that weighs its sums.
func (f *Features) MoveRows(m board.Move) (move, output int) {
	action := int(f.actions[m.Source()])
	if m.Promotes() {
		action += promotionAction
	}
	return moveRows + action*directions + int(f.layout.directions[(f.points[m.To()]-f.points[m.Source()])%pointCount]), OutputRows + action
}
