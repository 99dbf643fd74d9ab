package window

import (
	"context"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/tsume/practice"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// newLearner returns the user of a data folder, whose progress is empty until the first SyncProgress.
func newLearner(data *store.Data) *practice.Learner {
	learner := practice.NewLearner(progress.New(store.ProgressFolder(data.Folder), time.Now), func() (all []*repertoire.Repertoire) {
		for _, r := range data.Openings.Get().Repertoires {
			all = append(all, repertoire.Read(string(r.Path), min(r.Side, board.White)))
		}
		return all
	})
	learner.Language = func() string { return string(words.Current()) }
	return learner
}

// progressSync is the state of saving the progress.
type progressSync struct {
	// latest is closed when the last sync has finished, and nil before the first.
	latest chan struct{}
	// failing keeps one cause of failure from being told after every problem.
	failing bool
}

// HasProgress reports whether SyncProgress has been called, so that there may be something to save.
func (w *Window) HasProgress() bool { return w.progress.latest != nil }

// SyncProgress begins to write what has changed in the progress, and to read what another running copy has
// written. It tells the user of any trouble. Wait blocks until that is done, so the UI thread must not call it.
func (w *Window) SyncProgress() (wait func() error) {
	earlier, finished := w.progress.latest, make(chan struct{})
	w.progress.latest = finished
	err := w.Data.Err
	background.Run(w.Dispatch, func(context.Context) (notices []progress.Notice) {
		defer close(finished)
		if earlier != nil {
			<-earlier
		}
		if err == nil {
			notices, err = w.Learner.Progress.Sync()
		}
		return notices
	}, func(notices []progress.Notice) {
		for _, notice := range notices {
			w.Dialogs.Tell(words.Get("practice.trouble"), words.Get("practice.trouble."+string(notice.Trouble), notice.Path))
		}
		if err != nil && !w.progress.failing {
			w.Dialogs.Tell(words.Get("practice.unsaved"), words.Sentences(words.Error(err), words.Get("practice.unsaved.detail")))
		}
		w.progress.failing = err != nil
		if w.ProgressSynced != nil {
			w.ProgressSynced()
		}
	})
	return func() error {
		<-finished
		return err
	}
}
