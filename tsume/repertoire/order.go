package repertoire

import (
	"slices"

	"tsugiban/board"
)

// reorderedPlies is how far along a line a move may stand and still be played first: it is the side's fourth from here.
const reorderedPlies = 7

// linesFrom visits each line of up to reorderedPlies from a place, with the place at its end.
func (r *Repertoire) linesFrom(p *place, line []board.Move, visit func(line []board.Move, end *place)) {
	for _, n := range p.next {
		longer, end := append(slices.Clip(line), n.Move()), r.play(p, n)
		visit(longer, end)
		if len(longer) < reorderedPlies {
			r.linesFrom(end, longer, visit)
		}
	}
}

// Transposes reports whether a move is one that the repertoire plays a little later, and playing it first leads to the same position.
func (c *Card) Transposes(m board.Move) (transposes bool) {
	c.Repertoire.linesFrom(c.place, nil, func(line []board.Move, end *place) {
		if last := len(line) - 1; transposes || last == 0 || last%2 == 1 || line[last] != m {
			return
		}
		p := c.place.position
		for i, move := range line {
			if i == 0 {
				move = m
			} else if i%2 == 0 {
				move = line[i-2]
			}
			if !p.IsLegal(move) {
				return
			}
			p.Make(move)
		}
		transposes = p.Key() == end.position.Key()
	})
	return transposes
}

// followOtherOrder takes a game's moves from the card's position. If they begin with another order of the repertoire's, it
// returns how many of them the repertoire has in some order. It returns 0 if the user then goes their own way without a prepared move.
func (c *Card) followOtherOrder(moves []board.Move) int {
	if !c.Transposes(moves[0]) {
		return 0
	}
	ahead := [2]map[board.Move]bool{{}, {}}
	c.Repertoire.linesFrom(c.place, nil, func(line []board.Move, _ *place) { ahead[(len(line)-1)%2][line[len(line)-1]] = true })
	isAnswered := false
	for i, m := range moves {
		isOwn := i%2 == 0
		switch {
		case ahead[i%2][m]:
			isAnswered = isAnswered || isOwn && c.Has(m)
		case isOwn && !isAnswered:
			return 0
		default:
			return i
		}
	}
	return len(moves)
}
