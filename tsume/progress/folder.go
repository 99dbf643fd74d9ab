package progress

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"tsugiban/kifio"
)

// Trouble is why a file could not be used as it is.
type Trouble string

// The troubles.
const (
	// Damaged is a file that has been renamed. Its twin, and its own sound lines, were read.
	Damaged Trouble = "damaged"
	// Newer is a file from a later version. It is left in place for that version.
	Newer Trouble = "newer"
	// Unreadable is a file that the system would not read. It is left in place.
	Unreadable Trouble = "unreadable"
)

// Notice tells of a file that could not be used, and where it now is.
type Notice struct {
	Path    string
	Trouble Trouble
}

const (
	// fullBatch is the number of entries from which a batch is left alone.
	fullBatch = 256
	damaged   = ".damaged"
)

// twins are the endings of the two files that each hold a whole batch.
var twins = [...]string{".a.progress", ".b.progress"}

// folder keeps entries in batches. A batch has a name of its own and never
// changes, and is removed only by one who has read it and written its entries
// into another. So running copies need no lock, and a kill can only leave an
// entry written twice.
type folder struct {
	mu   sync.Mutex
	path string
	seen map[string]bool // by file name
	// The next write takes in the loose entries, and removes their files.
	loose      []*entry
	looseFiles []string
	// needsRepair is set while some loose entry may lack two sound copies.
	needsRepair bool
}

// read passes on the entries of the files not yet seen.
func (f *folder) read(take func(*entry)) (notices []Notice, err error) {
	// A file that vanished meanwhile has a successor, which another listing shows.
	for vanished := true; vanished; {
		vanished = false
		files, err := os.ReadDir(f.path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return notices, err
		}
		batches := map[string][]string{}
		for _, file := range files {
			for _, twin := range twins {
				if batch, ours := strings.CutSuffix(file.Name(), twin); ours && !f.seen[file.Name()] {
					batches[batch] = append(batches[batch], file.Name())
				}
			}
		}
		for _, names := range batches {
			found, gone := f.readBatch(names, take)
			notices, vanished = append(notices, found...), vanished || gone
		}
	}
	return notices, nil
}

func (f *folder) readBatch(names []string, take func(*entry)) (notices []Notice, vanished bool) {
	var (
		all, entries []*entry
		sound        []string
		previous     []byte
		trouble      Trouble
	)
	for _, name := range names {
		f.seen[name] = true
		path := filepath.Join(f.path, name)
		data, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			vanished = true
			continue
		}
		if err != nil {
			notices = append(notices, Notice{path, Unreadable})
			continue
		}
		if previous == nil || !bytes.Equal(data, previous) {
			entries, trouble = decode(data)
			all, previous = append(all, entries...), data
		}
		switch trouble {
		case "":
			sound = append(sound, name)
		case Damaged:
			notices = append(notices, Notice{f.setAside(path, entries), Damaged})
		default:
			notices = append(notices, Notice{path, trouble})
		}
	}
	for _, e := range all {
		take(e)
	}
	if whole := len(sound) == len(twins); !whole || len(all) < fullBatch {
		f.loose, f.looseFiles = append(f.loose, all...), append(f.looseFiles, sound...)
		f.needsRepair = f.needsRepair || !whole && len(all) > 0
	}
	return notices, vanished
}

// setAside renames a damaged file once its sound entries are safe in another,
// and returns where it is.
func (f *folder) setAside(path string, entries []*entry) string {
	names, err := f.writeBatch(entries)
	if err != nil {
		return path
	}
	f.looseFiles = append(f.looseFiles, names...)
	aside := path + damaged
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s%s-%d", path, damaged, n)
	}
	if err := os.Rename(path, aside); err != nil {
		return path
	}
	return aside
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// write saves new entries together with the loose ones.
func (f *folder) write(fresh []*entry) error {
	if len(fresh) == 0 && !f.needsRepair {
		return nil
	}
	entries := condense(slices.Concat(f.loose, fresh))
	names, err := f.writeBatch(entries)
	if err != nil {
		return err
	}
	for _, name := range f.looseFiles {
		_ = os.Remove(filepath.Join(f.path, name)) // one left behind only repeats entries
	}
	f.loose, f.looseFiles, f.needsRepair = nil, nil, false
	if len(entries) < fullBatch {
		f.loose, f.looseFiles = entries, names
	}
	return nil
}

// writeBatch returns the names of the files that it made.
func (f *folder) writeBatch(entries []*entry) (names []string, err error) {
	if len(entries) == 0 {
		return nil, nil
	}
	data, err := encode(entries)
	if err == nil {
		err = os.MkdirAll(f.path, 0o700)
	}
	if err != nil {
		return nil, err
	}
	batch := strings.ToLower(rand.Text()[:16])
	for _, twin := range twins {
		if err := kifio.ReplaceFile(filepath.Join(f.path, batch+twin), data); err != nil {
			return nil, err
		}
		names = append(names, batch+twin)
	}
	for _, name := range names {
		f.seen[name] = true
	}
	return names, nil
}

// condense puts entries in order, without repeats or places since left.
func condense(entries []*entry) []*entry {
	slices.SortFunc(entries, compareEntries)
	entries = slices.CompactFunc(entries, func(a, b *entry) bool { return a.ID == b.ID })
	latest := map[string]*entry{}
	for _, e := range entries {
		if e.Set != nil {
			latest[*e.Set] = e
		}
	}
	return slices.DeleteFunc(entries, func(e *entry) bool { return e.Set != nil && latest[*e.Set] != e })
}
