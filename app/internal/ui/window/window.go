// Package window holds what the one window offers to every screen and panel:
// dialogs, the way to the UI thread, and the user's data.
package window

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"strings"
	"sync"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/platform"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/indexer"
	"tsugiban/app/internal/store/reviewer"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/textarea"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/versioned"
	"tsugiban/tsume/practice"
)

// Chooser shows the system's file dialog, and returns nothing if the user cancels.
type Chooser func(ctx context.Context, r filedialog.Request, several bool) ([]string, error)

// Window is for the UI thread.
type Window struct {
	Frame    fyne.Window
	Dispatch background.Dispatcher
	Choose   Chooser
	Dialogs  *prompt.Host
	Notices  *NoticeBar
	Data     *store.Data
	Learner  *practice.Learner
	Library  *indexer.Indexer
	Reviewer *reviewer.Reviewer
	Books    *BookCache
	// CopyPicture, if set, puts a PNG on the clipboard. It is slow.
	CopyPicture func([]byte) error
	// ReadClipboard, if set, returns the files or the picture on the clipboard. It is slow.
	ReadClipboard func(context.Context) platform.Copied
	// Speaker, if set, plays samples.
	Speaker func([]byte)
	// ProgressSynced, if set, is called after each SyncProgress.
	ProgressSynced func()
	// Folder is where the last file was opened or saved.
	Folder string
	// Running counts the goroutines that the program waits for before it ends.
	Running sync.WaitGroup

	progress progressSync
}

// New returns a window without content.
func New(frame fyne.Window, dispatch background.Dispatcher, choose Chooser, data *store.Data) *Window {
	w := &Window{Frame: frame, Dispatch: dispatch, Choose: choose, Dialogs: prompt.NewHost(frame.Canvas()), Notices: newNoticeBar(), Data: data, Books: &BookCache{}}
	w.Learner, w.Library = newLearner(data), indexer.New(data, dispatch)
	w.Reviewer, w.Learner.Mistakes = reviewer.New(data, w.Library, dispatch), w.Library.Mistakes
	w.Library.Archive.SetAside = func(files []versioned.Error) {
		aside := make([]store.AsideFile, len(files))
		for i, file := range files {
			aside[i] = store.AsideFile{Path: file.Path, Newer: file.Newer}
		}
		dispatch(func() { w.TellSetAside(aside) })
	}
	if recent := data.Window.Get().Recent; len(recent) > 0 {
		w.Folder = filepath.Dir(string(recent[0]))
	}
	return w
}

// IsBusy reports whether a menu, a dialog or a comment has the user's attention.
func (w *Window) IsBusy() bool {
	_, typing := w.Frame.Canvas().Focused().(*textarea.Area)
	return typing || w.Frame.Canvas().Overlays().Top() != nil
}

// PlaySound plays one of package sound's, unless the user has turned them off.
func (w *Window) PlaySound(samples func() []byte) {
	if w.Speaker != nil && !w.Data.Settings.Get().Mute {
		w.Speaker(samples())
	}
}

// Change edits a file of the data folder at once, and saves it in the background.
func Change[T any](w *Window, file *store.File[T], edit func(*T)) {
	file.Change(edit)
	var aside *store.AsideFile
	w.Running.Add(1)
	background.Run(w.Dispatch, func(context.Context) (err error) {
		defer w.Running.Done()
		aside, err = w.Data.Sync(file)
		return err
	}, func(err error) {
		if aside != nil {
			w.TellSetAside([]store.AsideFile{*aside})
		}
		if errors.Is(err, store.ErrBusy) {
			w.Notices.Tell(words.Sentences(words.Get("data.unsaved"), words.Get("data.busy")))
		} else if err != nil {
			w.Notices.Tell(words.Sentences(words.Get("data.unsaved"), words.Error(err)))
		}
	})
}

// TellSetAside tells of any files that could not be used, in a dialog, which has room for whole paths.
func (w *Window) TellSetAside(files []store.AsideFile) {
	var lines []string
	for _, file := range files {
		if file.Newer {
			lines = append(lines, words.Get("data.aside.newer", file.Path))
		} else {
			lines = append(lines, words.Get("data.aside.damaged", file.Path))
		}
	}
	if len(lines) > 0 {
		w.Dialogs.Tell(words.Get("data.aside"), strings.Join(words.FirstFew(lines), "\n\n"))
	}
}

// PaneSize returns the size that the user has dragged a pane to, or 0.
func (w *Window) PaneSize(name string) float32 {
	return min(max(w.Data.Window.Get().Panes[name], 0), store.LargestSize)
}

// SetPaneSizes remembers the sizes of some panes.
func (w *Window) SetPaneSizes(sizes map[string]float32) {
	Change(w, w.Data.Window, func(stored *store.Window) {
		panes := map[string]float32{}
		maps.Copy(panes, stored.Panes)
		maps.Copy(panes, sizes)
		stored.Panes = panes
	})
}
