package progress

import (
	"bytes"
	"crypto/rand"
	"errors"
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
	// Damaged is a file that has been renamed. Its intact lines and its second copy were read.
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
	// fullBatchSize is the number of entries from which a batch is no longer merged.
	fullBatchSize = 256
	damagedSuffix = ".damaged"
)

// copySuffixes are the endings of the two files that each hold a whole batch.
var copySuffixes = [...]string{".a.progress", ".b.progress"}

// folder stores entries in immutable, uniquely named batches. A process removes a
// batch only after writing its entries into another. So concurrent processes need no
// lock, and a crash can at worst leave an entry written twice.
type folder struct {
	mu   sync.Mutex
	path string
	seen map[string]bool // by file name
	// The next write merges these entries into its batch, and removes their files.
	unmerged      []*entry
	unmergedFiles []string
	// needsRepair is set while some unmerged entry may lack two intact copies.
	needsRepair bool
}

// read passes on the entries of the files not yet seen.
func (f *folder) read(apply func(*entry)) (notices []Notice, err error) {
	// If another process merged a file meanwhile, list the folder again to find the new batch.
	for vanished := true; vanished; {
		vanished = false
		files, err := os.ReadDir(f.path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return notices, err
		}
		batches := map[string][]string{}
		for _, file := range files {
			for _, suffix := range copySuffixes {
				if batch, ours := strings.CutSuffix(file.Name(), suffix); ours && !f.seen[file.Name()] {
					batches[batch] = append(batches[batch], file.Name())
				}
			}
		}
		for _, names := range batches {
			found, gone := f.readBatch(names, apply)
			notices, vanished = append(notices, found...), vanished || gone
		}
	}
	return notices, nil
}

func (f *folder) readBatch(names []string, apply func(*entry)) (notices []Notice, vanished bool) {
	var (
		all, entries []*entry
		intact       []string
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
			intact = append(intact, name)
		case Damaged:
			notices = append(notices, Notice{f.setAside(path, entries), Damaged})
		default:
			notices = append(notices, Notice{path, trouble})
		}
	}
	for _, e := range all {
		apply(e)
	}
	if whole := len(intact) == len(copySuffixes); !whole || len(all) < fullBatchSize {
		f.unmerged, f.unmergedFiles = append(f.unmerged, all...), append(f.unmergedFiles, intact...)
		f.needsRepair = f.needsRepair || !whole && len(all) > 0
	}
	return notices, vanished
}

// setAside copies a damaged file's intact entries to a new batch, renames the file,
// and returns its path.
func (f *folder) setAside(path string, entries []*entry) string {
	names, err := f.writeBatch(entries)
	if err != nil {
		return path
	}
	f.unmergedFiles = append(f.unmergedFiles, names...)
	aside, err := kifio.SetAside(path, path+damagedSuffix)
	if err != nil {
		return path
	}
	return aside
}

// write saves new entries together with the unmerged ones.
func (f *folder) write(fresh []*entry) error {
	if len(fresh) == 0 && !f.needsRepair {
		return nil
	}
	entries := compact(slices.Concat(f.unmerged, fresh))
	names, err := f.writeBatch(entries)
	if err != nil {
		return err
	}
	for _, name := range f.unmergedFiles {
		_ = os.Remove(filepath.Join(f.path, name)) // one left behind only repeats entries
	}
	f.unmerged, f.unmergedFiles, f.needsRepair = nil, nil, false
	if len(entries) < fullBatchSize {
		f.unmerged, f.unmergedFiles = entries, names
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
	for _, suffix := range copySuffixes {
		if err := kifio.ReplaceFile(filepath.Join(f.path, batch+suffix), data); err != nil {
			return nil, err
		}
		names = append(names, batch+suffix)
	}
	for _, name := range names {
		f.seen[name] = true
	}
	return names, nil
}

// compact sorts entries, and drops duplicates and all but the latest place in each set.
func compact(entries []*entry) []*entry {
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
