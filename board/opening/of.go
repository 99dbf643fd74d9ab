package opening

import (
	"slices"
	"strings"

	"tsugiban/board"
)

// staticFrom is the number of a side's moves before which a rook that has not moved says nothing.
const staticFrom = 10

// naming is the work on one game.
type naming struct {
	Names
	handicap board.Handicap
	// plies is what firstMatches returns.
	plies [2][]int
}

// Of names a game of legal moves. One that begins neither from the even start nor from a handicap's has no names,
// and nor has a side that gives its rook.
func Of(start *board.Position, moves []board.Move) Names {
	handicap, known := start.Handicap()
	if !known {
		return Names{}
	}
	n := naming{handicap: handicap, plies: firstMatches(*start, moves)}
	for side := range board.White + 1 {
		played := len(moves) / 2
		if side == start.Turn() {
			played = len(moves) - played
		}
		if side == board.Black || start.At(board.SquareAt(8, 2)) != board.NoPiece {
			n.nameOpening(side, played)
		}
	}
	n.nameClass()
	n.nameGame()
	for side, isSitting := range sittingKings(*start, moves) {
		n.namePlansAndCastle(board.Color(side), isSitting)
	}
	return n.Names
}

// matches returns a side's names of a group whose shapes have stood and whose needs are met, in the order of the table.
func (n *naming) matches(side board.Color, group Group) (found []Found) {
	for name, ply := range n.plies[side] {
		if ply > 0 && table[name].group == group && n.meets(side, table[name].needs) {
			found = append(found, Found{Name(name), ply})
		}
	}
	return found
}

func (n *naming) meets(side board.Color, needs string) bool {
	for need := range strings.FieldsSeq(needs) {
		need, isBarred := strings.CutPrefix(need, "!")
		isMet := false
		for word := range strings.SplitSeq(need, "|") {
			isMet = isMet || n.has(side, word)
		}
		if isMet == isBarred {
			return false
		}
	}
	return true
}

// has reports whether a word of an entry's needs is true of a side, by the names that have been given so far.
func (n *naming) has(side board.Color, word string) bool {
	if theirs, is := strings.CutPrefix(word, "vs:"); is {
		return n.has(side.Other(), theirs)
	}
	switch word {
	case ranging:
		return n.Sides[side] != nil && !n.has(side, static)
	case "後手":
		return side == board.White
	}
	isIt := func(f Found) bool { return f.Name.Japanese() == word }
	return word == n.handicap.Japanese() || slices.ContainsFunc(n.Sides[side], isIt) || slices.ContainsFunc(n.Game, isIt)
}

func (n *naming) nameOpening(side board.Color, played int) {
	if found := n.matches(side, Opening); found != nil {
		n.Sides[side] = []Found{slices.MinFunc(found, func(a, b Found) int { return a.Ply - b.Ply })}
	} else if played >= staticFrom {
		n.Sides[side] = []Found{{Name: named(static)}}
	}
}

func (n *naming) nameClass() {
	class := opposing
	switch {
	case n.Sides[board.Black] == nil:
		return
	case n.handicap != board.Even:
		class = handicapGame
	case n.Sides[board.White] == nil:
		return
	case n.meets(board.Black, static+" vs:"+static):
		class = bothStatic
	case n.meets(board.Black, ranging+" vs:"+ranging):
		class = bothRanging
	}
	n.Game = []Found{{Name: named(class)}}
}

func (n *naming) nameGame() {
	if found := append(n.matches(board.Black, Game), n.matches(board.White, Game)...); found != nil && n.Game != nil {
		slices.SortFunc(found, func(a, b Found) int { return a.Ply - b.Ply })
		n.Game = append(n.Game, slices.MinFunc(found, func(a, b Found) int { return int(a.Name) - int(b.Name) }))
	}
}

func (n *naming) namePlansAndCastle(side board.Color, isSitting bool) {
	if n.Sides[side] == nil {
		return
	}
	// A king that was caught at home has no castle, wherever it runs later.
	if found := n.matches(side, Castle); isSitting {
		n.Sides[side] = append(n.Sides[side], Found{Name: named(sittingKing)})
	} else if found != nil {
		n.Sides[side] = append(n.Sides[side], found[len(found)-1])
	}
	n.Sides[side] = slices.Insert(n.Sides[side], 1, n.matches(side, Plan)...)
}
