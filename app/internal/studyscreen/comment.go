package studyscreen

import (
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/look"
	"tsugiban/app/internal/study"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// commentField edits the comment at the cursor. Each keystroke goes to the
// document at once, so nothing typed is ever pending.
type commentField struct {
	doc   *study.Document
	entry *look.Entry
	node  *record.Node
	// syncing is set while the field and the document are being made to agree.
	syncing bool
	typed   bool
}

func newCommentField(doc *study.Document) *commentField {
	f := &commentField{doc: doc, entry: look.NewEntry(words.Get("study.comment_hint"))}
	f.entry.MultiLine, f.entry.Wrapping = true, fyne.TextWrapWord
	f.entry.OnChanged = func(text string) {
		f.sync(func() { doc.SetComment(text) })
		f.entry.Wrapping, f.typed = wrappingFor(text), true
	}
	return f
}

func (f *commentField) sync(change func()) {
	if !f.syncing {
		f.syncing = true
		change()
		f.syncing = false
	}
}

// wrappingFor breaks Japanese anywhere, since the toolkit would rather go back
// to any earlier space.
func wrappingFor(text string) fyne.TextWrap {
	japanese := 0
	for _, r := range text {
		if look.IsJapanese(r) {
			japanese++
		}
	}
	if japanese > 3*strings.Count(text, " ") {
		return fyne.TextWrapBreak
	}
	return fyne.TextWrapWord
}

func (f *commentField) update() {
	n := f.doc.Node()
	// Setting the text also clears the field's own undo, which belongs to one node.
	if n.Comment() != f.entry.Text || n != f.node && f.typed {
		f.sync(func() {
			f.entry.Wrapping, f.entry.CursorRow, f.entry.CursorColumn = wrappingFor(n.Comment()), 0, 0
			f.entry.SetText(n.Comment())
			f.typed = false
		})
	}
	f.node = n
}

// focus puts the caret at the end of the comment.
func (f *commentField) focus() {
	look.Focus(f.entry)
	f.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
}
