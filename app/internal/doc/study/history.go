package study

import (
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// Revision identifies a state of the record. Undo returns to an earlier one.
type Revision int

// edit is a change with its inverse, and where each leaves the cursor.
type edit struct {
	apply, revert func()
	before, after *record.Node
	revision      Revision
	// size is the record's after the edit, or nil if that was not worked out.
	size *kifio.Size
	// typing is set while more of the same comment may join this edit.
	typing bool
	// comment is what the comment was before the typing began.
	comment string
}

type history struct {
	done, undone []edit
	last, saved  Revision
	// firstSize is the record's size before any edit, or nil.
	firstSize *kifio.Size
}

func (h *history) revision() Revision {
	if len(h.done) == 0 {
		return 0
	}
	return h.done[len(h.done)-1].revision
}

// forgetSizes is for a change that is no edit.
func (h *history) forgetSizes() {
	h.firstSize = nil
	for _, edits := range [][]edit{h.done, h.undone} {
		for i := range edits {
			edits[i].size = nil
		}
	}
}

// seal keeps later typing out of the last edit.
func (h *history) seal() {
	if len(h.done) > 0 {
		h.done[len(h.done)-1].typing = false
	}
}

func (d *Document) perform(e edit) {
	h := &d.history
	h.seal()
	h.last++
	e.before, e.revision = d.Node(), h.last
	h.done, h.undone = append(h.done, e), nil
	d.applyAndShow(e.apply, e.after)
}

func (d *Document) applyAndShow(change func(), cursor *record.Node) {
	change()
	d.place(cursor)
	d.notify()
}

// CanUndo reports whether there is an edit to undo.
func (d *Document) CanUndo() bool { return len(d.history.done) > 0 }

// CanRedo reports whether there is an edit to redo.
func (d *Document) CanRedo() bool { return len(d.history.undone) > 0 }

// Undo takes back the last edit, if any, and shows where it was made.
func (d *Document) Undo() {
	if h := &d.history; d.CanUndo() {
		h.seal()
		e := h.done[len(h.done)-1]
		h.done, h.undone = h.done[:len(h.done)-1], append(h.undone, e)
		d.applyAndShow(e.revert, e.before)
	}
}

// Redo makes the last undone edit again, if any.
func (d *Document) Redo() {
	if h := &d.history; d.CanRedo() {
		e := h.undone[len(h.undone)-1]
		h.done, h.undone = append(h.done, e), h.undone[:len(h.undone)-1]
		d.applyAndShow(e.apply, e.after)
	}
}

// Modified reports whether closing the document would lose work.
func (d *Document) Modified() bool { return d.history.revision() != d.history.saved }

// MarkUnsaved makes the document modified, for a record that no file holds.
func (d *Document) MarkUnsaved() { d.history.saved = -1 }

// Snapshot returns a copy of the record that another goroutine may write out,
// and the cursor's node in it.
func (d *Document) Snapshot() (*record.Record, *record.Node, Revision) {
	d.history.seal()
	clone := d.record.Clone()
	cursor := clone.Root()
	for _, n := range d.line[1 : d.ply+1] {
		cursor = cursor.Children()[n.Index()]
	}
	return clone, cursor, d.history.revision()
}

// MarkSaved tells the document that a snapshot is now in a file. Edits made
// since then remain unsaved.
func (d *Document) MarkSaved(revision Revision, origin Origin) {
	d.history.saved, d.origin = revision, origin
	d.notify()
}

// Revision returns the state that the record is in.
func (d *Document) Revision() Revision { return d.history.revision() }
