package library

import (
	"context"
	"slices"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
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

// open shows the chosen game at the move that was found, in place of a screen if that is not nil.
func (s *Screen) open(replaced screen.Screen) {
	chosen := s.chosenMatch()
	if chosen == nil {
		return
	}
	ply := chosen.Ply
	s.host.OpenFile(screen.File{Sources: chosen.Sources, Browsing: true, Opened: func(opened screen.Screen) {
		s.opened = opened
		if s.query.SearchesPositions() {
			goToPly(opened, ply)
		}
		if replaced != nil && replaced != opened && !replaced.Document().Modified() && !replaced.IsWorking() {
			s.host.Remove(replaced)
		}
		s.host.Changed()
	}})
}

// goToPly shows a move of a record's main line.
func goToPly(opened screen.Screen, ply int) {
	doc := opened.Document().(document.Record)
	line := slices.Collect(doc.Record().Root().Line())
	doc.GoTo(line[min(ply, len(line)-1)])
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
