package study

import (
	"slices"

	"tsugiban/kifio/record"
)

// Node returns the node at the cursor.
func (d *Document) Node() *record.Node { return d.line[d.ply] }

// Line returns the line through the cursor, indexed by ply. It is not to be
// changed, and is good until the next notification.
func (d *Document) Line() []*record.Node { return d.line }

// LastMove returns the node at the cursor, or the one before it at an ending.
func (d *Document) LastMove() *record.Node {
	if d.Node().Ending() != record.NoEnding {
		return d.Node().Parent()
	}
	return d.Node()
}

// GoTo moves the cursor to any node of the record.
func (d *Document) GoTo(n *record.Node) {
	if n != d.Node() {
		d.history.seal()
		d.place(n)
		d.notify()
	}
}

// Step moves the cursor along the line, stopping at either end.
func (d *Document) Step(plies int) { d.GoTo(d.line[min(max(d.ply+plies, 0), len(d.line)-1)]) }

// StepVariation moves the cursor to a later or an earlier alternative.
func (d *Document) StepVariation(places int) {
	siblings := d.Node().Siblings()
	if i := d.Node().Index() + places; i >= 0 && i < len(siblings) {
		d.GoTo(siblings[i])
	}
}

// Alternatives returns the move at the cursor with its variations or, if it has
// none, the next move with its own.
func (d *Document) Alternatives() []*record.Node {
	if siblings := d.Node().Siblings(); len(siblings) > 1 {
		return siblings
	}
	if children := d.Node().Children(); len(children) > 1 {
		return children
	}
	return nil
}

// ReturnToMainLine follows the main line again, from the move where the
// cursor's line left it.
func (d *Document) ReturnToMainLine() {
	if fork := slices.IndexFunc(d.line[:d.ply+1], isVariation); fork >= 0 {
		d.ply = fork
	}
	clear(d.followed)
	d.line = d.line[:d.mainPlies+1]
	d.extendLine()
	d.history.seal()
	d.notify()
}

// OnMainLine reports whether a node is on the main line.
func (d *Document) OnMainLine(n *record.Node) bool {
	for ; !d.isOnLine(n); n = n.Parent() {
		if isVariation(n) {
			return false
		}
	}
	for d.mainPlies < n.Ply() && !isVariation(d.line[d.mainPlies+1]) {
		d.mainPlies++
	}
	return n.Ply() <= d.mainPlies
}

// Holds reports whether a node is still in the record, and has not been deleted.
func (d *Document) Holds(n *record.Node) bool {
	for n.Parent() != nil && slices.Contains(n.Parent().Children(), n) {
		n = n.Parent()
	}
	return n == d.record.Root()
}

func isVariation(n *record.Node) bool { return n.Parent() != nil && n.Parent().Next() != n }

func (d *Document) isOnLine(n *record.Node) bool {
	return n.Ply() < len(d.line) && d.line[n.Ply()] == n
}

// place puts the cursor on n, changing the line only if n is not on it.
func (d *Document) place(n *record.Node) {
	d.ply = n.Ply()
	var branch []*record.Node
	for ; !d.isOnLine(n); n = n.Parent() {
		branch = append(branch, n)
	}
	if len(branch) == 0 {
		return
	}
	d.line, d.mainPlies = d.line[:n.Ply()+1], min(d.mainPlies, n.Ply())
	for _, next := range slices.Backward(branch) {
		d.line = append(d.line, next)
		if len(next.Siblings()) > 1 {
			d.followed[next.Parent()] = next
		}
	}
	d.extendLine()
}

// extendLine continues the line to its end, the way it was last followed.
func (d *Document) extendLine() {
	for n := d.line[len(d.line)-1]; n.Next() != nil; {
		next := n.Next()
		if len(n.Children()) > 1 && slices.Contains(n.Children(), d.followed[n]) {
			next = d.followed[n]
		}
		d.line, n = append(d.line, next), next
	}
}

// updateLine brings the line up to date after the children of n have changed.
func (d *Document) updateLine(n *record.Node) {
	after := n.Ply() + 1
	if after > len(d.line) || d.line[after-1] != n {
		return
	}
	d.mainPlies = min(d.mainPlies, n.Ply())
	if after < len(d.line) && slices.Contains(n.Children(), d.line[after]) {
		d.followed[n] = d.line[after]
		return
	}
	d.line = d.line[:after]
	d.extendLine()
}
