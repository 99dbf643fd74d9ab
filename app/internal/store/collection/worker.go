package collection

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"tsugiban/app/internal/store"
	"tsugiban/engine"
	"tsugiban/kifio/library"
)

// worker scans whenever it is asked to, or the folders change.
type worker struct {
	data    *store.Data
	library *library.Library
	publish func(Status)
	status  Status
	asked   chan struct{}
	// cancelScan holds the function that ends the scan under way, if there is one.
	cancelScan atomic.Pointer[context.CancelFunc]
}

func newWorker(data *store.Data, publish func(Status)) *worker {
	w := &worker{data: data, library: library.New(data.Folder), publish: publish, asked: make(chan struct{}, 1)}
	w.library.Accuracies = engine.Accuracies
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
	defer func() { w.status.Index.Close() }()
	changes := newChanges()
	defer changes.close()
	for ctx.Err() == nil {
		folders := w.scan(ctx)
		isComplete := changes.watch(folders) && len(w.status.Index.Away) == 0
		changes.wait(ctx, w.asked, !w.status.IsStopped, isComplete)
	}
}

func (w *worker) load(ctx context.Context) {
	x, err := w.library.Load(ctx)
	if err == nil || w.status.Index == nil {
		w.status.Index = x
	}
	w.status.Err = cmp.Or(w.status.Err, err)
	w.publish(w.status)
}

// scan loads the index now and then as it goes, in at most a fifth of the time. It returns the folders to watch.
func (w *worker) scan(ctx context.Context) []string {
	scanning, cancel := context.WithCancel(ctx)
	defer cancel()
	w.cancelScan.Store(&cancel)
	folders, _ := w.library.Folders() // Scan tells of any fault.
	if len(folders)+len(w.status.Index.Folders) == 0 {
		return nil
	}
	var nextLoad time.Time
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
	if w.library.IsCurrent(ctx, w.status.Index) {
		w.publish(w.status)
	} else {
		w.load(ctx)
	}
	return scanned.Folders
}
