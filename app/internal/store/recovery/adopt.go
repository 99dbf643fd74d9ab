package recovery

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tsugiban/app/internal/store"
	"tsugiban/kifio"
	"tsugiban/kifio/versioned"
)

// Found is a tab that an earlier run left.
type Found[T any] struct {
	Tab
	// Content is set if Recovered is; any other tab is to be read from its file.
	Content   T
	Recovered bool
}

// Earlier is all that earlier runs left.
type Earlier[T any] struct {
	Tabs []Found[T]
	// Aside names the files that could not be used.
	Aside []store.AsideFile
	// Err is any other trouble. What it concerns is left for the next start.
	Err error
}

// Adopt takes over the tabs of every copy that is no longer running, with decode
// reading their recovery files. Those stay on the disk until a Keeper is told
// that they are not needed, so a crash at any moment loses nothing.
func Adopt[T any](s *Store, decode func(Tab, []byte) (T, error)) Earlier[T] {
	s.mu.Lock()
	defer s.mu.Unlock()
	a := adoption[T]{Store: s, decode: decode}
	var emptied []*run
	for _, entry := range a.entries(s.root) {
		if !entry.IsDir() {
			continue
		}
		r, err := claim(filepath.Join(s.root, entry.Name()))
		a.note(err)
		if r == nil {
			continue
		}
		if s.own == nil {
			s.own = r
		} else {
			emptied = append(emptied, r)
		}
		a.take(r)
	}
	a.join()
	if len(emptied) > 0 {
		a.merge(emptied)
	}
	return a.Earlier
}

type adoption[T any] struct {
	*Store
	Earlier[T]
	decode func(Tab, []byte) (T, error)
	listed []Tab
	drafts []Found[T]
}

func (a *adoption[T]) note(err error) { a.Err = errors.Join(a.Err, err) }

func (a *adoption[T]) entries(folder string) []fs.DirEntry {
	entries, err := os.ReadDir(folder)
	if !errors.Is(err, fs.ErrNotExist) {
		a.note(err)
	}
	return entries
}

// take reads a run's files, and moves its recovery files to the store's own folder.
func (a *adoption[T]) take(r *run) {
	for _, entry := range a.entries(r.folder) {
		path := filepath.Join(r.folder, entry.Name())
		switch id, isDraft := strings.CutSuffix(entry.Name(), draftEnding); {
		case isDraft:
			a.takeDraft(path, id)
		case entry.Name() == listName:
			a.takeList(path)
		case filepath.Ext(path) == ".tmp": // a write that was cut short
			a.note(remove(path))
		}
	}
}

func (a *adoption[T]) takeList(path string) {
	var l struct{ Tabs []json.RawMessage }
	if !a.read(path, &l) {
		return
	}
	damaged := false
	for _, stored := range l.Tabs {
		var t Tab // It gets what can be read.
		damaged = json.Unmarshal(stored, &t) != nil || damaged
		if !filepath.IsLocal(t.ID) || filepath.Base(t.ID) != t.ID {
			t.ID = rand.Text()
		}
		a.listed = append(a.listed, t)
	}
	if damaged {
		a.setAside(path, false)
	}
}

func (a *adoption[T]) takeDraft(path, id string) {
	var d struct{ Tab, Content json.RawMessage }
	if !a.read(path, &d) {
		return
	}
	var t Tab // It gets what can be read.
	damaged := json.Unmarshal(d.Tab, &t) != nil
	// Work that is wrongly taken for saved would lose its recovery file.
	t.ID, t.Modified = id, t.Modified || damaged || t.File.Path != "" || t.File.Name == ""
	content, err := a.decode(t, d.Content)
	if err != nil || t.File.Encoding > kifio.UTF16BE {
		a.setAside(path, false)
		return
	}
	a.drafts = append(a.drafts, Found[T]{t, content, true})
	if own := a.own.draftPath(id); path != own {
		a.note(os.Rename(path, own))
	}
}

// read fills value from a file, or else sets the file aside.
func (a *adoption[T]) read(path string, value any) bool {
	err := versioned.Read(path, version, value)
	if err == nil {
		return true
	}
	unusable, is := errors.AsType[*versioned.Error](err)
	a.setAside(path, is && unusable.Newer)
	return false
}

func (a *adoption[T]) setAside(path string, newer bool) {
	moved, err := store.SetAside(path, a.root, newer)
	a.note(err)
	if moved != nil {
		a.Aside = append(a.Aside, *moved)
	}
}

// join gives the listed tabs their recovery files, and adds any that no list has.
func (a *adoption[T]) join() {
	for _, t := range a.listed {
		found := Found[T]{Tab: t}
		if i := slices.IndexFunc(a.drafts, func(d Found[T]) bool { return d.ID == t.ID }); i >= 0 {
			// The file's stamp must be the one that goes with the content.
			found = a.drafts[i]
			found.Current, found.Flipped, found.Place, found.Panels = t.Current, t.Flipped, t.Place, t.Panels
		}
		a.add(found)
	}
	for _, d := range a.drafts {
		d.Current = d.Current && !slices.ContainsFunc(a.Tabs, func(other Found[T]) bool { return other.Current })
		a.add(d)
	}
}

// add keeps one tab for a file and one for practice, but never drops recovered work.
func (a *adoption[T]) add(f Found[T]) {
	if slices.ContainsFunc(a.Tabs, func(other Found[T]) bool { return other.ID == f.ID }) {
		return
	}
	i := slices.IndexFunc(a.Tabs, func(other Found[T]) bool {
		return other.Kind == f.Kind && other.File.Path == f.File.Path && (f.File.Path != "" || f.Kind == Practice)
	})
	switch {
	case i < 0, f.Recovered && a.Tabs[i].Recovered:
		a.Tabs = append(a.Tabs, f)
	case a.Tabs[i].Recovered:
		a.Tabs[i].Current = a.Tabs[i].Current || f.Current
	default:
		f.Current = f.Current || a.Tabs[i].Current
		a.Tabs[i] = f
	}
}

// merge lists every tab in the store's own folder, and only then removes the others.
func (a *adoption[T]) merge(emptied []*run) {
	var tabs []Tab
	for _, found := range a.Tabs {
		tabs = append(tabs, found.Tab)
	}
	a.note(a.own.writeList(tabs))
	for _, r := range emptied {
		if a.Err == nil {
			a.note(r.writeList(nil))
		}
		r.release()
	}
}
