package app

import (
	"cmp"
	"context"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
)

// fileChange is a tab's file, found to differ from when the tab read or wrote it.
type fileChange struct {
	tab *tab
	was study.Origin
	now document.Reading
}

// isCurrent reports whether the change's tab is among some, and has not been saved meanwhile.
func (c fileChange) isCurrent(tabs []*tab) bool {
	return slices.Contains(tabs, c.tab) && c.tab.path() == c.was.Path && c.tab.doc().Origin().Stamp == c.was.Stamp
}

// findChanges returns a function that looks at the tabs' files off the UI thread,
// once a save has ended. It passes over a change that the user knows of.
func (s *shell) findChanges(tabs []*tab, saved <-chan struct{}) func(context.Context) []fileChange {
	var files []fileChange
	var known []study.Stamp
	for _, t := range tabs {
		if t.path() != "" {
			was := t.doc().Origin()
			files, known = append(files, fileChange{tab: t, was: was}), append(known, *cmp.Or(t.knownStamp, &was.Stamp))
		}
	}
	return func(context.Context) (changes []fileChange) {
		if saved != nil {
			<-saved
		}
		for i, c := range files {
			if stamp := study.StampOf(c.was.Path); stamp != c.was.Stamp && stamp != known[i] {
				c.now = document.ReadFile(c.was.Path)
				s.Library.RestoreReview(c.now)
				changes = append(changes, c)
			}
		}
		return changes
	}
}

// checkFile brings the tab in view up to date with its file, unless that would lose work.
func (s *shell) checkFile() { s.checkFileOf(s.current) }

func (s *shell) checkFileOf(t *tab) {
	if t.path() == "" {
		return
	}
	saved := s.lastWrite
	background.Run(s.Dispatch, s.findChanges([]*tab{t}, saved), func(changes []fileChange) {
		for _, c := range changes {
			if c.isCurrent(s.tabs) && s.lastWrite == saved && s.Dialogs.Current() == nil {
				s.followFile(c.tab, c.now)
			}
		}
	})
}

// followFile reloads a tab that has no work of its own. Any other keeps what it
// has, as unsaved, and the user is told.
func (s *shell) followFile(t *tab, now document.Reading) {
	if doc := now.Document(t.path()); doc != nil && !t.modified() && !t.screen.IsWorking() {
		s.reload(t, doc)
		return
	}
	t.knownStamp = &now.Stamp
	t.doc().MarkUnsaved()
	s.Changed()
	if now.Stamp == (study.Stamp{}) {
		s.Notices.Tell(words.Get("disk.removed", t.name()))
	} else {
		s.Notices.Tell(words.Get("disk.changed", t.name()))
	}
}

// openAgain shows the tab of a file that has just been read once more.
func (s *shell) openAgain(t *tab, now document.Reading) {
	changed, doc := now.Stamp != t.doc().Origin().Stamp, now.Document(t.path())
	if changed {
		t.knownStamp = &now.Stamp
	}
	s.show(t)
	switch {
	case !changed:
	case doc == nil:
		// The tab keeps the last whole version, and what is left of the file opens as a copy.
		s.followFile(t, now)
		s.present(now, now.Origin(t.path()), screen.File{})
	case t.modified() || t.screen.IsWorking():
		t.doc().MarkUnsaved()
		s.Changed()
		s.Dialogs.Ask(words.Get("file.changed", t.name()), words.Get("disk.conflict"),
			prompt.Cancel(),
			prompt.Choice{Label: words.Get("disk.reload"), Do: func() { s.reload(t, doc) }},
			prompt.Choice{Label: words.Get("disk.keep")})
	default:
		s.reload(t, doc)
	}
}

// reload gives a tab its file's new content, at the same move and view.
func (s *shell) reload(t *tab, doc document.Document) {
	if !slices.Contains(s.tabs, t) {
		return
	}
	t.screen.Close()
	t.screen, t.knownStamp, t.keeping.failed = s.newScreen(t.screen.State(), doc), nil, false
	if s.current == t {
		s.show(t)
	}
	s.Notices.Tell(words.Get("disk.reloaded", t.name()))
}

// markMissing marks as unsaved each of the tabs whose file is gone or no longer
// readable, since it holds the only copy, and then goes on. A drive that does not
// answer must not keep the window open.
func (s *shell) markMissing(tabs []*tab, then func()) {
	tabs = slices.DeleteFunc(slices.Clone(tabs), func(t *tab) bool { return t.path() == "" || t.modified() })
	if len(tabs) == 0 {
		then()
		return
	}
	window.Await(s.Window, words.Get("disk.slow"), s.findChanges(tabs, s.lastWrite), func(changes []fileChange) {
		for _, c := range changes {
			if c.isCurrent(s.tabs) && c.now.Document(c.was.Path) == nil {
				c.tab.knownStamp = &c.now.Stamp
				c.tab.doc().MarkUnsaved()
			}
		}
		then()
	}, prompt.Choice{Label: words.Get("disk.close_anyway"), Do: then})
}
