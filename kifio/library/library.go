// Package library is the index of the games in a user's folders. The files are the only
// truth, and it never writes to them: the index is a cache that can always be made again.
package library

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"tsugiban/kifio/record"
)

// Library is the list of folders and their index, within a data folder. It holds no file open, and is
// safe for use by several goroutines and several programs.
type Library struct {
	// Accuracies, if set, works out Game.Accuracies.
	Accuracies func(*record.Record) [2][4]float32
	data       string
}

// New returns the library of a data folder, which it does not yet touch.
func New(dataFolder string) *Library { return &Library{data: dataFolder} }

// path returns that of a file of the index.
func (l *Library) path(name string) string { return filepath.Join(l.data, "library", name) }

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
