// Package learner ties the window to what is remembered of its user's practice:
// the progress, and the sets of problems to choose from. It knows no widgets.
package learner

import (
	"context"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/progress"
)

// Memory is the user's progress, which is empty until the first Sync.
type Memory struct {
	Progress *progress.Store

	data     *store.Data
	dispatch background.Dispatcher
	tell     func(title, text string)
	// latest is closed when the last Sync has finished, and nil before the first.
	latest chan struct{}
	// failing keeps one cause of failure from being told after every problem.
	failing bool
}

// NewMemory returns the memory in a data folder, which it does not yet touch. It
// shows any trouble with its files through tell, on the UI thread.
func NewMemory(data *store.Data, dispatch background.Dispatcher, tell func(title, text string)) *Memory {
	return &Memory{Progress: progress.New(store.ProgressFolder(data.Folder), time.Now), data: data, dispatch: dispatch, tell: tell}
}

// InUse reports whether Sync has been called, so that there may be something to save.
func (m *Memory) InUse() bool { return m.latest != nil }

// Sync begins to write what has changed, and to read what another running copy
// has. It is for the UI thread, and wait is for any other.
func (m *Memory) Sync() (wait func() error) {
	earlier, finished := m.latest, make(chan struct{})
	m.latest = finished
	err := m.data.Err
	background.Run(m.dispatch, func(context.Context) (notices []progress.Notice) {
		defer close(finished)
		if earlier != nil {
			<-earlier
		}
		if err == nil {
			notices, err = m.Progress.Sync()
		}
		return notices
	}, func(notices []progress.Notice) { m.report(notices, err) })
	return func() error {
		<-finished
		return err
	}
}

func (m *Memory) report(notices []progress.Notice, err error) {
	for _, notice := range notices {
		m.tell(words.Get("practice.trouble"), words.Get("practice.trouble."+string(notice.Trouble), notice.Path))
	}
	if err != nil && !m.failing {
		m.tell(words.Get("practice.unsaved"), words.Sentences(words.Error(err), words.Get("practice.unsaved.detail")))
	}
	m.failing = err != nil
}
