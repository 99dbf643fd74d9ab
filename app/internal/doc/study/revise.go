package study

import (
	"slices"

	"tsugiban/kifio/record"
)

// Revise lets write change the record in any way, as one edit, and reports
// whether it did. Write returns functions that undo and redo the change, or nil
// if there was none. A cursor whose line is replaced follows the same moves as
// far as they still go.
func (d *Document) Revise(write func() (undo, redo func())) bool {
	undo, redo := write()
	if undo == nil {
		return false
	}
	cursor := d.record.Root()
	for _, n := range d.line[1 : d.ply+1] {
		if !slices.Contains(cursor.Children(), n) {
			n = childLike(cursor, n)
		}
		if n == nil {
			break
		}
		cursor = n
	}
	undo()
	d.perform(edit{apply: func() { redo(); d.afterRevising() }, revert: func() { undo(); d.afterRevising() }, after: cursor})
	return true
}

// afterRevising brings the line up to date after any change.
func (d *Document) afterRevising() {
	if gone := slices.IndexFunc(d.line[1:], func(n *record.Node) bool { return !slices.Contains(n.Siblings(), n) }); gone >= 0 {
		d.line = d.line[:gone+1]
	}
	d.mainPlies = 0
	d.dropIndex()
	d.extendLine()
}
