package review

import (
	"slices"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/kifio/record"
)

// Game is a line of legal moves in a record. It may be reviewed on another
// goroutine while the record is edited.
type Game struct {
	// nodes and positions have an entry for the start, and one for each move.
	nodes     []*record.Node
	positions []board.Position
	moves     []board.Move
}

// GameTo returns the line from the start of a record to a node, without any foul or ending.
func GameTo(r *record.Record, last *record.Node) *Game {
	for last.Ending() != record.NoEnding || last.IsFoul() {
		last = last.Parent()
	}
	g := &Game{nodes: make([]*record.Node, last.Ply()+1), positions: []board.Position{*r.Start()}}
	for n := last; n != nil; n = n.Parent() {
		g.nodes[n.Ply()] = n
	}
	at := g.positions[0]
	for _, n := range g.nodes[1:] {
		at.Make(n.Move())
		g.positions, g.moves = append(g.positions, at), append(g.moves, n.Move())
	}
	return g
}

// before returns the position in which move ply is made, counting from 1.
func (g *Game) before(ply int) coach.Position {
	p := coach.Position{Position: g.positions[ply-1]}
	if ply > 1 {
		p.Previous = g.moves[ply-2]
	}
	return p
}

// PlayedLine returns a line from the root, unless it turns into a variation that a review
// added. Then it returns the game that goes on there. Fork is the ply of that turn, or else len(line).
func PlayedLine(line []*record.Node) (game []*record.Node, fork int) {
	fork = slices.IndexFunc(line, startsSuggestion)
	if fork < 0 {
		return line, len(line)
	}
	siblings := line[fork].Siblings()
	reviewed := slices.IndexFunc(siblings, func(n *record.Node) bool {
		return !startsSuggestion(n) && len(n.Opinions())+len(FindingsAt(n)) > 0
	})
	return slices.AppendSeq(slices.Clone(line[:fork]), siblings[max(0, reviewed)].Line()), fork
}

// startsSuggestion reports whether a node is the first move of a variation that a review added.
func startsSuggestion(n *record.Node) bool {
	return n.Parent() != nil && n.Index() > 0 && slices.ContainsFunc(FindingsAt(n), func(f Finding) bool { return f.Kind.IsLine() })
}
