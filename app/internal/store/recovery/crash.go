package recovery

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"tsugiban/app/internal/store"
)

// AvoidCrash takes out and returns the tabs that may have made the last starts crash, so many in
// a row. After one, that is the tab in front, unless it holds unsaved work. After two only
// unsaved work comes back, without its panels. After three its files too are set aside.
func (e *Earlier[T]) AvoidCrash(s *Store, crashes int) (skipped []Tab) {
	e.Tabs = slices.DeleteFunc(e.Tabs, func(f Found[T]) bool {
		holdsWork := f.Recovered || f.Kind == Editor
		skip := crashes >= 3 || !holdsWork && (crashes == 2 || crashes == 1 && f.Current)
		if skip {
			skipped = append(skipped, f.Tab)
		}
		return skip
	})
	if crashes == 2 {
		for i := range e.Tabs {
			e.Tabs[i].Panels = nil
		}
	}
	if crashes >= 3 && len(skipped) > 0 {
		e.setAllAside(s, skipped)
	}
	return skipped
}

func (e *Earlier[T]) setAllAside(s *Store, tabs []Tab) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var paths []string
	for _, t := range tabs {
		paths = append(paths, s.own.draftPath(t.ID))
	}
	for _, path := range append(paths, filepath.Join(s.own.folder, listName)) {
		if moved, err := store.SetAside(path, s.root, false); err == nil {
			e.Aside = append(e.Aside, *moved)
		} else if !errors.Is(err, fs.ErrNotExist) {
			e.Err = errors.Join(e.Err, err)
		}
	}
}
