package picture

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"tsugiban/board"
)

// choosePosition returns a likely position that keeps the rules. While one is broken, it changes the square for which that costs least.
func choosePosition(squares [board.NoSquare]odds) (setup board.Setup, doubts []Doubt) {
	const sure, mostOthers = 0.9, 3
	var ranked [board.NoSquare][]board.Piece
	var struck [board.NoSquare]int
	for s, o := range squares {
		weigh(o, board.Square(s))
		ranked[s] = slices.SortedFunc(maps.Keys(o), func(a, b board.Piece) int { return cmp.Or(cmp.Compare(o[b], o[a]), cmp.Compare(a, b)) })
		setup.Put(board.Square(s), ranked[s][0])
	}
	// An empty square breaks no rule, so one that does has a next choice.
	cost := func(s board.Square) float64 {
		return squares[s][ranked[s][struck[s]]] - squares[s][ranked[s][struck[s]+1]]
	}
	var suspect [board.NoSquare]bool
	for culprits := breakers(&setup); culprits != nil; culprits = breakers(&setup) {
		s := slices.MinFunc(culprits, func(a, b board.Square) int { return cmp.Compare(cost(a), cost(b)) })
		struck[s]++
		suspect[s] = true
		setup.Put(s, ranked[s][struck[s]])
	}
	setup.SetMoveNumber(1)
	chance := func(s board.Square) float64 { return math.Exp(squares[s][setup.At(s)]) }
	for s := range board.NoSquare {
		if suspect[s] || chance(s) < sure {
			others := slices.DeleteFunc(slices.Clone(ranked[s]), func(p board.Piece) bool { return p == setup.At(s) })
			doubts = append(doubts, Doubt{s, others[:mostOthers]})
		}
	}
	slices.SortStableFunc(doubts, func(a, b Doubt) int { return cmp.Compare(chance(a.Square), chance(b.Square)) })
	return setup, doubts
}

// weigh adds what is usual on a square to what was seen there, and makes the chances add up to nearly 1. They fall short where the square looked like nothing known.
func weigh(o odds, s board.Square) {
	const forUnknown = 0.002
	total := forUnknown
	for piece := range o {
		advance := 9 - s.Rank()
		if piece.Color() == board.White {
			advance = s.Rank() - 1
		}
		switch k := piece.Kind(); {
		case k == board.King: // 王 looks much the same upside down.
			o[piece] -= 0.5 * float64(advance)
		case k.IsPromoted() && k.Base() != board.Bishop && k.Base() != board.Rook && advance < 5:
			o[piece] -= 4
		case k.IsPromoted() && advance < 5:
			o[piece] -= 2
		case k.IsPromoted():
			o[piece]--
		}
		total += math.Exp(o[piece])
	}
	for piece := range o {
		o[piece] -= math.Log(total)
	}
}

// breakers returns the squares that share in breaking one rule, or nil: a piece that can never move, two pawns on a file, two kings of a side, or too many of a kind.
func breakers(setup *board.Setup) []board.Square {
	var ofKind [board.King + 1][]board.Square
	var pawns [2][10][]board.Square
	var kings [2][]board.Square
	for s := range board.NoSquare {
		piece, ranksAhead := setup.At(s), s.Rank()-1
		if piece == board.NoPiece {
			continue
		}
		k, side := piece.Kind(), piece.Color()
		if side == board.White {
			ranksAhead = 9 - s.Rank()
		}
		if ranksAhead == 0 && (k == board.Pawn || k == board.Lance) || ranksAhead <= 1 && k == board.Knight {
			return []board.Square{s}
		}
		ofKind[k.Base()] = append(ofKind[k.Base()], s)
		switch k {
		case board.Pawn:
			pawns[side][s.File()] = append(pawns[side][s.File()], s)
		case board.King:
			kings[side] = append(kings[side], s)
		default:
		}
	}
	for _, group := range slices.Concat(pawns[0][:], pawns[1][:], kings[:]) {
		if len(group) > 1 {
			return group
		}
	}
	var set board.Setup
	set.GiveRest(board.Black)
	for k := board.Pawn; k < board.King; k++ {
		if len(ofKind[k]) > set.Hand(board.Black).Count(k) {
			return ofKind[k]
		}
	}
	return nil
}
