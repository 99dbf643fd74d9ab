package app

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// This file saves the user's games in the games folder as they change.

// keepDelay joins the edits of a moment into one write, and keepRetry follows a write that failed.
const keepDelay, keepRetry = 500 * time.Millisecond, 10 * time.Second

var (
	keptType       = kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8}
	errFileChanged = errors.New("another program has changed the file")
)

// keeping is the state of a tab that saves itself.
type keeping struct {
	// cancel is nil unless a write is due.
	cancel func()
	// write is the one under way, or nil.
	write *gameWrite
	// failed is set while the last write has, and toldLoss once the user knows what the file leaves out.
	failed, toldLoss bool
}

// gameWrite is one write of a game. Its outcome is set once ended is closed.
type gameWrite struct {
	record   *record.Record
	revision study.Revision
	folder   string
	origin   study.Origin
	ended    chan struct{}
	lost     []kifio.Note
	err      error
}

// keepsItself reports whether a tab is saved without being asked. That ends
// when another program changes its file, until the user has chosen a version.
func (s *shell) keepsItself(t *tab) bool {
	doc, isRecord := t.doc().(document.Record)
	if !isRecord || s.Data.Err != nil {
		return false
	}
	origin := doc.Origin()
	if t.knownStamp != nil && *t.knownStamp != origin.Stamp {
		return false
	}
	return origin.Keep == study.KeepAlways ||
		library.IsKept(origin.Path, s.Data.GamesFolder) && origin.Type == keptType && len(origin.Skipped) == 0
}

// isUnsaved reports whether a tab has changes that only the user can save.
func (s *shell) isUnsaved(t *tab) bool {
	return t.modified() && (t.keeping.failed || !s.keepsItself(t))
}

func (s *shell) needsKeeping(t *tab) bool {
	return t.modified() && s.keepsItself(t) && slices.Contains(s.tabs, t)
}

// keepGames has every game that has changed written soon, and a new one at once.
func (s *shell) keepGames() {
	for _, t := range s.tabs {
		if t.keeping.cancel != nil || t.keeping.write != nil || !s.needsKeeping(t) {
			continue
		}
		delay := keepDelay
		if t.keeping.failed {
			delay = keepRetry
		} else if t.path() == "" {
			delay = 0
		}
		t.keeping.cancel = background.After(s.Dispatch, delay, func() { s.keep(t, func() {}) })
	}
}

// keep writes a game if it has changed, after any other write, and then goes on whatever the outcome.
func (s *shell) keep(t *tab, then func()) {
	if t.keeping.cancel != nil {
		t.keeping.cancel()
		t.keeping.cancel = nil
	}
	if s.ended || !s.needsKeeping(t) {
		then()
		return
	}
	if earlier := s.lastWrite; isPending(earlier) {
		t.keeping.cancel = func() {} // Whoever waits for this write must still hear of it.
		background.Run(s.Dispatch, func(context.Context) struct{} { return <-earlier }, func(struct{}) { s.keep(t, then) })
		return
	}
	w, done := s.newGameWrite(t), make(chan struct{})
	t.keeping.write, s.lastWrite = w, done
	background.Run(s.Dispatch, func(context.Context) error { return w.run(s.Data.Folder) }, func(error) {
		close(done)
		if !s.ended {
			s.finishKeeping(t, w)
			then()
		}
	})
}

func isPending(write chan struct{}) bool {
	select {
	case <-write:
		return false
	default:
		return write != nil
	}
}

// awaitKeeping is keep for a user who is waiting. A drive that does not answer must not hold the window.
func (s *shell) awaitKeeping(tabs []*tab, then func()) {
	i := slices.IndexFunc(tabs, s.needsKeeping)
	if i < 0 {
		then()
		return
	}
	kept := make(chan struct{})
	s.keep(tabs[i], func() { close(kept) })
	next := func() { s.awaitKeeping(tabs[i+1:], then) }
	window.Await(s.Window, words.Get("file.saving", tabs[i].name()), func(context.Context) struct{} { return <-kept },
		func(struct{}) { next() }, prompt.Choice{Label: words.Get("games.do_not_wait"), Do: next})
}

// newGameWrite takes no Snapshot, which would split the undo of a comment being typed.
func (s *shell) newGameWrite(t *tab) *gameWrite {
	doc := t.doc().(document.Record)
	return &gameWrite{record: doc.Record().Clone(), revision: doc.Revision(), folder: s.Data.GamesFolder, origin: doc.Origin(), ended: make(chan struct{})}
}

// run never replaces a file that the tab has not read or written.
func (w *gameWrite) run(dataFolder string) error {
	defer close(w.ended)
	data, notes, err := kifio.Write(w.record, keptType)
	path := w.origin.Path
	switch {
	case err != nil:
	case path == "":
		path, err = w.newPath(dataFolder)
	case study.StampOf(path) != w.origin.Stamp:
		err = errFileChanged
	}
	if err == nil {
		err = kifio.ReplaceFile(path, data)
	}
	if err == nil {
		w.origin, w.lost = study.Origin{Path: path, Type: keptType, Stamp: study.StampOf(path), Keep: study.KeepAlways}, document.Losses(notes)
		library.New(dataFolder).MarkBehind()
	}
	w.err = err
	return err
}

// newPath makes the folder only in the data folder: one that the user chose may be on a disk that is away.
func (w *gameWrite) newPath(dataFolder string) (string, error) {
	if filepath.Dir(w.folder) == dataFolder {
		if err := os.MkdirAll(w.folder, 0o700); err != nil {
			return "", err
		}
	}
	return kifio.UnusedPath(filepath.Join(w.folder, document.FileStem(study.Origin{}, library.KeptName(w.record))), library.KeptExtension)
}

func (s *shell) finishKeeping(t *tab, w *gameWrite) {
	failedBefore, isNew := t.keeping.failed, t.path() == ""
	t.keeping.write, t.keeping.failed = nil, w.err != nil
	switch {
	case !slices.Contains(s.tabs, t):
	case errors.Is(w.err, errFileChanged):
		s.checkFileOf(t)
	case w.err != nil && !failedBefore:
		s.Notices.Tell(words.Sentences(words.Get("games.cannot_keep", t.screen.Title()), words.Error(w.err)))
	case w.err == nil:
		t.knownStamp = nil
		t.doc().MarkSaved(w.revision, w.origin)
		if len(w.lost) > 0 && !t.keeping.toldLoss {
			t.keeping.toldLoss = true
			s.Notices.Tell(words.Get("games.left_out", t.name(), words.Notes(w.lost)))
		}
		s.restorer.keepNow()
		if isNew || !t.screen.IsWorking() {
			s.Library.FileChanged()
		}
	}
	s.Changed()
}

// keepAtEnd writes the last changes once the window has gone. A game that it cannot write stays modified, and so is recovered.
func (s *shell) keepAtEnd() {
	finish := func(t *tab, w *gameWrite) {
		<-w.ended
		if w.err == nil {
			t.doc().MarkSaved(w.revision, w.origin)
		}
	}
	for _, t := range s.tabs {
		if t.keeping.write != nil {
			finish(t, t.keeping.write)
		}
	}
	for _, t := range s.tabs {
		if s.needsKeeping(t) && !t.discarded {
			w := s.newGameWrite(t)
			_ = w.run(s.Data.Folder)
			finish(t, w)
		}
	}
}

// KeepGame implements screen.Shell. A record that has a file elsewhere stays tied to it, and a copy is kept.
func (s *shell) KeepGame() {
	t := s.current
	doc := t.doc().(document.Record)
	keepHere := func() {
		doc.SetKeep(study.KeepAlways)
		doc.MarkUnsaved()
		s.awaitKeeping([]*tab{t}, func() { s.tellKept(t) })
	}
	if s.keepsItself(t) {
		keepHere()
		return
	}
	game := doc.Record().Clone()
	s.openKeptCopy(game, t, func() {
		if t.path() != "" {
			doc = document.NewRecord(game, study.Origin{Name: cmp.Or(document.GameName(game), document.Stem(t.name()))})
			s.Open(doc, recovery.Tab{Place: t.screen.State().Place, Flipped: t.screen.State().Flipped})
			t = s.current
		}
		keepHere()
	})
}

func (s *shell) tellKept(t *tab) {
	if !t.modified() {
		t.screen.Say(boardpane.Message{Text: words.Get("games.kept", t.name())})
	}
}
