package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/words"
)

// restorer brings back the tabs of earlier runs, and keeps the present ones for the next.
type restorer struct {
	shell *shell
	// keeper is nil until start, and without a data folder.
	keeper *recovery.Keeper
	// frontID is the tab last in view of those that come back, which a blank one does not.
	frontID string
	// restoring is set until the earlier tabs are back; files to open wait meanwhile.
	restoring    bool
	waitingPaths []string
}

// earlierRun is what earlier runs left, with the tabs' files read.
type earlierRun struct {
	recovery.Earlier[document.Document]
	// gone names the tabs that cannot be opened as they were, suspect those left out after
	// a crash, and changed the files that are no longer what recovered work began from.
	gone, suspect, changed []string
	// stamps holds the present state of each changed file, by the id of its tab.
	stamps map[string]*study.Stamp
}

// start brings back the earlier tabs in the background, and opens paths after them.
// Crashed tells whether the last run did.
func (r *restorer) start(paths []string, crashed bool) {
	s := r.shell
	cannotKeep := func(err error) { s.Notices.Tell(words.Sentences(words.Get("recovery.cannot_keep"), words.Error(err))) }
	if s.Data.Err != nil {
		cannotKeep(s.Data.Err)
		s.OpenFiles(paths)
		return
	}
	files := recovery.NewStore(s.Data.Folder)
	r.keeper, r.restoring = recovery.Keep(files, s.Dispatch, r.openTabs, cannotKeep), true
	s.OpenFiles(paths)
	var settled func()
	background.Run(s.Dispatch, func(context.Context) (l earlierRun) {
		var crashes int
		crashes, settled = recovery.CountEarlyCrashes(s.Data.Folder, crashed)
		l.Earlier, l.stamps = recovery.Adopt(files, document.Recover), map[string]*study.Stamp{}
		for _, t := range l.AvoidCrash(files, crashes) {
			l.suspect = append(l.suspect, nameOf(t))
		}
		l.readFiles(s.Library.RestoreReview)
		return l
	}, func(l earlierRun) {
		const settlingTime = 30 * time.Second
		r.reopen(l)
		background.After(s.Dispatch, settlingTime, func() { go settled() })
	})
}

// nameOf names a tab that has no screen.
func nameOf(t recovery.Tab) string {
	key := map[recovery.Kind]string{recovery.Practice: "tab.starter", recovery.Editor: "tab.editor", recovery.Library: "library.title"}[t.Kind]
	if t.Kind == recovery.Variant && t.Page != "" {
		key = "tab.lessons"
	}
	return cmp.Or(document.Name(t.File.Origin()), words.Get(cmp.Or(key, "tab.untitled")))
}

// readFiles looks at every tab's file at once, and gives up on a drive that does not answer.
func (l *earlierRun) readFiles(restoreReview func(document.Reading)) {
	const patience = 15 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	results := make([]chan document.Reading, len(l.Tabs))
	for i, t := range l.Tabs {
		results[i] = make(chan document.Reading, 1)
		go func() {
			r := readAgain(t)
			restoreReview(r)
			results[i] <- r
		}()
	}
	for i := range l.Tabs {
		t, r := &l.Tabs[i], document.Reading{}
		select {
		case r = <-results[i]:
		case <-ctx.Done():
			if len(results[i]) > 0 {
				r = <-results[i]
			}
		}
		switch path := string(t.File.Path); {
		case path == "":
		case t.Recovered && r.Stamp != t.File.Stamp:
			l.changed, l.stamps[t.ID] = append(l.changed, filepath.Base(path)), &r.Stamp
		case t.Recovered:
		default:
			t.Content = r.Document(path)
		}
	}
}

func readAgain(t recovery.Found[document.Document]) document.Reading {
	if t.Recovered || t.File.Path == "" {
		return document.Reading{Stamp: study.StampOf(string(t.File.Path))}
	}
	return document.ReadFile(string(t.File.Path))
}

// reopen adds the earlier tabs. It brings the last active one to the front,
// unless the user has already begun something else.
func (r *restorer) reopen(l earlierRun) {
	s := r.shell
	var front *tab
	var drafts, recovered []string
	wasBlank, wasHome := s.current.isBlank(), len(s.history) == 1
	for _, found := range l.Tabs {
		t := &tab{screen: s.newScreen(found.Tab, found.Content), id: found.ID, knownStamp: l.stamps[found.ID]}
		if t.screen == nil {
			if !r.hasTheOnly(found.Kind) {
				l.gone = append(l.gone, nameOf(found.Tab))
			}
			continue
		}
		if wasBlank && front == nil {
			s.drop(s.current)
		}
		s.add(t)
		if front == nil || found.Current {
			front = t
		}
		if found.Recovered {
			drafts = append(drafts, t.id)
		}
		if s.isUnsaved(t) {
			recovered = append(recovered, t.name())
		}
	}
	// Someone who quit at Home comes back there, unless there is unsaved work to see.
	hadFront := slices.ContainsFunc(l.Tabs, func(found recovery.Found[document.Document]) bool { return found.Current })
	if s.current == nil || wasHome && front != nil && (hadFront || len(recovered) > 0) {
		s.show(front)
	}
	s.Changed()
	r.keeper.Resume(drafts)
	r.report(l, recovered)
	paths := r.waitingPaths
	r.restoring, r.waitingPaths = false, nil
	// Started again by the same command after a crash, the work stays in front.
	if len(recovered) > 0 && slices.Contains(paths, front.path()) {
		paths = append(paths, front.path())
	}
	s.OpenFiles(paths)
}

// hasTheOnly reports whether a kind of which there is one tab at most is open already.
func (r *restorer) hasTheOnly(kind recovery.Kind) bool {
	return (kind == recovery.Practice || kind == recovery.Library) &&
		slices.ContainsFunc(r.shell.history, func(t *tab) bool { return t.screen.State().Kind == kind })
}

func (r *restorer) report(l earlierRun, recovered []string) {
	tell := func(key string, names []string) {
		if len(names) > 0 {
			r.shell.Notices.Tell(words.Get(key, strings.Join(words.FirstFew(names), words.Get("note.separator"))))
		}
	}
	tell("recovery.recovered", recovered)
	tell("recovery.changed", l.changed)
	tell("recovery.gone", l.gone)
	tell("recovery.suspect", l.suspect)
	if l.Err != nil {
		r.shell.Notices.Tell(words.Sentences(words.Get("recovery.unread"), words.Error(l.Err)))
	}
	r.shell.TellSetAside(l.Aside)
}

// openTabs returns the tabs that are to come back at the next start.
func (r *restorer) openTabs() (open []recovery.Open) {
	if !r.restoring && r.shell.current == r.shell.places[screen.Home] {
		r.frontID = ""
	}
	for _, t := range r.shell.placesAndTabs() {
		o, comesBack := t.stored()
		if !comesBack {
			continue
		}
		if t.id == "" {
			t.id = rand.Text()
		}
		if t == r.shell.current {
			r.frontID = t.id
		}
		o.ID = t.id
		open = append(open, o)
	}
	for i := range open {
		open[i].Current = open[i].ID == r.frontID
	}
	return open
}

// stored returns the tab as it is kept, and whether there is anything to bring back.
func (t *tab) stored() (o recovery.Open, comesBack bool) {
	o.Tab = t.screen.State()
	doc := t.doc()
	if doc == nil {
		return o, o.Kind != ""
	}
	origin := doc.Origin()
	o.File, o.Revision, o.Modified = recovery.FileOf(origin), doc.Revision(), t.modified() && !t.discarded
	// No file holds such a tab as the sample game, though it has nothing to save.
	if o.Modified || origin.Path == "" && origin.Name != "" && !t.discarded {
		o.Capture = doc.ForRecovery
	}
	return o, o.Capture != nil || origin.Path != ""
}

// keepNow brings the recovery files up to date sooner than they would be.
func (r *restorer) keepNow() {
	if r.keeper != nil {
		r.keeper.Update()
	}
}

// close writes the tabs for the next start, and waits for the disk.
func (r *restorer) close() error {
	if r.keeper == nil {
		return nil
	}
	return r.keeper.Close()
}
