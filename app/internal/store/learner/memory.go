// Package learner ties the window to what is remembered of its user: progress,
// settings, and the sets of problems to choose from. It knows no widgets.
package learner

import (
	"errors"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/progress"
)

// Memory is the user's progress and settings. The progress is empty until the first Sync.
type Memory struct {
	Progress *progress.Store
	Settings *store.File[store.Settings]

	dispatch background.Dispatcher
	tell     func(title, text string)
	// homeless is why there is no data folder; nothing is then read or written.
	homeless error
	// latest is closed when the last Sync has finished.
	latest chan struct{}
	// failing keeps one cause of failure from being told after every problem.
	failing bool
}

// NewMemory returns the memory in the user's data folder. It shows any trouble
// with its files through tell, on the UI thread.
func NewMemory(settings *store.File[store.Settings], dispatch background.Dispatcher, tell func(title, text string)) *Memory {
	folder, err := store.Folder()
	m := &Memory{
		Progress: progress.New(store.ProgressFolder(folder), time.Now), Settings: settings,
		dispatch: dispatch, tell: tell, homeless: err, latest: make(chan struct{}),
	}
	close(m.latest)
	return m
}

// Sync begins to write what has changed, and to read what another running copy
// has. It is for the UI thread, and wait is for any other.
func (m *Memory) Sync() (wait func() error) {
	earlier, finished := m.latest, make(chan struct{})
	m.latest = finished
	var err error
	go func() {
		<-earlier
		var notices []progress.Notice
		var settings *store.Notice
		if err = m.homeless; err == nil {
			var progressErr, settingsErr error
			notices, progressErr = m.Progress.Sync()
			settings, settingsErr = m.Settings.Sync()
			err = errors.Join(progressErr, settingsErr)
		}
		close(finished)
		m.dispatch(func() { m.report(notices, settings, err) })
	}()
	return func() error {
		<-finished
		return err
	}
}

func (m *Memory) report(notices []progress.Notice, settings *store.Notice, err error) {
	for _, notice := range notices {
		m.tell(words.Get("practice.trouble"), words.Get("practice.trouble."+string(notice.Trouble), notice.Path))
	}
	TellOfSettings(settings, m.tell)
	if err != nil && !m.failing {
		m.tell(words.Get("practice.unsaved"), words.Sentences(words.Error(err), words.Get("practice.unsaved.detail")))
	}
	m.failing = err != nil
}
