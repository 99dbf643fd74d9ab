package openings

import (
	"slices"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/glossary"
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
	before := n.found.All()
	n.line, n.found = slices.Clone(line), opening.Of(doc.Record().Start(), movesOf(line))
	return !slices.Equal(before, n.found.All())
}

func movesOf(line []*record.Node) (moves []board.Move) {
	for _, n := range line {
		if n.Move() != board.NoMove && !n.IsFoul() {
			moves = append(moves, n.Move())
		}
	}
	return moves
}

// explainNames shows the names of the line in view, and then all names.
func (p *Panel) explainNames() {
	found, sides := p.names.found, words.SidesOf(p.host.Doc.Record().IsHandicap())
	section := func(heading string, all []opening.Found) glossary.Section {
		s := glossary.Section{Heading: heading}
		for _, f := range all {
			s.Names = append(s.Names, f.Name)
		}
		return s
	}
	glossary.Browse(p.host.Dialogs, append([]glossary.Section{
		section(words.Get("glossary.this_game"), found.Game), section(sides[board.Black], found.Sides[board.Black]), section(sides[board.White], found.Sides[board.White]),
	}, glossary.Everything()...), nil)
}

// at returns the names that a move of the line completes.
func (n *names) at(node *record.Node) string {
	if node.Ply() >= len(n.line) || n.line[node.Ply()] != node {
		return ""
	}
	// A row has room for one name, and the last is the most particular.
	names := n.found.At(node.Ply())
	return words.Openings(names[max(0, len(names)-1):])
}
