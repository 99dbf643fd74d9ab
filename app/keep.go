package app

import (
	"crypto/rand"

	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// openTabs returns the tabs that are to come back at the next start.
func (w *window) openTabs() (open []recovery.Open) {
	for _, t := range w.tabs {
		if t.id == "" {
			t.id = rand.Text()
		}
		o := recovery.Open{Tab: recovery.Tab{ID: t.id}}
		switch {
		case t.practice != nil:
			describePractice(t, &o.Tab)
		case t.work == nil || !describeWork(t, &o):
			continue
		}
		if open = append(open, o); t == w.current {
			w.frontID = t.id
		}
	}
	for i := range open {
		open[i].Current = open[i].ID == w.frontID
	}
	return open
}

// describeWork reports whether there is anything to bring back.
func describeWork(t *tab, o *recovery.Open) bool {
	origin := t.work.Origin()
	o.File, o.Revision, o.Modified = recovery.FileOf(origin), t.work.Revision(), t.modified() && !t.discarded
	o.Kind, o.Place = t.work.whereabouts()
	o.Flipped = t.Desk != nil && t.Board.Viewer() == board.White
	// No file holds such a tab as the sample game, though it has nothing to save.
	if o.Modified || origin.Path == "" && origin.Name != "" && !t.discarded {
		o.Capture = t.work.forRecovery
	}
	return o.Capture != nil || origin.Path != ""
}

// keepNow brings the recovery files up to date sooner than they would be.
func (w *window) keepNow() {
	if w.keeper != nil {
		w.keeper.Update()
	}
}

func (w *window) cannotKeep(err error) {
	w.notices.Tell(words.Sentences(words.Get("session.cannot_keep"), words.Error(err)))
}

// leave writes the tabs and the window's size for the next start, and waits for the disk.
func (w *window) leave() error {
	if w.keeper == nil {
		return nil
	}
	for _, t := range w.tabs {
		if t.reviewing() {
			t.study.Review.StopAndWait()
		}
	}
	err := w.keeper.Close()
	w.noteSize()
	_, _ = w.habits.Sync() // Nobody is left to tell, and no work is at stake.
	return err
}
