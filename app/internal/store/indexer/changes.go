package indexer

import (
	"context"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"tsugiban/kifio"
)

// changes tells when something in the folders of the last scan may have changed. The system's
// events only make that sooner: no system sends them for what others do in a network folder.
type changes struct {
	// watcher is nil where there are no events.
	watcher  *fsnotify.Watcher
	draining sync.WaitGroup
	// changed holds a value once there has been an event.
	changed chan struct{}
	// entered holds the folders of the scan under way, and missed is set if one of them has no watch.
	entered map[string]bool
	missed  bool
}

// hasEvents is false where a watch costs too much. macOS holds a descriptor for each file in a watched folder.
// Windows holds the folder open, and then no folder above it can be renamed or replaced, nor its disk ejected.
const hasEvents = runtime.GOOS != "darwin" && runtime.GOOS != "windows"

func newChanges() *changes {
	c := &changes{changed: make(chan struct{}, 1), entered: map[string]bool{}}
	if hasEvents {
		c.watcher, _ = fsnotify.NewWatcher() // Without one, polling finds every change.
	}
	if c.watcher != nil {
		c.draining.Go(c.drain)
	}
	return c
}

// drain takes events until the watcher is closed. The watcher's methods can block while one is not taken.
func (c *changes) drain() {
	for {
		select {
		case event, isOpen := <-c.watcher.Events:
			if !isOpen {
				return
			}
			if !matters(event) {
				continue
			}
		case _, isOpen := <-c.watcher.Errors: //nolint:errcheck // Whatever the error, a change may have been missed.
			if !isOpen {
				return
			}
		}
		select {
		case c.changed <- struct{}{}:
		default:
		}
	}
}

func matters(event fsnotify.Event) bool {
	name := filepath.Base(event.Name)
	// A scan must not cause the next, if the data folder is within a watched one.
	if kifio.IsHidden(name) || strings.HasPrefix(name, "index.db") {
		return false
	}
	// Any other name that comes or goes may be a folder's.
	return kifio.IsWalked(name) || event.Op != fsnotify.Write && event.Op != fsnotify.Chmod
}

// watch must be called before the folder is listed, so that each file is either listed or causes an event.
func (c *changes) watch(folder string) {
	const most = 2000
	if c.watcher == nil || len(c.entered) == most || c.watcher.Add(folder) != nil {
		c.missed = true
		return
	}
	c.entered[folder] = true
}

// endScan drops the watches that the scan did not renew, and reports whether all its folders have one.
func (c *changes) endScan() (isComplete bool) {
	if c.watcher != nil {
		for _, folder := range c.watcher.WatchList() {
			if !c.entered[folder] {
				_ = c.watcher.Remove(folder)
			}
		}
	}
	isComplete, c.missed = !c.missed, false
	clear(c.entered)
	return isComplete
}

// wait returns when it is asked to, shortly after a change, or else when the time to poll has come.
func (c *changes) wait(ctx context.Context, asked <-chan struct{}, poll time.Duration) {
	const settling = 700 * time.Millisecond
	due := time.NewTimer(poll)
	defer due.Stop()
	for isSettling := false; ; isSettling = true {
		select {
		case <-c.changed:
			if !isSettling {
				due.Reset(settling)
			}
			continue
		case <-due.C:
		case <-asked:
		case <-ctx.Done():
		}
		return
	}
}

func (c *changes) close() {
	if c.watcher != nil {
		_ = c.watcher.Close()
	}
	c.draining.Wait()
}
