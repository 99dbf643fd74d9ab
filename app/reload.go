package app

import (
	"context"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// fileChange is a tab's file, found to differ from when the tab read or wrote it.
type fileChange struct {
	tab *tab
	was study.Origin
	now reading
}

// findChanges returns a function that looks at the tabs' files off the UI thread.
func (w *window) findChanges(tabs []*tab) func(context.Context) []fileChange {
	var files []fileChange
	for _, t := range tabs {
		if t.path() != "" {
			files = append(files, fileChange{tab: t, was: t.work.Origin()})
		}
	}
	saved := w.lastWrite
	return func(context.Context) (changes []fileChange) {
		if saved != nil {
			<-saved
		}
		for _, c := range files {
			if study.StampOf(c.was.Path) != c.was.Stamp {
				c.now = readFile(c.was.Path)
				changes = append(changes, c)
			}
		}
		return changes
	}
}

// stillHolds reports whether the change's tab is open, and has not been saved meanwhile.
func (w *window) stillHolds(c fileChange) bool {
	return slices.Contains(w.tabs, c.tab) && c.tab.path() == c.was.Path && c.tab.work.Origin().Stamp == c.was.Stamp
}

// checkFile brings the tab in view up to date with its file, unless that would lose work.
func (w *window) checkFile() {
	if w.current.path() == "" {
		return
	}
	saved := w.lastWrite
	background.Run(w.dispatch, w.findChanges([]*tab{w.current}), func(changes []fileChange) {
		for _, c := range changes {
			if w.stillHolds(c) && w.lastWrite == saved && w.dialogs.Current() == nil && w.editor == nil {
				w.followFile(c.tab, c.now)
			}
		}
	})
}

// followFile reloads a tab that has no work of its own. Any other keeps what it
// has, as unsaved, and the user is told once.
func (w *window) followFile(t *tab, now reading) {
	doc := now.document(t.path())
	if doc != nil && !t.modified() && !t.reviewing() && !t.engineOpen() {
		w.reload(t, doc)
		return
	}
	if t.toldOf != nil && *t.toldOf == now.stamp {
		return
	}
	t.toldOf = &now.stamp
	t.work.MarkUnsaved()
	w.refresh()
	if now.stamp == (study.Stamp{}) {
		w.notices.Tell(words.Get("disk.removed", t.name()))
	} else {
		w.notices.Tell(words.Get("disk.changed", t.name()))
	}
}

// openAgain shows the tab of a file that has just been read once more.
func (w *window) openAgain(t *tab, now reading) {
	w.show(t)
	if now.stamp == t.work.Origin().Stamp {
		return
	}
	doc := now.document(t.path())
	switch {
	case doc == nil:
		// The tab keeps the last whole version, and what is left of the file opens as a copy.
		w.followFile(t, now)
		w.present(now, now.origin(t.path()))
	case t.modified() || t.reviewing():
		w.dialogs.Ask(words.Get("file.changed", t.name()), words.Get("disk.conflict"),
			prompt.Cancel(),
			prompt.Choice{Label: words.Get("disk.reload"), Do: func() { w.reload(t, doc) }},
			prompt.Choice{Label: words.Get("disk.keep")})
	default:
		w.reload(t, doc)
	}
}

// reload puts the file's new content in place of a tab, at the same move and view.
func (w *window) reload(t *tab, doc document) {
	i := slices.Index(w.tabs, t)
	if i < 0 {
		return
	}
	_, place := t.work.whereabouts()
	fresh := doc.openAt(w, place)
	if t.Desk != nil && fresh.Desk != nil && t.Board.Viewer() == board.White {
		fresh.Board.SetViewer(board.White)
	}
	t.stop()
	fresh.id, w.tabs[i] = t.id, fresh
	if w.current == t {
		w.show(fresh)
	}
	w.notices.Tell(words.Get("disk.reloaded", fresh.name()))
}

// markMissing marks as unsaved each of the tabs whose file is gone or no longer
// readable, since it holds the only copy, and then goes on.
func (w *window) markMissing(tabs []*tab, then func()) {
	tabs = slices.DeleteFunc(slices.Clone(tabs), func(t *tab) bool { return t.path() == "" || t.modified() })
	if len(tabs) == 0 {
		then()
		return
	}
	var dialog *prompt.Dialog
	cancel := background.Run(w.dispatch, w.findChanges(tabs), func(changes []fileChange) {
		w.dialogs.Dismiss(dialog)
		dialog = nil
		for _, c := range changes {
			if w.stillHolds(c) && c.now.document(c.was.Path) == nil {
				c.tab.toldOf = &c.now.stamp
				c.tab.work.MarkUnsaved()
			}
		}
		then()
	})
	// A drive that does not answer must not keep the window open.
	dialog = &prompt.Dialog{Title: words.Get("disk.slow"), Content: prompt.Text(words.Get("disk.slow.detail")), Choices: []prompt.Choice{
		{Label: words.Get("button.cancel"), Do: cancel},
		{Label: words.Get("disk.close_anyway"), Do: func() { cancel(); then() }},
	}}
	whenSlow(w, func() {
		if dialog != nil {
			w.dialogs.Show(dialog)
		}
	})
}
