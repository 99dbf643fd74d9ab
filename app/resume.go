package app

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// legacy is what earlier runs left, with the tabs' files read.
type legacy struct {
	recovery.Legacy[document]
	// gone names the files that cannot be opened as they were, and changed those
	// that are no longer what recovered work began from.
	gone, changed []string
	// stamps holds the present state of each changed file, by the id of its tab.
	stamps map[string]*study.Stamp
}

// resume brings back the earlier tabs in the background, opens paths after
// them, and from now on keeps the tabs for the next start.
func (w *window) resume(paths []string) {
	w.notedSize = w.usualSize()
	w.frame.Resize(w.notedSize)
	folder, err := store.Folder()
	if err != nil {
		w.cannotKeep(err)
		w.open(paths)
		return
	}
	store := recovery.NewStore(folder)
	w.keeper, w.resuming = recovery.Keep(store, w.dispatch, w.openTabs, w.cannotKeep), true
	w.open(paths)
	background.Run(w.dispatch, func(context.Context) legacy {
		l := legacy{Legacy: recovery.Adopt(store, recoverDocument), stamps: map[string]*study.Stamp{}}
		l.readFiles()
		return l
	}, w.reopen)
}

// readFiles looks at every tab's file at once, and gives up on a drive that does not answer.
func (l *legacy) readFiles() {
	const patience = 15 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	results := make([]chan reading, len(l.Tabs))
	for i, t := range l.Tabs {
		results[i] = make(chan reading, 1)
		go func() { results[i] <- readAgain(t) }()
	}
	for i := range l.Tabs {
		t, r := &l.Tabs[i], reading{}
		select {
		case r = <-results[i]:
		case <-ctx.Done():
			if len(results[i]) > 0 {
				r = <-results[i]
			}
		}
		switch path := string(t.File.Path); {
		case path == "":
		case t.Recovered && r.stamp != t.File.Stamp:
			l.changed, l.stamps[t.ID] = append(l.changed, filepath.Base(path)), &r.stamp
		case t.Recovered:
		default:
			if t.Content = r.document(path); t.Content == nil {
				l.gone = append(l.gone, filepath.Base(path))
			}
		}
	}
}

func readAgain(t recovery.Found[document]) reading {
	if t.Recovered || t.File.Path == "" {
		return reading{stamp: study.StampOf(string(t.File.Path))}
	}
	return readFile(string(t.File.Path))
}

// reopen adds the earlier tabs. It brings the last active one to the front,
// unless the user has already begun something else.
func (w *window) reopen(l legacy) {
	var front *tab
	var drafts, recovered []string
	first := len(w.tabs)
	for _, found := range l.Tabs {
		t := w.tabFrom(found)
		if t == nil {
			continue
		}
		t.id, t.toldOf = found.ID, l.stamps[found.ID]
		t.number(w.tabs[first:])
		if w.tabs = append(w.tabs, t); front == nil || found.Current {
			front = t
		}
		if found.Recovered {
			drafts = append(drafts, t.id)
		}
		if t.modified() {
			recovered = append(recovered, t.name())
		}
	}
	if front != nil && w.dropBlank() {
		w.show(front)
	}
	w.refresh()
	w.keeper.Resume(drafts)
	w.tellOfLegacy(l, recovered)

	paths := w.waitingPaths
	w.resuming, w.waitingPaths = false, nil
	// Started again by the same command after a crash, the work stays in front.
	if front != nil && len(recovered) > 0 && slices.Contains(paths, front.path()) {
		paths = append(paths, front.path())
	}
	w.open(paths)
}

// tabFrom returns nil for a tab that cannot come back.
func (w *window) tabFrom(found recovery.Found[document]) *tab {
	if found.Kind == recovery.Practice {
		return w.resumePractice(found.Tab)
	}
	if found.Content == nil {
		return nil
	}
	t := found.Content.openAt(w, found.Place)
	if found.Flipped && t.Desk != nil {
		t.Board.SetViewer(board.White)
	}
	return t
}

func (w *window) tellOfLegacy(l legacy, recovered []string) {
	tell := func(key string, names []string) {
		const most = 4
		if len(names) > most {
			names = append(names[:most:most], words.Get("session.more", len(names)-most))
		}
		if len(names) > 0 {
			w.notices.Tell(words.Get(key, strings.Join(names, words.Get("note.separator"))))
		}
	}
	tell("session.recovered", recovered)
	tell("session.changed", l.changed)
	tell("session.gone", l.gone)
	if l.Err != nil {
		w.notices.Tell(words.Sentences(words.Get("session.unread"), words.Error(l.Err)))
	}
	if len(l.Aside) > 0 {
		w.tellAllAside(l.Aside)
	}
}

// tellAside tells of a file that was set aside, if there is one.
func (w *window) tellAside(aside *store.Notice) {
	if aside != nil {
		w.tellAllAside([]store.Notice{*aside})
	}
}

// tellAllAside uses a dialog, which has room for whole paths.
func (w *window) tellAllAside(files []store.Notice) {
	const most = 4
	var lines []string
	for _, file := range files[:min(len(files), most)] {
		if file.Newer {
			lines = append(lines, words.Get("session.aside.newer", file.Path))
		} else {
			lines = append(lines, words.Get("session.aside.damaged", file.Path))
		}
	}
	if len(files) > most {
		lines = append(lines, words.Get("session.more", len(files)-most))
	}
	w.dialogs.Tell(words.Get("session.aside"), strings.Join(lines, "\n\n"))
}
