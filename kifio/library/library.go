// Package library is the index of the games in a user's folders. The files are the only
// truth, and it never writes to them: the index is a cache that can always be made again.
package library

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"tsugiban/kifio/record"
)

// Library is the list of folders and their index, within a data folder. It holds no file open, and is
// safe for use by several goroutines and several programs.
type Library struct {
	// Accuracies, if set, works out Game.Accuracies.
	Accuracies func(*record.Record) [2][4]float32
	// Entering, if set, is called by a scan with each folder before it is listed, so that a watch can miss no file.
	Entering func(folder string)

	data string
	// folder is the index's, once chosen has run.
	folder      string
	isTemporary bool
	chosen      sync.Once
	// nearlyListed holds the stamps of the database and of a file of positions that was found to lack only a few of its games.
	nearlyListed atomic.Pointer[[2]uint64]
}

// New returns the library of a data folder, which it does not yet touch.
func New(dataFolder string) *Library { return &Library{data: dataFolder} }

// Close removes the temporary index that stands in for one that cannot be written.
func (l *Library) Close() {
	l.chosen.Do(func() { l.folder = filepath.Join(l.data, "library") })
	if l.isTemporary {
		_ = os.RemoveAll(l.folder)
	}
}

// path returns that of a file of the index.
func (l *Library) path(name string) string {
	l.chosen.Do(l.chooseFolder)
	return filepath.Join(l.folder, name)
}

// chooseFolder works on a temporary copy of an index that cannot be written. SQLite cannot even read one in place.
func (l *Library) chooseFolder() {
	l.folder = filepath.Join(l.data, "library")
	if isWritable(l.folder) {
		return
	}
	if temporary, err := os.MkdirTemp("", "tsugiban-library-"); err == nil {
		_ = os.CopyFS(temporary, os.DirFS(l.folder)) // A scan makes up for whatever is missing.
		l.folder, l.isTemporary = temporary, true
	}
}

func isWritable(folder string) bool {
	_ = os.MkdirAll(folder, 0o700) // If it fails, so does the next call.
	probe, err := os.CreateTemp(folder, ".probe")
	if err != nil {
		return false
	}
	_ = probe.Close()
	_ = os.Remove(probe.Name())
	database, err := os.OpenFile(filepath.Join(folder, "index.db"), os.O_RDWR, 0)
	if err == nil {
		_ = database.Close()
	}
	return err == nil || errors.Is(err, fs.ErrNotExist)
}

// lock waits until no other holds the lock of that name.
func (l *Library) lock(ctx context.Context, name string) (unlock func(), err error) {
	if err := os.MkdirAll(l.path(""), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(l.path(name + ".lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil
}
