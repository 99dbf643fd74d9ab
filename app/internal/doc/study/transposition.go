package study

import (
	"slices"

	"tsugiban/kifio/record"
)

// positions finds the nodes of a record that reach a position. An edit costs it
// time in proportion to the nodes that come or go.
type positions struct {
	replay *record.Replay
	nodes  map[uint64][]*record.Node
}

func newPositions(r *record.Record) *positions {
	p := &positions{replay: record.NewReplay(r), nodes: map[uint64][]*record.Node{}}
	p.add(r.Root())
	return p
}

func (p *positions) visit(top *record.Node, do func(key uint64, n *record.Node)) {
	for n := range top.Tree() {
		if n.Ending() == record.NoEnding && !n.IsFoul() {
			do(p.replay.At(n).Key(), n)
		}
	}
}

func (p *positions) add(top *record.Node) {
	p.visit(top, func(key uint64, n *record.Node) { p.nodes[key] = append(p.nodes[key], n) })
}

func (p *positions) remove(top *record.Node) {
	p.visit(top, func(key uint64, n *record.Node) {
		i := slices.Index(p.nodes[key], n)
		if p.nodes[key] = slices.Delete(p.nodes[key], i, i+1); len(p.nodes[key]) == 0 {
			delete(p.nodes, key)
		}
	})
}

// Transpositions returns the moves of other lines that reach the position at
// the cursor. Going to the first, again and again, visits them in turn.
func (d *Document) Transpositions() []*record.Node {
	same := d.positions.nodes[d.Position().Key()]
	i := slices.Index(same, d.Node())
	if i < 0 || len(same) == 1 {
		return nil
	}
	return slices.DeleteFunc(slices.Concat(same[i:], same[:i]), d.isOnLine)
}
