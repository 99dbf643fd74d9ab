package app

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/book"
	"tsugiban/kifio/library"
)

func (s *shell) chooseAndOpen() {
	s.ChooseFiles(s.RecordRequest(words.Get("file.open"), append(book.Extensions(), document.ReplayExtension)...), s.OpenFiles)
}

func pathsOf(items []fyne.URI) []string {
	paths := make([]string, len(items))
	for i, item := range items {
		paths[i] = filepath.FromSlash(item.Path())
	}
	return paths
}

// OpenFiles implements screen.Shell, one file after another. The dialog, the
// command line, a second launch and a drop all come this way.
func (s *shell) OpenFiles(paths []string) {
	if len(paths) == 0 {
		return
	}
	paths = absolute(paths)
	if s.restorer.restoring {
		s.restorer.waitingPaths = append(s.restorer.waitingPaths, paths...)
		return
	}
	path, owners := paths[0], s.tabsByPath()
	if book.IsBook(path) {
		s.AddBook(path, func() { kindThat(func(kind screen.Kind) bool { return kind.ShowBooks != nil }).ShowBooks(s.host) })
		s.OpenFiles(paths[1:])
		return
	}
	var owner *tab
	var holdsGames bool
	window.Await(s.Window, words.Get("file.opening", filepath.Base(path)), func(ctx context.Context) document.Reading {
		r := document.ReadFile(path)
		owner, holdsGames = owners.find(path), r.IsFolder && library.HoldsGames(ctx, path)
		return r
	}, func(r document.Reading) {
		s.Folder = filepath.Dir(cmp.Or(r.Zip, path))
		isOpen := slices.Contains(s.tabs, owner)
		switch {
		case isOpen:
			s.openAgain(owner, r)
		case holdsGames:
			kindThat(func(kind screen.Kind) bool { return kind.OpenGames != nil }).OpenGames(s.host, path)
		case r.IsFolder:
			kindThat(func(kind screen.Kind) bool { return kind.OpenFolder != nil }).OpenFolder(s.host, path)
		case r.Replay != nil:
			s.Open(r.Document(path), recovery.Tab{})
		default:
			s.present(r, r.Origin(path))
		}
		if isOpen || r.Record != nil || r.Games != nil || r.Replay != nil {
			s.recent.add(path)
		} else if errors.Is(r.Err, fs.ErrNotExist) {
			s.recent.forget(path)
		}
		s.OpenFiles(paths[1:])
	})
}

func (s *shell) paste(text string) {
	window.Await(s.Window, words.Get("file.opening", words.Get("tab.pasted")), func(context.Context) document.Reading { return document.ReadText(text) }, s.OpenText)
}

// OpenText implements screen.Shell.
func (s *shell) OpenText(r document.Reading) {
	name := ""
	if r.Record != nil && len(r.Games) < 2 {
		name = document.GameName(r.Record)
	}
	s.present(r, study.Origin{Name: cmp.Or(name, words.Get("tab.pasted"))})
}

// present shows what was read. The readable part of a damaged file becomes an
// unsaved copy, so that saving cannot destroy the rest.
func (s *shell) present(r document.Reading, origin study.Origin) {
	name := document.Name(origin)
	if len(r.Games) > 1 {
		s.offerGames(name, r.Games, origin)
		return
	}
	if r.Record == nil {
		s.Dialogs.Tell(words.Get("file.cannot_open", name), words.Error(r.Err))
		return
	}
	// Save must not put another format into a PSN file, and cannot write into a zip.
	if (r.Err != nil || r.Zip != "" || strings.EqualFold(filepath.Ext(name), ".psn")) && origin.Path != "" {
		origin = study.Origin{Name: words.Get("tab.copy", document.Stem(name)), Folder: filepath.Dir(cmp.Or(r.Zip, origin.Path)), Type: r.Type}
	}
	doc := document.NewRecord(r.Record, origin)
	if origin.Path == "" {
		doc.MarkUnsaved()
	}
	side, isUsers := s.Data.Settings.Get().SideOf(r.Record.Player(board.Black), r.Record.Player(board.White))
	s.Open(doc, recovery.Tab{Flipped: isUsers && side == board.White})
	switch {
	case r.Err != nil:
		s.Dialogs.Tell(words.Get("file.damaged", name), words.Error(r.Err)+"\n\n"+words.Get("file.damaged.detail"))
	case len(r.Notes) > 0:
		s.current.screen.Say(boardpane.Message{Text: words.Notes(r.Notes[:1])})
	}
}

func absolute(paths []string) []string {
	paths = slices.Clone(paths)
	for i, path := range paths {
		if whole, err := filepath.Abs(path); err == nil {
			paths[i] = whole
		}
	}
	return paths
}

// fileOwners holds the tabs that are tied to files, for use off the UI thread.
type fileOwners map[string]*tab

func (s *shell) tabsByPath() fileOwners {
	owners := fileOwners{}
	for _, t := range s.tabs {
		if t.path() != "" {
			owners[t.path()] = t
		}
	}
	return owners
}

// find returns the tab of a file, by whatever name it was opened.
func (owners fileOwners) find(path string) *tab {
	wanted, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for other, t := range owners {
		if info, err := os.Stat(other); err == nil && os.SameFile(info, wanted) {
			return t
		}
	}
	return nil
}
