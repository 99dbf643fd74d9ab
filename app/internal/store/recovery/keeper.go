package recovery

import (
	"context"
	"reflect"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
)

// interval is how often the tabs are looked at. Edits do not put that off.
const interval = time.Second

// Encoder returns a document's content, as JSON, on any goroutine.
type Encoder func() ([]byte, error)

// Open is a tab as it is now.
type Open struct {
	Tab
	Revision study.Revision
	// Capture copies the content. It is nil if the tab needs no recovery file.
	Capture func() Encoder
}

// state tells one content of a recovery file from another.
type state struct {
	revision study.Revision
	file     File
	modified bool
}

// Keeper keeps a store up to date with a window's tabs. It is for the UI thread.
type Keeper struct {
	store    *Store
	dispatch background.Dispatcher
	tabs     func() []Open
	failed   func(error)

	// drafts holds each recovery file that may exist; it is nil where the content is unknown.
	drafts map[string]*state
	listed []Tab
	// resumed is set once the window shows the earlier tabs, whose list may then be replaced.
	resumed bool
	// writing is closed when the last change has been applied, and nil once that is known.
	writing        chan struct{}
	last           change
	again          bool
	failing, ended bool
	stop           func()
	// waiting holds the channels of Sync that the next write answers.
	waiting []chan<- error
}

// Keep starts to keep the tabs. Failed is called when writing begins to fail,
// and not again until it has worked.
func Keep(store *Store, dispatch background.Dispatcher, tabs func() []Open, failed func(error)) *Keeper {
	k := &Keeper{store: store, dispatch: dispatch, tabs: tabs, failed: failed, drafts: map[string]*state{}}
	k.stop = background.Every(dispatch, interval, k.Update)
	return k
}

// Resume tells that the adopted tabs are open, and which have recovery files.
func (k *Keeper) Resume(recovered []string) {
	for _, id := range recovered {
		k.drafts[id] = nil
	}
	k.resumed = true
}

// Update begins to write what has changed, without waiting for the next look.
func (k *Keeper) Update() {
	k.again = k.writing != nil
	if k.again || k.ended {
		return
	}
	c, waiting := k.changes(), k.waiting
	k.waiting = nil
	answer := func(err error) {
		for _, outcome := range waiting {
			outcome <- err
		}
	}
	if len(c.drafts)+len(c.obsolete) == 0 && c.tabs == nil {
		answer(nil)
		return
	}
	written := make(chan struct{})
	k.writing, k.last = written, c
	background.Run(k.dispatch, func(context.Context) error {
		defer close(written)
		return k.store.apply(c)
	}, func(err error) {
		answer(err)
		if k.ended {
			return
		}
		k.writing, k.last = nil, (change{})
		if err != nil {
			k.markUnwritten(c)
			if !k.failing {
				k.failed(err)
			}
		}
		k.failing = err != nil
		if k.again {
			k.Update()
		}
	})
}

// Sync is Update with a channel that tells whether the store then has the tabs as they are now.
func (k *Keeper) Sync() <-chan error {
	outcome := make(chan error, 1)
	k.waiting = append(k.waiting, outcome)
	k.Update()
	return outcome
}

// changes returns what the store lacks, and takes it as written.
func (k *Keeper) changes() (c change) {
	tabs, drafts := []Tab{}, map[string]*state{}
	for _, open := range k.tabs() {
		tabs = append(tabs, open.Tab)
		if open.Capture == nil {
			continue
		}
		drafts[open.ID] = (&state{open.Revision, open.File, open.Modified})
		if !reflect.DeepEqual(drafts[open.ID], k.drafts[open.ID]) {
			c.drafts = append(c.drafts, pending{open.Tab, open.Capture()})
		}
	}
	for id := range k.drafts {
		if drafts[id] == nil {
			c.obsolete = append(c.obsolete, id)
		}
	}
	k.drafts = drafts
	if k.resumed && !reflect.DeepEqual(tabs, k.listed) {
		k.listed, c.tabs = tabs, tabs
	}
	return c
}

// markUnwritten takes back that a change was written, so that it is tried again.
func (k *Keeper) markUnwritten(c change) {
	for _, p := range c.drafts {
		k.drafts[p.tab.ID] = nil
	}
	for _, id := range c.obsolete {
		k.drafts[id] = nil
	}
	k.listed = nil
}

// Close writes the last changes, waiting for the disk, and leaves the store to
// the next start.
func (k *Keeper) Close() error {
	if k.ended {
		return nil
	}
	k.ended = true
	k.stop()
	defer k.store.release()
	if k.writing != nil {
		<-k.writing
		k.markUnwritten(k.last) // Its outcome will never be dispatched.
	}
	return k.store.apply(k.changes())
}
