package recovery

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"tsugiban/kifio/versioned"
)

const (
	version     = 1
	listName    = "tabs.json"
	draftEnding = ".recovery"
)

// list is the file that gives a window's tabs, in order.
type list struct {
	Version int   `json:"version"`
	Tabs    []Tab `json:"tabs"`
}

// draft is a recovery file. It can be reopened without the list.
type draft struct {
	Version int             `json:"version"`
	Tab     Tab             `json:"tab"`
	Content json.RawMessage `json:"content"`
}

// run is the folder of one running copy. The lock beside it is taken before the
// folder is made, and the system lets go of it however the copy ends.
type run struct {
	folder string
	lock   *flock.Flock
}

// claim returns nil if the folder's copy is still running.
func claim(folder string) (*run, error) {
	lock := flock.New(folder + ".lock")
	if locked, err := lock.TryLock(); !locked {
		return nil, err
	}
	return &run{folder, lock}, nil
}

func (r *run) draftPath(id string) string { return filepath.Join(r.folder, id+draftEnding) }

// release lets go of the folder, and removes it if it is empty.
func (r *run) release() {
	err := os.Remove(r.folder)
	_ = r.lock.Unlock()
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(r.lock.Path())
	}
}

// Store is this copy's part of the data folder. All its work is slow, and may
// be asked for by any goroutine.
type Store struct {
	root string
	mu   sync.Mutex
	// own is nil until a folder is adopted or made.
	own *run
}

// NewStore returns the store in a data folder, which it does not yet touch.
func NewStore(folder string) *Store { return &Store{root: filepath.Join(folder, "recovery")} }

// change is what must be done to bring a store up to date.
type change struct {
	drafts []pending
	// tabs is nil if the list stays as it is.
	tabs     []Tab
	obsolete []string
}

type pending struct {
	tab    Tab
	encode Encoder
}

// apply does all of a change that it can, so that one failure costs one file.
func (s *Store) apply(c change) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.prepare(); err != nil {
		return err
	}
	var failures []error
	for _, p := range c.drafts {
		content, err := p.encode()
		if err == nil {
			err = versioned.Write(s.own.draftPath(p.tab.ID), draft{version, p.tab, content}, "")
		}
		failures = append(failures, err)
	}
	for _, id := range c.obsolete {
		failures = append(failures, remove(s.own.draftPath(id)))
	}
	if c.tabs != nil {
		failures = append(failures, s.own.writeList(c.tabs))
	}
	return errors.Join(failures...)
}

func (s *Store) prepare() (err error) {
	if err := os.MkdirAll(s.root, 0o700); err != nil {
		return err
	}
	for s.own == nil {
		// The names sort by age.
		s.own, err = claim(filepath.Join(s.root, time.Now().UTC().Format("20060102-150405-")+rand.Text()[:8]))
		if err != nil {
			return err
		}
	}
	return os.MkdirAll(s.own.folder, 0o700)
}

func (r *run) writeList(tabs []Tab) error {
	path := filepath.Join(r.folder, listName)
	if len(tabs) == 0 {
		return remove(path)
	}
	return versioned.Write(path, list{version, tabs}, "")
}

// release leaves the files to the next start.
func (s *Store) release() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.own != nil {
		s.own.release()
		s.own = nil
	}
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
