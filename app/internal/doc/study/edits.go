package study

import (
	"slices"

	"tsugiban/app/internal/doc/watch"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

// Play follows the move m if the record has it at the cursor, and else adds it
// as the last variation, with the ending if it ends the game. An illegal move
// gives a *board.RefusedError, and one too many for a file a *kifio.Error.
func (d *Document) Play(m board.Move) error {
	if d.LastMove().IsFoul() {
		return &board.RefusedError{Reason: board.GameOver, Move: m}
	}
	p := d.Position()
	if err := p.Validate(m); err != nil {
		return err
	}
	return d.followOrAdd(record.NewMove(p.Moved(m), m))
}

// PlayText is Play for a move in any notation.
func (d *Document) PlayText(text string) error {
	m, err := notation.Read(d.Position(), text, d.LastMove().Move())
	if err != nil && !d.LastMove().IsFoul() {
		return err
	}
	return d.Play(m)
}

func (d *Document) followOrAdd(n *record.Node) error {
	parent := d.LastMove()
	if known := childLike(parent, n); known != nil {
		d.GoTo(known)
		watch.Notify(&d.playWatchers)
		return nil
	}
	// A node that is taken out still knows the line before it.
	parent.Append(n).Remove()
	if n.Ending() == record.NoEnding {
		d.closeIfOver(n)
	}
	size := d.size()
	for added := range n.Line() {
		size = size.WithNode(added)
	}
	err := d.performWithinLimits(edit{apply: d.inserting(parent, len(parent.Children()), n), revert: d.removing(n), after: n}, size)
	if err == nil {
		watch.Notify(&d.playWatchers)
	}
	return err
}

// childLike returns the first child with the same move or ending as n, or nil.
func childLike(parent, n *record.Node) *record.Node {
	for _, child := range parent.Children() {
		if child.Move() == n.Move() && child.Ending() == n.Ending() && child.IsFoul() == n.IsFoul() {
			return child
		}
	}
	return nil
}

func (d *Document) inserting(parent *record.Node, i int, n *record.Node) func() {
	return func() {
		parent.Insert(i, n)
		d.addToIndex(n)
		d.updateLine(parent)
	}
}

func (d *Document) removing(n *record.Node) func() {
	return func() {
		n.Remove()
		d.removeFromIndex(n)
		d.updateLine(n.Parent())
	}
}

func (d *Document) reordering(n *record.Node, i int) func() {
	return func() {
		n.Remove()
		n.Parent().Insert(i, n)
		d.updateLine(n.Parent())
	}
}

// Delete removes the move at the cursor and all that follows it. The start
// cannot be deleted.
func (d *Document) Delete() {
	if n := d.Node(); n.Parent() != nil {
		d.perform(edit{apply: d.removing(n), revert: d.inserting(n.Parent(), n.Index(), n), after: n.Parent()})
	}
}

// CanReorder reports whether Reorder would change anything.
func (d *Document) CanReorder(places int) bool {
	i := d.Node().Index() + places
	return i >= 0 && i < len(d.Node().Siblings())
}

// Reorder moves the move at the cursor among its alternatives; negative places
// move it up.
func (d *Document) Reorder(places int) {
	if n := d.Node(); d.CanReorder(places) {
		d.perform(edit{apply: d.reordering(n, n.Index()+places), revert: d.reordering(n, n.Index()), after: n})
	}
}

// MakeMainLine makes the line up to the cursor the main line.
func (d *Document) MakeMainLine() {
	var changes record.Changes
	for _, n := range d.line[:d.ply+1] {
		if isVariation(n) {
			changes.Add(d.reordering(n, 0), d.reordering(n, n.Index()))
		}
	}
	if len(changes) > 0 {
		d.perform(edit{apply: changes.Redo, revert: changes.Undo, after: d.Node()})
	}
}

// SetComment replaces the comment at the cursor. Changes that follow each
// other, as in typing, are undone together.
func (d *Document) SetComment(text string) {
	n, h := d.Node(), &d.history
	old := n.Comment()
	if text == old {
		return
	}
	size := d.size().WithComment(old, text)
	if err := d.size().CheckGrowth(size); err != nil {
		d.tellRefusal(err)
		return
	}
	if last := len(h.done) - 1; last >= 0 && h.done[last].typing {
		old, h.done = h.done[last].comment, h.done[:last]
	}
	setting := func(text string) func() { return func() { n.SetComment(text) } }
	if text == old {
		d.applyAndShow(setting(old), n)
		return
	}
	d.perform(edit{apply: setting(text), revert: setting(old), after: n, size: &size, typing: true, comment: old})
}

// SetTime gives the node that has just been played its time, as a part of that edit.
func (d *Document) SetTime(t record.Time) {
	d.Node().SetTime(t)
	d.history.forgetSizes()
	d.notify()
}

// SetBookmarks replaces the bookmarks at the cursor.
func (d *Document) SetBookmarks(names []string) {
	if n, old := d.Node(), d.Node().Bookmarks(); !slices.Equal(names, old) {
		e := edit{apply: func() { n.SetBookmarks(names) }, revert: func() { n.SetBookmarks(old) }, after: n}
		d.tellRefusal(d.performWithinLimits(e, d.size().WithBookmarks(old, names)))
	}
}

// SetHeaders replaces the record's headers.
func (d *Document) SetHeaders(headers []record.Header) {
	if r, old := d.record, d.record.Headers(); !slices.Equal(headers, old) {
		e := edit{apply: func() { r.SetHeaders(headers) }, revert: func() { r.SetHeaders(old) }, after: d.Node()}
		d.tellRefusal(d.performWithinLimits(e, d.size().WithHeaders(old, headers)))
	}
}
