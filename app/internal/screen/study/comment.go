package study

import (
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/textarea"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// commentField edits the prose of the comment at the cursor, and keeps its
// machine lines. Each keystroke goes to the document at once, so nothing typed
// is ever pending.
type commentField struct {
	*textarea.Area
	doc *study.Document
	// node and stored are the node in the field, and its comment as the field last knew it.
	node   *record.Node
	stored string
	// found and foundParts are that comment before the typing began.
	found      string
	foundParts record.Annotation
}

func newCommentField(doc *study.Document) *commentField {
	f := &commentField{doc: doc, Area: textarea.New(words.Get("study.comment_hint"))}
	f.OnChanged = func(prose string) {
		parts := f.foundParts
		f.stored = f.found
		if prose != parts.Prose {
			parts.Prose = prose
			f.stored = parts.Comment()
		}
		doc.SetComment(f.stored)
	}
	return f
}

func (f *commentField) update() {
	n := f.doc.Node()
	if n == f.node && n.Comment() == f.stored {
		return
	}
	f.found, f.stored, f.foundParts = n.Comment(), n.Comment(), n.Annotation()
	if n != f.node || f.foundParts.Prose != f.Text() {
		f.SetText(f.foundParts.Prose)
	}
	f.node = n
}
