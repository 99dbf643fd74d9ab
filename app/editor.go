package app

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen/editor"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// openEditor sets up a position, which then starts a new record.
func (w *window) openEditor(fromCurrent bool) {
	options := editor.Options{FromCurrent: fromCurrent}
	if w.hasBoard() {
		options.Current = w.current.Position()
	}
	if fromCurrent {
		options.Viewer = w.current.Board.Viewer()
	}
	options.OnClosed = func(finished *board.Position) {
		if w.editor = nil; finished != nil {
			doc := study.New(record.New(*finished), study.Origin{Name: words.Get("editor.tab")})
			doc.MarkUnsaved()
			w.add(w.studyTab(doc))
			w.current.Board.SetViewer(options.Viewer)
		}
	}
	w.editor = editor.Open(w.frame.Canvas(), w.dialogs, options)
}

// runInEditor carries out the few commands that make sense while the editor hides the tabs.
func (w *window) runInEditor(c command) {
	if w.dialogs.Current() != nil || c.shortcut == nil {
		return
	}
	switch c.shortcut.ShortcutName() {
	case (&fyne.ShortcutUndo{}).ShortcutName():
		w.editor.Undo()
	case (&fyne.ShortcutRedo{}).ShortcutName():
		w.editor.Redo()
	case control(fyne.KeyW).ShortcutName():
		w.editor.Leave(func() {})
	case control(fyne.KeyQ).ShortcutName():
		w.quit()
	}
}
