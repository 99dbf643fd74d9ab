package opening

import (
	"slices"
	"strings"
	"sync"

	"tsugiban/board"
)

// shape is some pieces on their squares within a span of a side's moves.
type shape struct {
	// pieces is written as Black has them. "S67h" is a silver on 6h or 7h, "R7fh" a rook on 7f or 7h, and "S6h|G6h" either piece.
	// "B*" is a bishop in the side's hand, and "b*" one in the opponent's. What follows "!" must not be so when the rest come
	// to stand. What precedes "," must have been so at an earlier move.
	pieces string
	// last is the last of the side's own moves at which the pieces may come to stand so, and holds for how many they must.
	last, holds int
}

// condition is the parsed pieces of a shape, for one side.
type condition struct {
	// Of each pattern of with, one piece must be there. No piece of without may be.
	with    []board.Pattern
	without board.Pattern
	// bishops says which hands must hold one.
	bishops [2]bool
}

func parseCondition(text string, side board.Color) (c condition) {
	for word := range strings.FieldsSeq(text) {
		switch {
		case word == "B*":
			c.bishops[side] = true
		case word == "b*":
			c.bishops[side.Other()] = true
		case word[0] == '!':
			c.without = append(c.without, parseChoices(word[1:], side)...)
		default:
			c.with = append(c.with, parseChoices(word, side))
		}
	}
	return c
}

func parseChoices(word string, side board.Color) board.Pattern {
	var choices []string
	for choice := range strings.SplitSeq(word, "|") {
		files, ranks := strings.IndexAny(choice, "123456789"), strings.LastIndexAny(choice, "123456789")+1
		for _, file := range choice[files:ranks] {
			for _, rank := range choice[ranks:] {
				choices = append(choices, choice[:files]+string(file)+string(rank))
			}
		}
	}
	pattern, err := board.ParsePattern(strings.Join(choices, " "))
	if err != nil {
		panic(err)
	}
	if side == board.White {
		return pattern.Turned()
	}
	return pattern
}

func hasAny(p *board.Position, choices board.Pattern) bool {
	for _, placed := range choices {
		if p.At(placed.Square) == placed.Piece {
			return true
		}
	}
	return false
}

func (c *condition) holds(p *board.Position) bool {
	for _, choices := range c.with {
		if !hasAny(p, choices) {
			return false
		}
	}
	lacksBishop := func(side board.Color) bool { return c.bishops[side] && p.Hand(side).Count(board.Bishop) == 0 }
	return !lacksBishop(board.Black) && !lacksBishop(board.White)
}

func (c *condition) begins(p *board.Position) bool { return c.holds(p) && !hasAny(p, c.without) }

// matcher is a shape for one side.
type matcher struct {
	shape
	name Name
	// earlier is nil if nothing need come first.
	earlier *condition
	now     condition
}

// matchers has the shapes with the longest spans first.
var matchers = sync.OnceValue(func() (sides [2][]matcher) {
	for side := range board.White + 1 {
		for i, e := range table {
			for _, s := range e.shapes {
				m := matcher{shape: s, name: Name(i)}
				pieces := s.pieces
				if earlier, now, has := strings.Cut(pieces, ","); has {
					m.earlier, pieces = new(parseCondition(earlier, side)), now
				}
				m.now = parseCondition(pieces, side)
				sides[side] = append(sides[side], m)
			}
		}
		slices.SortStableFunc(sides[side], func(a, b matcher) int { return b.last + b.holds - a.last - a.holds })
	}
	return sides
})

// lastMove is the last of a side's moves that any shape looks at.
const lastMove = 42

// firstMatches returns, for each side and name, the ply from which one of its shapes first held long enough, or 0.
func firstMatches(p board.Position, moves []board.Move) (plies [2][]int) {
	type progress struct {
		isPrepared bool
		run        int
	}
	var states [2][]progress
	sides := matchers()
	for side, all := range sides {
		plies[side], states[side] = make([]int, len(table)), make([]progress, len(all))
	}
	for i, move := range moves[:min(len(moves), 2*lastMove)] {
		side, number := p.Turn(), i/2+1
		p.Make(move)
		for j := range sides[side] {
			m, state := &sides[side][j], &states[side][j]
			if number >= m.last+m.holds {
				break
			}
			switch {
			case plies[side][m.name] > 0:
			case m.earlier != nil && !state.isPrepared:
				state.isPrepared = m.earlier.begins(&p)
			case state.run == 0 && m.now.begins(&p), state.run > 0 && m.now.holds(&p):
				state.run++
				if state.run == m.holds {
					plies[side][m.name] = i + 1 - 2*(m.holds-1)
				}
			default:
				state.run = 0
			}
		}
	}
	return plies
}

// sittingKings tells which kings have not moved when the fight begins, which is when a piece other than a pawn or a bishop is first taken.
func sittingKings(p board.Position, moves []board.Move) [2]bool {
	sitting := [2]bool{true, true}
	for _, m := range moves {
		if taken := p.At(m.To()); taken != board.NoPiece && !slices.Contains([]board.Kind{board.Pawn, board.Bishop, board.Bishop.Promoted()}, taken.Kind()) {
			return sitting
		}
		if !m.IsDrop() && p.At(m.From()).Kind() == board.King {
			sitting[p.Turn()] = false
		}
		if sitting == [2]bool{} {
			break
		}
		p.Make(m)
	}
	return [2]bool{}
}
