package openings

import (
	"slices"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/kifio/record"
)

// namedPlies is more than any name needs.
const namedPlies = 90

// names holds those of the line in view.
type names struct {
	line  []*record.Node
	found opening.Names
}

// follow reports whether any name has changed.
func (n *names) follow(doc *study.Document) (changed bool) {
	line := doc.Line()[:min(len(doc.Line()), namedPlies)]
	if slices.Equal(line, n.line) {
		return false
	}
	before := n.all()
	n.line, n.found = slices.Clone(line), opening.Of(doc.Record().Start(), movesOf(line))
	return !slices.Equal(before, n.all())
}

func movesOf(line []*record.Node) (moves []board.Move) {
	for _, n := range line {
		if n.Move() != board.NoMove && !n.IsFoul() {
			moves = append(moves, n.Move())
		}
	}
	return moves
}

func (n *names) all() []opening.Found {
	return slices.Concat(n.found.Game, n.found.Sides[board.Black], n.found.Sides[board.White])
}

// at returns the names that a move completes, and at the start the game's class.
func (n *names) at(node *record.Node) string {
	var here []opening.Name
	for _, f := range n.all() {
		if f.Ply == node.Ply() && f.Ply < len(n.line) && n.line[f.Ply] == node && (f.Ply > 0 || f.Name.Group() == opening.Class) {
			here = append(here, f.Name)
		}
	}
	return words.Openings(here)
}
