package practice

import (
	"slices"
	"strings"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/tsume"
)

// whyMate explains a mate, a sentence to a line, and marks the king's squares.
func whyMate(p *board.Position) (text string, covers []boardview.Cover) {
	net, separator := tsume.NetAround(p), words.Get("note.separator")
	piece := func(sq board.Square) string {
		return words.Get("practice.net.piece", words.Kind(p.At(sq).Kind()), words.Square(sq))
	}
	lines := []string{words.Get("practice.net.check", piece(net.Checkers[0]))}
	if len(net.Checkers) > 1 {
		lines[0] = words.Get("practice.net.double", piece(net.Checkers[0]), piece(net.Checkers[1]))
	}
	var guards []board.Square
	squares := map[board.Square][]string{}
	for _, n := range net.Neighbours {
		guard := board.NoSquare
		if len(n.Guards) > 0 {
			guard = n.Guards[0]
		}
		covers = append(covers, boardview.Cover{Square: n.Square, By: guard})
		if !n.Own && p.At(n.Square) != board.NoPiece {
			lines = append(lines, words.Get("practice.net.guarded", piece(n.Square), piece(guard)))
			continue
		}
		squares[guard] = append(squares[guard], words.Square(n.Square))
		if len(squares[guard]) == 1 {
			guards = append(guards, guard)
		}
	}
	slices.Sort(guards)
	for _, guard := range guards {
		if list := strings.Join(squares[guard], separator); guard == board.NoSquare {
			lines = append(lines, words.Get("practice.net.own", list))
		} else {
			lines = append(lines, words.Get("practice.net.covered", list, piece(guard)))
		}
	}
	for _, pinned := range net.Pinned {
		lines = append(lines, words.Get("practice.net.pinned", piece(pinned)))
	}
	switch {
	case len(net.Checkers) > 1:
	case net.Blocks:
		lines = append(lines, words.Get("practice.net.futile"))
	case net.Gap:
		lines = append(lines, words.Get("practice.net.no_blocker"))
	default:
		lines = append(lines, words.Get("practice.net.no_gap"))
	}
	return strings.Join(lines, "\n"), covers
}
