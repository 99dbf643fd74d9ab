package study

import (
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// index finds the nodes of a record that reach a position, by its key.
type index map[uint64][]*record.Node

func isPosition(n *record.Node) bool { return n.Ending() == record.NoEnding && !n.IsFoul() }

// PrepareIndex returns nil if the positions are indexed. Otherwise build indexes
// them on any goroutine, and install puts that in use unless moves have come or gone since.
func (d *Document) PrepareIndex() (build func(context.Context) (install func())) {
	if d.index != nil {
		return nil
	}
	type step struct {
		node *record.Node
		ply  int32
		move board.Move
	}
	var steps []step
	for n := range d.record.All() {
		if isPosition(n) {
			steps = append(steps, step{n, int32(n.Ply()), n.Move()})
		}
	}
	line, changes := []board.Position{*d.record.Start()}, d.treeChanges
	return func(ctx context.Context) func() {
		built := make(index, len(steps))
		for _, s := range steps {
			if ctx.Err() != nil {
				return func() {}
			}
			if s.ply > 0 {
				line = append(line[:s.ply], line[s.ply-1])
				line[s.ply].Make(s.move)
			}
			key := line[s.ply].Key()
			built[key] = append(built[key], s.node)
		}
		return func() {
			if d.treeChanges == changes {
				d.index = built
			}
		}
	}
}

// dropIndex is for a change too large to follow node by node.
func (d *Document) dropIndex() {
	d.index = nil
	d.treeChanges++
}

// updateIndex calls change for each position under a node that has come or gone.
func (d *Document) updateIndex(top *record.Node, change func(same []*record.Node, n *record.Node) []*record.Node) {
	d.treeChanges++
	if d.index == nil {
		return
	}
	for n := range top.Tree() {
		if !isPosition(n) {
			continue
		}
		key := d.indexing.At(n).Key()
		d.index[key] = change(d.index[key], n)
		if len(d.index[key]) == 0 {
			delete(d.index, key)
		}
	}
}

func (d *Document) addToIndex(top *record.Node) {
	d.updateIndex(top, func(same []*record.Node, n *record.Node) []*record.Node { return append(same, n) })
}

func (d *Document) removeFromIndex(top *record.Node) {
	d.updateIndex(top, func(same []*record.Node, n *record.Node) []*record.Node {
		i := slices.Index(same, n)
		return slices.Delete(same, i, i+1)
	})
}

// Transpositions returns the moves of other lines that reach the position at the
// cursor, once the positions are indexed. Going to the first, again and again, visits them in turn.
func (d *Document) Transpositions() []*record.Node {
	same := d.index[d.Position().Key()]
	i := slices.Index(same, d.Node())
	if i < 0 || len(same) == 1 {
		return nil
	}
	return slices.DeleteFunc(slices.Concat(same[i:], same[:i]), d.isOnLine)
}
