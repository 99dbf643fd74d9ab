package library

import (
	"cmp"
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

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
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
)

func (s *Screen) openChosen() { s.open(nil) }

// openNext shows a later or an earlier game of the list in place of the one in view, unless that has been changed.
func (s *Screen) openNext(places int) {
	if row := s.chosen + places; row < 0 || row >= len(s.matches) {
		s.opened.Say(boardpane.Message{Text: words.Get("library.no_more")})
		return
	}
	s.choose(s.chosen + places)
	s.open(s.opened)
}

// open shows the chosen game at the move that was found. A game of a file of
// several, or in a zip, opens as a copy, so that saving it cannot destroy the others.
func (s *Screen) open(replaced screen.Screen) {
	chosen := s.chosenMatch()
	if chosen == nil {
		return
	}
	m, host := *chosen, s.host
	var source library.Source
	window.Await(host.Window, words.Get("file.opening", filepath.Base(m.Sources[0].Path)), func(context.Context) (r document.Reading) {
		r, source = readGame(m.Sources)
		return r
	}, func(r document.Reading) {
		name := filepath.Base(source.Path)
		if r.Err != nil || r.Record == nil {
			host.Dialogs.Tell(words.Get("file.cannot_open", name), words.Error(cmp.Or(r.Err, fs.ErrNotExist)))
			return
		}
		origin := r.Origin(source.Path)
		if source.Number > 0 || r.Zip != "" || strings.EqualFold(filepath.Ext(name), ".psn") {
			origin = study.Origin{Name: cmp.Or(document.GameName(r.Record), words.Get("tab.game", document.Stem(name), max(1, source.Number))), Folder: filepath.Dir(cmp.Or(r.Zip, source.Path))}
		}
		s.present(r.Record, origin, m)
		if replaced != nil && replaced != s.opened && !replaced.Document().Modified() && !replaced.IsWorking() {
			host.Remove(replaced)
		}
		host.Changed()
	})
}

// readGame tries each place that holds a game.
func readGame(sources []library.Source) (r document.Reading, source library.Source) {
	for _, source = range sources {
		r = document.ReadFile(source.Path)
		if source.Number > 0 && source.Number <= len(r.Games) {
			r.File, r.Err = r.Games[source.Number-1].Read()
		} else if source.Number > 1 || len(r.Games) > 1 {
			r.Record = nil // The file has changed since the scan.
		}
		if r.Err == nil && r.Record != nil {
			break
		}
	}
	return r, source
}

// present uses the file's tab, if it has one.
func (s *Screen) present(r *record.Record, origin study.Origin, m library.Match) {
	i := slices.IndexFunc(s.host.Screens(), func(other screen.Screen) bool {
		doc, isRecord := other.Document().(document.Record)
		return isRecord && origin.Path != "" && doc.Origin().Path == origin.Path
	})
	if i >= 0 {
		s.host.Show(s.host.Screens()[i])
	} else {
		side, played := m.SideOf(s.userKeys())
		s.host.Open(document.NewRecord(r, origin), recovery.Tab{Flipped: played && side == board.White})
	}
	s.opened = s.host.Screens()[0]
	if doc := s.opened.Document().(document.Record); s.query.SearchesPositions() {
		line := slices.Collect(doc.Record().Root().Line())
		doc.GoTo(line[min(m.Ply, len(line)-1)])
	}
}

// practiseProblems reads the library's mating problems, and plays them in turn.
func (s *Screen) practiseProblems() {
	paths, title := s.index.Problems, words.Get("practice.home.own")
	window.Await(s.host.Window, words.Get("file.opening", title), func(ctx context.Context) (entries []practice.Exercise) {
		for _, path := range paths {
			entries = append(entries, practice.ReadFiles(ctx, path)...)
		}
		return slices.DeleteFunc(entries, func(e practice.Exercise) bool { return e.Record != nil && !library.IsProblem(e.Record) })
	}, func(entries []practice.Exercise) { s.host.Practise(practice.Series{Title: title, Exercises: entries}) })
}

// buildBook counts each move of the selected games' main lines.
func (s *Screen) buildBook() {
	games := s.selection()
	window.Await(s.host.Window, words.Get("book.build"), func(ctx context.Context) *book.Builder {
		b := book.NewBuilder()
		for i := 0; i < len(games) && ctx.Err() == nil; i++ {
			r := record.New(games[i].Start())
			r.Root().AppendLine(*r.Start(), games[i].Moves)
			b.AddRecord(r, [2]bool{true, true})
		}
		return b
	}, func(b *book.Builder) { s.host.SaveBook(b, func() {}) })
}
