package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/gofrs/flock"

	"tsugiban/kifio"
	"tsugiban/kifio/versioned"
)

// AsideFile is a file that could not be used and has been renamed.
type AsideFile struct {
	Path  string // where it now is
	Newer bool   // from a later version, rather than damaged
}

// File is a struct kept as one JSON object with a "version" field. It is safe
// for use by several goroutines. Only Sync touches the disk; no other method
// waits for it.
type File[T any] struct {
	path    string
	version int
	syncing sync.Mutex

	mu      sync.Mutex // guards all below, and is never held over the disk
	value   T
	unsaved []func(*T)
}

// NewFile returns a file that holds the zero value until the first Sync.
// Versions count from 1, and T must be able to read all the earlier ones.
func NewFile[T any](path string, version int) *File[T] {
	return &File[T]{path: path, version: version}
}

// Get returns the value. Its slices and maps must be changed only by Change.
func (f *File[T]) Get() T {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.value
}

// Change edits the value at once. The next Sync runs edit again, on what the
// file then holds, so that another running copy's changes stay. So edit should
// only assign values that were worked out beforehand.
func (f *File[T]) Change(edit func(*T)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	edit(&f.value)
	f.unsaved = append(f.unsaved, edit)
}

// Sync reads the file and writes any changes, keeping fields that T lacks. It is
// slow. A damaged or newer file is renamed, and told of even beside an error.
// After an error the changes stay in memory, and the next Sync tries again.
func (f *File[T]) Sync() (*AsideFile, error) {
	f.syncing.Lock()
	defer f.syncing.Unlock()
	f.mu.Lock()
	edits := slices.Clone(f.unsaved)
	f.mu.Unlock()

	if len(edits) > 0 {
		lock, err := lockFolder(filepath.Dir(f.path))
		if err != nil {
			return nil, err
		}
		defer func() { _ = lock.Close() }()
	}
	stored, value, moved, err := f.read()
	if err == nil && len(edits) > 0 {
		err = f.write(stored, &value, edits)
	}
	if err != nil {
		return moved, err
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	f.value, f.unsaved = value, f.unsaved[len(edits):]
	for _, edit := range f.unsaved {
		edit(&f.value)
	}
	return moved, nil
}

// ErrBusy is the reason for a failed Sync while another running copy is stuck in its own.
var ErrBusy = errors.New("another running copy is saving")

// lockFolder keeps other running copies from saving between this one's reading and writing.
func lockFolder(folder string) (*flock.Flock, error) {
	const patience, retry = 10 * time.Second, 5 * time.Millisecond
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(filepath.Join(folder, "save.lock"))
	_, err := lock.TryLockContext(ctx, retry)
	if errors.Is(err, context.DeadlineExceeded) {
		err = ErrBusy
	}
	return lock, err
}

func (f *File[T]) read() (stored json.RawMessage, value T, moved *AsideFile, err error) {
	var read T
	if err = versioned.Read(f.path, f.version, &stored, &read); err == nil {
		return stored, read, nil, nil
	}
	if unusable, is := errors.AsType[*versioned.Error](err); is {
		moved, err = SetAside(f.path, filepath.Dir(f.path), unusable.Newer)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return json.RawMessage("{}"), value, moved, err
}

// SetAside moves a damaged or newer file to a folder, under a name that says so.
func SetAside(path, folder string, newer bool) (*AsideFile, error) {
	ending := ".damaged"
	if newer {
		ending = ".newer"
	}
	aside, err := kifio.SetAside(path, filepath.Join(folder, filepath.Base(path)+ending))
	if err != nil {
		return nil, err
	}
	return &AsideFile{Path: aside, Newer: newer}, nil
}

// write changes in the stored object only what the edits change, in nested objects too. An array that changed is replaced whole.
func (f *File[T]) write(stored json.RawMessage, value *T, edits []func(*T)) error {
	before, err := json.Marshal(value)
	if err != nil {
		return err
	}
	for _, edit := range edits {
		edit(value)
	}
	after, err := json.Marshal(value)
	if err != nil {
		return err
	}
	changes, err := jsonpatch.CreateMergePatch(before, after)
	if err == nil {
		stored, err = jsonpatch.MergePatch(stored, changes)
	}
	var fields map[string]json.RawMessage
	if err := cmp.Or(err, json.Unmarshal(stored, &fields)); err != nil {
		return err
	}
	fields["version"] = json.RawMessage(strconv.Itoa(f.version))
	return versioned.Write(f.path, fields, "  ")
}
