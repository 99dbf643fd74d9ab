// Package indexer keeps the library up to date while the window is open. It knows no widgets.
package indexer

import (
	"context"
	"sync"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/watch"
	"tsugiban/app/internal/store"
	"tsugiban/kifio/library"
)

// Status is the library as it now is.
type Status struct {
	// Index is nil until it is first loaded.
	Index *library.Index
	// IsScanning is set while files are being read, and IsStopped after the user has ended that.
	IsScanning, IsStopped bool
	Progress              library.Progress
	Err                   error
}

// Indexer is for the UI thread. It touches nothing until it is first watched.
type Indexer struct {
	Status
	data     *store.Data
	dispatch background.Dispatcher
	watchers watch.List[func()]
	worker   *worker
	// end stops the worker, and waits for it.
	end func()
}

// New returns the collection of a data folder.
func New(data *store.Data, dispatch background.Dispatcher) *Indexer {
	return &Indexer{data: data, dispatch: dispatch, end: func() {}}
}

// Watch has changed called after each change of status.
func (c *Indexer) Watch(changed func()) (stop func()) {
	c.start()
	return c.watchers.Add(changed)
}

func (c *Indexer) start() {
	if c.worker != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	c.worker = newWorker(c.data, background.Latest(ctx, c.dispatch, func(s Status) {
		c.Status = s
		watch.Notify(&c.watchers)
	}))
	var running sync.WaitGroup
	running.Go(func() { c.worker.run(ctx) })
	c.end = func() {
		cancel()
		running.Wait()
		c.worker.library.Close()
	}
}

// WhenLoaded calls use with the index, at once if there is one.
func (c *Indexer) WhenLoaded(use func(*library.Index)) {
	if c.Index != nil {
		use(c.Index)
		return
	}
	var stop func()
	stop = c.Watch(func() {
		stop()
		c.WhenLoaded(use)
	})
}

// Refresh looks for changes on disk, also after Stop.
func (c *Indexer) Refresh() {
	c.start()
	c.worker.ask()
}

// Stop ends a scan, and no other begins until Refresh.
func (c *Indexer) Stop() { c.worker.stopScan() }

// Add puts a folder on the list. Failed gets any error.
func (c *Indexer) Add(folder string, failed func(error)) {
	c.edit((*library.Library).Add, folder, failed)
}

// Remove is the inverse of Add.
func (c *Indexer) Remove(folder string, failed func(error)) {
	c.edit((*library.Library).Remove, folder, failed)
}

func (c *Indexer) edit(change func(*library.Library, ...string) error, folder string, failed func(error)) {
	c.start()
	background.Run(c.dispatch, func(context.Context) error {
		if c.data.Err != nil {
			return c.data.Err
		}
		return change(c.worker.library, folder)
	}, func(err error) {
		if err != nil {
			failed(err)
		}
		c.Stop()
		c.Refresh()
	})
}

// Close waits for the work in the background to end.
func (c *Indexer) Close() { c.end() }
