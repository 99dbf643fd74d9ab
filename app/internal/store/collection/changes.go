package collection

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"tsugiban/kifio"
)

// changes tells when something in some folders may have changed.
type changes struct {
	// watcher is nil where the system gives none.
	watcher *fsnotify.Watcher
}

func newChanges() changes {
	watcher, _ := fsnotify.NewWatcher()
	return changes{watcher}
}

// watch replaces the folders, and reports whether all could be watched.
func (c changes) watch(folders []string) (isComplete bool) {
	// macOS keeps a descriptor open for each file of a watched folder.
	if c.watcher == nil || runtime.GOOS == "darwin" {
		return false
	}
	const most = 2000
	for _, old := range c.watcher.WatchList() {
		if _, kept := slices.BinarySearch(folders, old); !kept {
			_ = c.watcher.Remove(old)
		}
	}
	isComplete = len(folders) <= most
	for _, folder := range folders[:min(most, len(folders))] {
		err := c.watcher.Add(folder)
		isComplete = isComplete && err == nil
	}
	return isComplete
}

// wait returns when it is asked to or, if it minds the disk, shortly after a change. Where
// a change could go unnoticed, it also returns after a while.
func (c changes) wait(ctx context.Context, asked <-chan struct{}, mindsDisk, isComplete bool) {
	const settling, polling = 700 * time.Millisecond, 30 * time.Second
	var events <-chan fsnotify.Event
	var faults <-chan error
	var due, settled <-chan time.Time
	if mindsDisk && c.watcher != nil {
		events, faults = c.watcher.Events, c.watcher.Errors
	}
	if mindsDisk && !isComplete {
		due = time.After(polling)
	}
	for {
		select {
		case event := <-events:
			// Any other name that comes or goes may be a folder's.
			if isRecord := kifio.IsWalked(event.Name); settled == nil && (isRecord || event.Op != fsnotify.Write && event.Op != fsnotify.Chmod) && !isIndexFile(event.Name) {
				settled = time.After(settling)
			}
			continue
		case <-faults: //nolint:errcheck // Whatever the fault, a change may have been missed.
		case <-due:
		case <-settled:
		case <-asked:
		case <-ctx.Done():
		}
		return
	}
}

// isIndexFile keeps a scan from causing the next, if the data folder is within a watched one.
func isIndexFile(path string) bool { return strings.HasPrefix(filepath.Base(path), "index.db") }

func (c changes) close() {
	if c.watcher != nil {
		_ = c.watcher.Close()
	}
}
