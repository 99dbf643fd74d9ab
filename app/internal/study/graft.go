package study

import (
	"slices"
	"strings"

	"tsugiban/kifio/record"
)

// Graft adds all that follows the root of another tree at the cursor, as one
// edit, and returns the number of new moves. That root must stand for the
// cursor's position. Moves that the record has are not doubled, and their
// comments are joined. The cursor goes to the end of the tree's main line.
func (d *Document) Graft(root *record.Node) (moves int) {
	type pair struct{ source, target *record.Node }
	var applies, reverts []func()
	change := func(apply, revert func()) {
		apply()
		applies, reverts = append(applies, apply), append(reverts, revert)
	}
	end, last := root.Last(), d.LastMove()
	for pending := []pair{{root, last}}; len(pending) > 0; {
		p := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; p.source == end {
			last = p.target
		}
		if apply, revert := joinNotes(p.target, p.source); apply != nil {
			change(apply, revert)
		}
		for _, child := range p.source.Children() {
			twin := childLike(p.target, child)
			if twin == nil {
				twin = child.Bare()
				change(d.inserting(p.target, len(p.target.Children()), twin), d.removing(twin))
				if twin.Ending() == record.NoEnding {
					moves++
				}
			}
			pending = append(pending, pair{child, twin})
		}
	}
	if len(applies) == 0 {
		d.GoTo(last)
		return 0
	}
	slices.Reverse(reverts)
	inTurn(reverts)()
	d.perform(edit{apply: inTurn(applies), revert: inTurn(reverts), after: last})
	return moves
}

// joinNotes returns the change that gives target the comment and bookmarks of
// source too, with its inverse; both are nil if it has them already.
func joinNotes(target, source *record.Node) (apply, revert func()) {
	oldComment, oldMarks := target.Comment(), target.Bookmarks()
	comment, marks := oldComment, target.Bookmarks()
	if added := source.Comment(); added != "" && !strings.Contains("\n"+comment+"\n", "\n"+added+"\n") {
		if comment != "" {
			comment += "\n"
		}
		comment += added
	}
	for _, name := range source.Bookmarks() {
		if !slices.Contains(marks, name) {
			marks = append(marks, name)
		}
	}
	if comment == oldComment && len(marks) == len(oldMarks) {
		return nil, nil
	}
	setting := func(comment string, marks []string) func() {
		return func() {
			target.SetComment(comment)
			target.SetBookmarks(marks)
		}
	}
	return setting(comment, marks), setting(oldComment, oldMarks)
}

// Offer appends lines of new nodes after n, each as its last variation. It is
// no edit: the cursor stays, and nothing can undo it.
func (d *Document) Offer(n *record.Node, lines ...[]*record.Node) {
	for _, line := range lines {
		last := n
		for _, next := range line {
			last = last.Append(next)
		}
	}
	d.mendLine(n)
	d.notify()
}
