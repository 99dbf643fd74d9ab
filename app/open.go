package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/variant"
	variantscreen "tsugiban/app/internal/screen/variant"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/words"
	"tsugiban/assets"
	"tsugiban/board"
	"tsugiban/board/surface"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// reading is the outcome of reading a file or a text.
type reading struct {
	kifio.File
	// replay is set, and the file empty, for a variant game.
	replay   *surface.Game
	stamp    study.Stamp
	err      error
	isFolder bool
}

func (w *window) newGame(h board.Handicap) {
	if r := record.New(h.Position()); h == board.Even {
		w.addLast(w.studyTab(study.New(r, study.Origin{})))
	} else {
		w.add(w.studyTab(study.New(r, study.Origin{Name: words.Handicap(h)})))
	}
}

func (w *window) openSample() {
	data, _ := assets.Texts.ReadFile("samples/" + string(words.Current()) + ".kifu")
	file, err := kifio.Read(bytes.NewReader(data))
	if err != nil {
		panic(err)
	}
	w.add(w.studyTab(study.New(file.Record, study.Origin{Name: words.Get("tab.sample")})))
}

func (w *window) chooseAndOpen() {
	request := w.openRequest(words.Get("file.open"))
	request.Filters[0].Extensions = append(request.Filters[0].Extensions, inBothCases([]string{replayExtension})...)
	w.chooseFile(request, func(path string) { w.open([]string{path}) })
}

func (w *window) openDropped(items []fyne.URI) {
	paths := make([]string, len(items))
	for i, item := range items {
		paths[i] = filepath.FromSlash(item.Path())
	}
	w.open(paths)
}

// open opens files one after another, each in its own tab. The dialog, the
// command line and a drop all come this way. A folder is practised.
func (w *window) open(paths []string) {
	if len(paths) == 0 {
		return
	}
	if paths = absolute(paths); w.resuming {
		w.waitingPaths = append(w.waitingPaths, paths...)
		return
	}
	path := paths[0]
	w.read(path, func(r reading, open *tab) {
		switch {
		case open != nil:
			w.openAgain(open, r)
		case r.isFolder:
			w.practise(learner.AtPath(path))
		case r.replay != nil:
			w.add(r.document(path).openAt(w, study.Place{}))
		default:
			w.present(r, r.origin(path))
		}
		if open != nil || r.Record != nil || r.Games != nil || r.replay != nil {
			w.noteRecent(path)
		} else if errors.Is(r.err, fs.ErrNotExist) {
			w.changeRecent(func(h *store.Window) { h.Forget(store.Path(path)) })
		}
		w.open(paths[1:])
	})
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

// readFile is slow. The stamp comes first, so that a change while reading is noticed later.
func readFile(path string) (r reading) {
	r.stamp = study.StampOf(path)
	r.File, r.err = kifio.ReadFile(path)
	info, err := os.Stat(path)
	r.isFolder = err == nil && info.IsDir()
	// A replay is JSON too, so it is taken for JKF or for nothing.
	if err == nil && info.Mode().IsRegular() && (r.err != nil || r.Type.Format == kifio.JKF) {
		if g, err := readReplay(path); g != nil || err != nil {
			r.File, r.replay, r.err = kifio.File{}, g, err
		}
	}
	return r
}

// document returns nil unless the file holds one game, and all of it was read.
func (r reading) document(path string) document {
	switch {
	case r.replay != nil:
		return variantDocument{variant.New(*r.replay, r.origin(path))}
	case r.err != nil || r.Record == nil || len(r.Games) > 1:
		return nil
	default:
		return recordDocument{study.New(r.Record, r.origin(path))}
	}
}

func (r reading) origin(path string) study.Origin {
	return study.Origin{Path: path, Type: r.Type, Stamp: r.stamp, Skipped: losses(r.Notes)}
}

// read reads a file in the background, and finds the tab that has it open, if any.
func (w *window) read(path string, done func(reading, *tab)) {
	owners := w.tabsByPath()
	var owner *tab
	await(w, words.Get("file.opening", filepath.Base(path)), func(context.Context) reading {
		owner = owners.find(path)
		return readFile(path)
	}, func(r reading) {
		if w.folder = filepath.Dir(path); !slices.Contains(w.tabs, owner) {
			owner = nil
		}
		done(r, owner)
	})
}

// fileOwners holds the tabs that are tied to files, for use off the UI thread.
type fileOwners map[string]*tab

func (w *window) tabsByPath() fileOwners {
	owners := fileOwners{}
	for _, t := range w.tabs {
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

func losses(notes []kifio.Note) []kifio.Note {
	return slices.DeleteFunc(slices.Clone(notes), func(note kifio.Note) bool { return !note.IsLoss() })
}

// present shows what was read. The readable part of a damaged file becomes an
// unsaved copy, so that saving cannot destroy the rest.
func (w *window) present(r reading, origin study.Origin) {
	name := cmp.Or(origin.Name, filepath.Base(origin.Path))
	if len(r.Games) > 1 {
		w.offerGames(name, r.Games, origin)
		return
	}
	if r.Record == nil {
		w.dialogs.Tell(words.Get("file.cannot_open", name), variantscreen.Explain(r.err))
		return
	}
	// Save must not put another format into a PSN file.
	if (r.err != nil || strings.EqualFold(filepath.Ext(name), ".psn")) && origin.Path != "" {
		origin = study.Origin{Name: words.Get("tab.copy", stem(name)), Folder: filepath.Dir(origin.Path), Type: r.Type}
	}
	doc := study.New(r.Record, origin)
	if origin.Path == "" {
		doc.MarkUnsaved()
	}
	w.add(w.studyTab(doc))
	switch {
	case r.err != nil:
		w.dialogs.Tell(words.Get("file.damaged", name), words.Error(r.err)+"\n\n"+words.Get("file.damaged.detail"))
	case len(r.Notes) > 0:
		w.say(words.Notes(r.Notes[:1]))
	}
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
