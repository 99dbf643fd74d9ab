// Package indexer keeps the library up to date while the window is open. It knows no widgets.
package indexer

import (
	"context"
	"path/filepath"
	"sync"
	"sync/atomic"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/watch"
	"tsugiban/app/internal/store"
	"tsugiban/engine/review/archive"
	"tsugiban/engine/review/weakness"
	"tsugiban/kifio/library"
)

// Status is the library as it now is.
type Status struct {
	// Index is nil until it is first loaded.
	Index *library.Index
	// Digests are those of the archive, whose games the index has as reviewed.
	Digests *archive.Digests
	// IsScanning is set while files are being read, and IsStopped after the user has ended that.
	IsScanning, IsStopped bool
	Progress              library.Progress
	Err                   error
}

// Indexer is for the UI thread. It touches nothing until it is first watched.
type Indexer struct {
	Status
	// Archive holds the reviews in the data folder. It may be used on any goroutine.
	Archive  *archive.Archive
	data     *store.Data
	dispatch background.Dispatcher
	watchers watch.List[func()]
	worker   *worker
	// latest is the Index, for other goroutines.
	latest atomic.Pointer[library.Index]
	// end stops the worker, and waits for it.
	end func()
}

// New returns the indexer of a data folder.
func New(data *store.Data, dispatch background.Dispatcher) *Indexer {
	return &Indexer{Archive: archive.New(data.Folder), data: data, dispatch: dispatch, end: func() {}}
}

// Watch has changed called after each change of status.
func (x *Indexer) Watch(changed func()) (stop func()) {
	x.start()
	return x.watchers.Add(changed)
}

func (x *Indexer) start() {
	if x.worker != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	x.worker = newWorker(x.data, x.Archive, background.Latest(ctx, x.dispatch, func(s Status) {
		x.Status = s
		x.latest.Store(s.Index)
		watch.Notify(&x.watchers)
	}))
	var running sync.WaitGroup
	running.Go(func() { x.worker.run(ctx) })
	x.end = func() {
		cancel()
		running.Wait()
		x.worker.library.Close()
	}
}

// WhenLoaded calls use with the index, at once if there is one.
func (x *Indexer) WhenLoaded(use func(*library.Index)) {
	if x.Index != nil {
		use(x.Index)
		return
	}
	var stop func()
	stop = x.Watch(func() {
		stop()
		x.WhenLoaded(use)
	})
}

// Mistakes returns the user's, the commonest sort first. It is slow, and may be called on any goroutine.
func (x *Indexer) Mistakes() []weakness.Mistake {
	if x.data.Err != nil {
		return nil
	}
	ctx := context.Background()
	digests, index, user := x.Archive.Digests(ctx), x.latest.Load(), x.data.Settings.Get().PlayerKeys()
	if digests.IsEmpty() {
		return nil
	}
	if index == nil {
		l := library.New(x.data.Folder)
		defer l.Close()
		index, _ = l.Load(ctx) // It is then empty, and the library's page tells why.
	}
	return weakness.Of(index.GamesOf(library.Filter{Players: user}), user, digests.Of).ByFrequency()
}

// RestoreReview writes its kept review into a record that has just been read whole. It is slow, and may be called on any goroutine.
func (x *Indexer) RestoreReview(r document.Reading) {
	if x.data.Err == nil && r.IsOneGame() {
		x.Archive.Restore(r.Record)
	}
}

// Refresh looks for changes on disk, also after Stop.
func (x *Indexer) Refresh() {
	x.start()
	x.worker.ask()
}

// FileChanged looks for changes on disk, unless nothing has asked for the library yet or the user has stopped it.
func (x *Indexer) FileChanged() {
	if x.worker != nil && !x.IsStopped {
		x.worker.ask()
	}
}

// Stop ends a scan, and no other begins until Refresh.
func (x *Indexer) Stop() { x.worker.stopScan() }

// Add puts a folder on the list and scans it. If the list cannot be changed, it calls failed with the reason.
func (x *Indexer) Add(folder string, failed func(error)) {
	x.edit(func(l *library.Library) error { return l.Add(folder) }, onFailure(failed))
}

// Remove is the inverse of Add.
func (x *Indexer) Remove(folder string, failed func(error)) {
	x.edit(func(l *library.Library) error { return l.Remove(folder) }, onFailure(failed))
}

// SetGamesFolder chooses where games are kept from now on, and calls done with the outcome.
func (x *Indexer) SetGamesFolder(folder string, done func(error)) {
	x.edit(func(l *library.Library) error { return l.SetGamesFolder(folder) }, func(err error) {
		if err == nil {
			x.data.GamesFolder = filepath.Clean(folder)
		}
		done(err)
	})
}

func onFailure(failed func(error)) func(error) {
	return func(err error) {
		if err != nil {
			failed(err)
		}
	}
}

func (x *Indexer) edit(change func(*library.Library) error, done func(error)) {
	x.start()
	background.Run(x.dispatch, func(context.Context) error {
		if x.data.Err != nil {
			return x.data.Err
		}
		return change(x.worker.library)
	}, func(err error) {
		done(err)
		x.Stop()
		x.Refresh()
	})
}

// Close waits for the work in the background to end.
func (x *Indexer) Close() { x.end() }
