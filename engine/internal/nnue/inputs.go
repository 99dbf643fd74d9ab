package nnue

import "tsugiban/board"

const (
	squares = int(board.NoSquare)
	// Kinds counts the kinds of piece, with the four that promote to a gold as one.
	Kinds = 11
	// handPieces counts the pieces of a set that can be in hand.
	handPieces = 38
	// maxMobility is the greatest mobility that is told apart.
	maxMobility = 12
	// exposures counts the inputs that come from a board.Exposure. Those that a Term refers to have names.
	exposures                                     = 14
	holesExposure, spaceExposure, flightsExposure = 8, 10, 11
)

// The groups of inputs. A view turns the board so that its side is at the
// bottom, and mirrors it so that its king is on files 1 to 5.
const (
	// A piece on a square, and a piece placed from the king, as far as four squares.
	placeInputs    = 0
	relativeInputs = placeInputs + 2*Kinds*squares
	// The n-th piece of a kind in a hand.
	handInputs = relativeInputs + 2*Kinds*squares
	// A square next to the king: who stands on it, its attackers and its other guards.
	ringInputs = handInputs + 2*handPieces
	// An attacked square two steps from the king: its attackers and its guards.
	outerInputs = ringInputs + 8*3*4*3
	// An attacked piece of the side: its kind, the cheapest attacker, and who has more on the square.
	threatInputs = outerInputs + 16*2*3
	// A bishop, rook, horse or dragon of the side, with its number of safe moves.
	mobilityInputs = threatInputs + Kinds*3*3
	// The same two groups for the other side's pieces.
	otherSideInputs = mobilityInputs + 4*(maxMobility+1)
	// An attacked piece of the side, placed from the king, and who has more on the square.
	threatPlaceInputs = otherSideInputs + (otherSideInputs - threatInputs)
	// A piece of the side that has no guard.
	unguardedInputs = threatPlaceInputs + squares*3
	// Each of the counts in a board.Exposure, with sixteen values.
	exposureInputs = unguardedInputs + Kinds

	// PlaceInputs is the number of the first rows, which are for pieces on the board.
	PlaceInputs = handInputs
	// Inputs is the number of rows.
	Inputs = exposureInputs + exposures*16
	// MostInputs is more than one view has of any position that a set of pieces can make.
	MostInputs = 240
)

var (
	kindIndex  = [16]uint8{0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 9, 10}
	majorIndex = [16]uint8{board.Rook: 1, board.Horse: 2, board.Dragon: 3}
	// handStart is where each kind's inputs begin in a hand's, and so where those of the kind before it end.
	handStart = [...]int{board.Lance: 18, board.Knight: 22, board.Silver: 26, board.Bishop: 30, board.Rook: 32, board.Gold: 34, board.Gold + 1: handPieces}
)

// KindIndex numbers a kind of piece among the Kinds.
func KindIndex(k board.Kind) int { return int(kindIndex[k&15]) }

// view is how a side sees the board while its king stays on one square.
type view struct {
	side board.Color
	// place and relative number each square in the two groups of inputs.
	place, relative [squares]uint8
	// ring holds the squares next to the king, and firstInput the first input of each of those and of the squares two steps away.
	ring       []board.Square
	firstInput [128]uint16
}

// orient returns the signs by which a view turns ranks and mirrors files.
func orient(side board.Color, king board.Square) (forward, across int) {
	forward, across = 1-2*int(side), 1
	if king.File() > 5 || king.File() == 5 && side == board.White {
		across = -1
	}
	return forward, across
}

// NumberSquares numbers the squares, in the view of a side with its king there, by where they lie from a centre.
// One that is more than reach files or ranks away counts as that far.
func NumberSquares(side board.Color, king, centre board.Square, reach int) (numbers [squares]uint8) {
	forward, across := orient(side, king)
	for s := range board.NoSquare {
		files, ranks := (s.File()-centre.File())*across, (s.Rank()-centre.Rank())*forward
		numbers[s] = uint8((min(max(files, -reach), reach)+reach)*(2*reach+1) + min(max(ranks, -reach), reach) + reach)
	}
	return numbers
}

func newView(side board.Color, king board.Square) (v view) {
	v.side, v.place, v.relative = side, NumberSquares(side, king, board.SquareAt(5, 5), 4), NumberSquares(side, king, king, 4)
	forward, across := orient(side, king)
	ring, outer := ringInputs, outerInputs
	for i := range 25 {
		files, ranks := i/5-2, i%5-2
		s := board.SquareAt(king.File()+files*across, king.Rank()+ranks*forward)
		switch max(files, -files, ranks, -ranks) {
		case 1:
			v.firstInput[s], ring = uint16(ring), ring+3*4*3
			if s != board.NoSquare {
				v.ring = append(v.ring, s)
			}
		case 2:
			v.firstInput[s], outer = uint16(outer), outer+2*3
		}
	}
	return v
}

var views = func() (all [2][squares]view) {
	for side := range board.White + 1 {
		for king := range board.NoSquare {
			all[side][king] = newView(side, king)
		}
	}
	return all
}()

func viewOf(p *board.Position, side board.Color) *view { return &views[side&1][p.King(side)] }

func (v *view) appendPiece(dst []uint16, piece board.Piece, s board.Square) []uint16 {
	first := (int(piece.Color()^v.side)*Kinds + KindIndex(piece.Kind())) * squares
	return append(dst, uint16(placeInputs+first+int(v.place[s])), uint16(relativeInputs+first+int(v.relative[s])))
}

// handInput returns the input for a hand's n-th piece of a kind, counting from 0.
func (v *view) handInput(owner board.Color, k board.Kind, n int) uint16 {
	return uint16(handInputs + int(owner^v.side)*handPieces + handStart[k&7] + n)
}

// differences appends the inputs of pieces that are turned on and off between two positions.
func (v *view) differences(added, removed []uint16, before, after *board.Position) (on, off []uint16) {
	for first := board.Square(0); first < board.NoSquare; first += 9 {
		old, now := (*[9]board.Piece)(before.Squares()[first:]), (*[9]board.Piece)(after.Squares()[first:])
		if *old == *now {
			continue
		}
		for rank, was := range old {
			is, s := now[rank], first+board.Square(rank)
			if was != is && was != board.NoPiece {
				removed = v.appendPiece(removed, was, s)
			}
			if was != is && is != board.NoPiece {
				added = v.appendPiece(added, is, s)
			}
		}
	}
	for owner := range board.White + 1 {
		for k := board.Pawn; k <= board.Gold && before.Hand(owner) != after.Hand(owner); k++ {
			was, is := before.Hand(owner).Count(k), after.Hand(owner).Count(k)
			for n := was; n < is; n++ {
				added = append(added, v.handInput(owner, k, n))
			}
			for n := is; n < was; n++ {
				removed = append(removed, v.handInput(owner, k, n))
			}
		}
	}
	return added, removed
}

// appendKingZone appends the inputs for the attacks around the king, which follow from
// board.Control.KingKey. With little data a network cannot learn attacks from the places of the pieces.
func (v *view) appendKingZone(dst []uint16, p *board.Position, control *board.Control) []uint16 {
	var counts [128]uint8
	control.Describe(&counts, v.side)
	guards := func(s board.Square) uint16 { return uint16(counts[s] & 3) }
	attackers := func(s board.Square) uint16 { return uint16(counts[s] >> 2 & 3) }
	for _, s := range v.ring {
		s &= 127
		piece := p.At(s)
		owner := uint16(min(piece, 1)) << (piece.Color() ^ v.side&1)
		dst = append(dst, v.firstInput[s]+(owner*4+attackers(s))*3+guards(s)-1)
	}
	var buffer [16]board.Square
	for _, s := range control.AppendAttackedNear(buffer[:0], v.side.Other(), p.King(v.side)) {
		s &= 127
		dst = append(dst, v.firstInput[s]+attackers(s)/2*3+min(guards(s), 2))
	}
	return dst
}

// inputList has room for MostInputs, and a byte indexes it without a check of bounds.
type inputList [256]uint16

// listAttacks writes each side's view's inputs that any move may change, but for those around the king, and counts them.
func listAttacks(dst *[2]inputList, p *board.Position, control *board.Control) [2]uint8 {
	const toOtherSide = otherSideInputs - threatInputs
	var blacks, whites uint8
	// To spare a branch, an input for one view is written to both lists, and counted in one.
	addToOwn := func(side board.Color, input int) {
		dst[board.Black][blacks], dst[board.White][whites] = uint16(input), uint16(input)
		blacks, whites = blacks+1-uint8(side), whites+uint8(side)
	}
	addToBoth := func(side board.Color, input int) {
		dst[board.Black][blacks], dst[board.White][whites] = uint16(input+int(side)*toOtherSide), uint16(input+int(1-side)*toOtherSide)
		blacks, whites = blacks+1, whites+1
	}
	both := [2]*view{viewOf(p, board.Black), viewOf(p, board.White)}
	for s, threat := range control.Threats() {
		piece := p.Squares()[s]
		addToBoth(piece.Color(), threatInputs+(KindIndex(piece.Kind())*3+threat.Cheapest)*3+threat.Cover)
		addToOwn(piece.Color(), threatPlaceInputs+int(both[piece.Color()].relative[s])*3+threat.Cover)
	}
	for s := range control.Unguarded(p) {
		piece := p.Squares()[s]
		addToOwn(piece.Color(), unguardedInputs+KindIndex(piece.Kind()))
	}
	for side := range board.White + 1 {
		for kind, free := range control.Majors(side) {
			addToBoth(side, mobilityInputs+int(majorIndex[kind&15])*(maxMobility+1)+min(free, maxMobility))
		}
	}
	listExposure((*[exposures]uint16)(dst[board.Black][blacks:]), p, control, board.Black)
	listExposure((*[exposures]uint16)(dst[board.White][whites:]), p, control, board.White)
	return [2]uint8{blacks + exposures, whites + exposures}
}

// listExposure pairs the counts that go together, such as a check by a drop with having that piece in hand.
func listExposure(dst *[exposures]uint16, p *board.Position, control *board.Control, side board.Color) {
	var e board.Exposure
	control.Expose(&e, p, side)
	hand := p.Hand(side.Other())
	set := func(i, value int) { dst[i] = uint16(exposureInputs + i*16 + min(value, 15)) }
	drop := func(k board.Kind) int { return min(e.Checks[k], 2)*3 + min(hand.Count(k), 2) }
	set(0, drop(board.Knight))
	set(1, drop(board.Silver))
	set(2, drop(board.Gold))
	set(3, drop(board.Bishop))
	set(4, drop(board.Rook))
	set(5, min(e.MajorChecks, 2)*4+min(e.Entries, 3))
	set(6, min(e.Pinned, 2)*2+min(e.Discoverers, 1))
	set(7, e.Aimed)
	set(holesExposure, e.Holes)
	set(9, e.Attacked)
	set(spaceExposure, e.Space/4)
	set(flightsExposure, min(e.Flights, 3)*4+min(e.Weak, 3))
	set(12, e.TheirPawns*4+min(hand.Count(board.Pawn), 3))
	set(13, e.OwnPawns*2+min(p.Hand(side).Count(board.Pawn), 1))
}

// ListInputs sets dst to all the inputs of each side's view. The position has both kings.
func ListInputs(dst *[2][]uint16, p *board.Position, control *board.Control) {
	var attacks [2]inputList
	for side, count := range listAttacks(&attacks, p, control) {
		v := viewOf(p, board.Color(side))
		dst[side], _ = v.differences(dst[side][:0], nil, &board.Position{}, p)
		dst[side] = append(v.appendKingZone(dst[side], p, control), attacks[side][:count]...)
	}
}
