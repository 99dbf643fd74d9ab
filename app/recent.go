package app

import (
	"path/filepath"
	"slices"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
)

// recentFiles is the list of files last opened or saved.
type recentFiles struct{ shell *shell }

func (r recentFiles) paths() []store.Path { return r.shell.Data.Window.Get().Recent }

func (r recentFiles) add(path string) { r.change(func(w *store.Window) { w.Use(store.Path(path)) }) }

func (r recentFiles) forget(path string) {
	r.change(func(w *store.Window) { w.Forget(store.Path(path)) })
}

// change edits the list, in the menu and on the disk.
func (r recentFiles) change(edit func(*store.Window)) {
	s, before := r.shell, r.paths()
	window.Change(s.Window, s.Data.Window, edit)
	if !slices.Equal(before, r.paths()) {
		s.menus.set(s.commands())
	}
}

// RecentFiles implements screen.Shell. A file's folder tells it from another of its name.
func (s *shell) RecentFiles() command.Command {
	r := s.recent
	shorten := func(name string) string {
		const mostLetters = 24
		if letters := []rune(name); len(letters) > mostLetters+1 {
			return string(letters[:mostLetters]) + "…"
		}
		return name
	}
	menu := command.Command{Name: "menu.recent", Enabled: func() bool { return len(r.paths()) > 0 }}
	for _, recent := range r.paths() {
		path := string(recent)
		label := words.Get("recent.item", shorten(filepath.Base(path)), shorten(filepath.Base(filepath.Dir(path))))
		menu.Children = append(menu.Children, command.Command{Label: label, Do: func() { s.OpenFiles([]string{path}) }})
	}
	menu.Children = append(menu.Children, command.Command{}, command.Command{Name: "menu.clear_recent", Do: func() {
		r.change(func(w *store.Window) { w.Recent = nil })
	}})
	return menu
}
