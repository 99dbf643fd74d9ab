package app

import (
	"cmp"
	"context"
	"errors"
	"image"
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
	"tsugiban/kifio"
	"tsugiban/kifio/book"
	"tsugiban/kifio/library"
	"tsugiban/kifio/picture"
)

func (s *shell) ChooseAndOpen() {
	s.ChooseFiles(s.FileRequest(words.Get("file.open"), words.Get("file.records_and_pictures"),
		slices.Concat(kifio.Extensions(), book.Extensions(), picture.Extensions(), []string{document.ReplayExtension})), s.OpenFiles)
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
	path := paths[0]
	if book.IsBook(path) {
		s.AddBook(path, s.showBooks)
		s.OpenFiles(paths[1:])
		return
	}
	s.open(screen.File{Sources: []library.Source{{Path: path}}}, func(r document.Reading, shown bool) {
		s.Folder = filepath.Dir(cmp.Or(r.Zip, path))
		if shown || r.Record != nil || r.Games != nil || r.Replay != nil {
			s.recent.add(path)
		} else if errors.Is(r.Err, fs.ErrNotExist) {
			s.recent.forget(path)
		}
		s.OpenFiles(paths[1:])
	})
}

// OpenFile implements screen.Shell.
func (s *shell) OpenFile(f screen.File) {
	opened := func() {
		if _, isRecord := s.current.doc().(document.Record); isRecord && f.Opened != nil {
			f.Opened(s.current.screen)
		}
	}
	if t := s.tabsByPath()[f.Sources[0].Path]; t != nil && f.Sources[0].Number == 0 {
		s.show(t)
		opened()
		return
	}
	s.open(f, func(r document.Reading, _ bool) {
		if r.IsOneGame() {
			opened()
		}
	})
}

// open is the one way from a file to a tab. It reads in the background, shows the outcome, and calls then.
// Shown is set for a picture that was read, and for a file that had a tab already.
func (s *shell) open(f screen.File, then func(r document.Reading, shown bool)) {
	owners := s.tabsByPath()
	var source library.Source
	var owner *tab
	var holdsGames bool
	var showPicture func() bool
	window.Await(s.Window, words.Get("file.opening", filepath.Base(f.Sources[0].Path)), func(ctx context.Context) (r document.Reading) {
		if path := f.Sources[0].Path; !f.Browsing && picture.IsFile(path) {
			showPicture = s.readPicture(filepath.Base(path), func() (image.Image, error) { return picture.Open(path) })
			return r
		}
		r, source = document.ReadFirst(f.Sources)
		s.Library.RestoreReview(r)
		owner, holdsGames = owners.find(source.Path), r.IsFolder && library.HoldsGames(ctx, source.Path)
		return r
	}, func(r document.Reading) {
		if showPicture != nil {
			then(r, showPicture())
			return
		}
		hadTab := source.Number == 0 && slices.Contains(s.tabs, owner)
		switch {
		case hadTab:
			s.openAgain(owner, r)
		case holdsGames:
			s.openGames(source.Path)
		case r.IsFolder:
			s.openProblems(source.Path)
		case r.Replay != nil:
			s.Open(r.Document(source.Path), recovery.Tab{})
		case r.IsOneGame() && (source.Number > 0 || f.Browsing && isReadOnly(r, source.Path)):
			name := cmp.Or(document.GameName(r.Record), words.Get("tab.game", document.Stem(filepath.Base(source.Path)), max(1, source.Number)))
			s.openRecord(document.NewRecord(r.Record, study.Origin{Name: name, Folder: filepath.Dir(cmp.Or(r.Zip, source.Path))}), f)
		default:
			s.present(r, r.Origin(source.Path), f)
		}
		then(r, hadTab)
	})
}

// isReadOnly reports whether a file opens as a copy: Save must not put another format into a PSN file, and cannot write into a zip.
func isReadOnly(r document.Reading, path string) bool {
	return r.Zip != "" || strings.EqualFold(filepath.Ext(path), ".psn")
}

// openRecord shows a record in a new tab, from the user's side.
func (s *shell) openRecord(doc document.Record, f screen.File) {
	side, isUsers := s.Data.Settings.Get().SideOf(doc.Record().Player(board.Black), doc.Record().Player(board.White))
	s.Open(doc, recovery.Tab{Flipped: f.Flipped || isUsers && side == board.White})
}

// present shows what was read. The readable part of a damaged file becomes an
// unsaved copy, so that saving cannot destroy the rest.
func (s *shell) present(r document.Reading, origin study.Origin, f screen.File) {
	name := document.Name(origin)
	if len(r.Games) > 1 {
		s.offerGames(name, r.Games, origin, nil)
		return
	}
	if r.Record == nil {
		s.Dialogs.Tell(words.Get("file.cannot_open", name), words.Error(r.Err))
		return
	}
	if (r.Err != nil || isReadOnly(r, name)) && origin.Path != "" {
		origin = study.Origin{Name: words.Get("tab.copy", document.Stem(name)), Folder: filepath.Dir(cmp.Or(r.Zip, origin.Path)), Type: r.Type}
	}
	doc := document.NewRecord(r.Record, origin)
	if origin.Path == "" {
		doc.MarkUnsaved()
	}
	s.openRecord(doc, f)
	switch {
	case r.Err != nil:
		s.Dialogs.Tell(words.Get("file.damaged", name), words.Error(r.Err)+"\n\n"+words.Get("file.damaged.detail"))
	case len(r.Notes) > 0 && !f.Browsing:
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
