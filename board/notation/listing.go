package notation

import "tsugiban/board"

// Listing names each of a line of legal moves that begins at start. For a
// game, pass its Start and Moves.
func Listing(start *board.Position, moves []board.Move) []Name {
	p, previous := *start, board.NoMove
	names := make([]Name, len(moves))
	for i, m := range moves {
		names[i] = Describe(&p, m, previous)
		p.Make(m)
		previous = m
	}
	return names
}
