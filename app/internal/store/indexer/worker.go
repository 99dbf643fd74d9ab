package indexer

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"tsugiban/app/internal/store"
	"tsugiban/engine/review"
	"tsugiban/engine/review/archive"
	"tsugiban/kifio/library"
)

// worker scans whenever it is asked to, or the folders change.
type worker struct {
	data    *store.Data
	library *library.Library
	archive *archive.Archive
	// loaded is the index before the archive's games are marked in it.
	loaded  *library.Index
	publish func(Status)
	status  Status
	asked   chan struct{}
	changes *changes
	// polling is the time between scans while the system sends events for all folders, and idleScan how long the last scan took that read nothing.
	polling, idleScan time.Duration
	// cancelScan holds the function that ends the scan under way, if there is one.
	cancelScan atomic.Pointer[context.CancelFunc]
}

func newWorker(data *store.Data, reviews *archive.Archive, publish func(Status)) *worker {
	w := &worker{data: data, archive: reviews, library: library.New(data.Folder), publish: publish, asked: make(chan struct{}, 1), polling: 30 * time.Second}
	w.library.Accuracies = review.Accuracies
	w.library.Entering = func(folder string) { w.changes.watch(folder) }
	return w
}

func (w *worker) ask() {
	select {
	case w.asked <- struct{}{}:
	default:
	}
}

func (w *worker) stopScan() {
	if cancel := w.cancelScan.Load(); cancel != nil {
		(*cancel)()
	}
}

func (w *worker) run(ctx context.Context) {
	if w.data.Err != nil {
		w.publish(Status{Index: &library.Index{}, Err: w.data.Err})
		return
	}
	w.load(ctx)
	w.changes = newChanges()
	defer w.changes.close()
	for ctx.Err() == nil {
		w.scan(ctx)
		if !w.status.IsStopped {
			w.changes.wait(ctx, w.asked, w.timeToPoll(w.changes.endScan()))
			continue
		}
		select {
		case <-w.asked:
		case <-ctx.Done():
		}
	}
}

// timeToPoll is shorter where polling is the only way to learn of a change, but lets it take only a fiftieth of the time.
func (w *worker) timeToPoll(isWatched bool) time.Duration {
	const longest = 5 * time.Minute
	least := w.polling
	if !isWatched || len(w.status.Index.Away) > 0 || !w.status.Index.IsWhole() && w.status.Err == nil {
		least /= 10
	}
	return max(least, min(50*w.idleScan, longest))
}

func (w *worker) load(ctx context.Context) {
	x, err := w.library.Load(ctx)
	if err == nil || w.loaded == nil {
		w.loaded = x
	}
	w.status.Err = cmp.Or(w.status.Err, err)
	w.publishWithReviews(ctx)
}

func (w *worker) publishWithReviews(ctx context.Context) {
	w.status.Digests = w.archive.Digests(ctx)
	w.status.Index = w.status.Digests.Mark(w.loaded)
	w.publish(w.status)
}

// scan loads the index now and then as it goes, in at most a fifth of the time.
func (w *worker) scan(ctx context.Context) {
	scanning, cancel := context.WithCancel(ctx)
	defer cancel()
	w.cancelScan.Store(&cancel)
	if folders, err := w.library.Folders(); err == nil && w.status.Err == nil && len(folders)+len(w.status.Index.Folders) == 0 {
		return
	}
	var nextLoad time.Time
	before, started := w.status, time.Now()
	w.status.IsStopped = false
	scanned, err := w.library.Scan(scanning, func(p library.Progress) {
		w.status.IsScanning, w.status.Progress = true, p
		w.publish(w.status)
		if began := time.Now(); began.After(nextLoad) && p.Done > 0 && p.Done < p.Total {
			w.load(ctx)
			nextLoad = time.Now().Add(max(time.Second/2, 4*time.Since(began)))
		}
	})
	w.status.IsScanning, w.status.IsStopped, w.status.Err = false, scanning.Err() != nil, err
	if w.status.IsStopped {
		w.status.Err = nil
	}
	switch {
	case !w.library.IsCurrent(ctx, w.status.Index):
		w.load(ctx)
	case w.archive.Digests(ctx) != w.status.Digests:
		w.publishWithReviews(ctx)
	case scanned.Read > 0 || w.status != before:
		w.publish(w.status)
	default:
		w.idleScan = time.Since(started)
	}
}
