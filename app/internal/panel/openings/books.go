package openings

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/chart"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/book"
	"tsugiban/kifio/record"
)

// inBooks is what the open books have on a position.
type inBooks struct {
	position board.Position
	found    []inBook
	// isSlow is set while a large book is being read through.
	isSlow bool
}

type inBook struct {
	book.Entry
	path store.Path
	err  error
}

// searchBooks runs apart from the library's look-up, which a slow book must not hold up.
func (p *Panel) searchBooks() {
	const unnoticed = 300 * time.Millisecond
	position, paths, cache := *p.host.Doc.Position(), p.host.Data.Openings.Get().Books, p.host.Books
	show := func(found inBooks) {
		p.inBooks = found
		if p.view != nil {
			p.view.update()
		}
	}
	stopWaiting := background.After(p.host.Dispatch, unnoticed, func() { show(inBooks{position: position, isSlow: true}) })
	cancel := background.Run(p.host.Dispatch, func(ctx context.Context) (found []inBook) {
		for _, path := range paths {
			entry, err := cache.Find(ctx, path, &position)
			found = append(found, inBook{entry, path, err})
		}
		return found
	}, func(found []inBook) {
		stopWaiting()
		show(inBooks{position: position, found: found})
	})
	p.cancelBooks = func() {
		stopWaiting()
		cancel()
	}
}

// bookRows gives each book that knows the position a heading and its moves. A click says any comment in full.
func (p *Panel) bookRows() (rows []chart.Row) {
	found := &p.inBooks
	if found.position != *p.host.Doc.Position() {
		return nil
	}
	if found.isSlow {
		return []chart.Row{{Heading: words.Get("book.reading")}}
	}
	for _, b := range found.found {
		name, remark := filepath.Base(string(b.path)), b.Comment
		if b.err != nil {
			remark = words.Error(b.err)
		} else if b.Illegal > 0 {
			remark = words.Sentences(words.Get("book.illegal", b.Illegal), remark)
		}
		if len(b.Moves) == 0 && remark == "" {
			continue
		}
		heading := chart.Row{Heading: strings.Join(strings.Fields(name+" "+remark), " ")}
		if remark != "" {
			heading.Tapped = func() { p.host.Dialogs.Tell(name, remark) }
		}
		rows = append(rows, heading)
		for _, m := range b.Moves {
			row := p.moveRow(&found.position, m.Move)
			row.Note, row.Figure = strings.Join(strings.Fields(m.Comment), " "), figureOf(m)
			if play := row.Tapped; m.Comment != "" {
				row.Tapped = func() {
					play()
					p.host.Say(row.Note)
				}
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func figureOf(m book.Move) string {
	var parts []string
	if m.Count != nil {
		parts = append(parts, strconv.Itoa(*m.Count))
	}
	if m.Score != nil {
		parts = append(parts, fmt.Sprintf("%+d", *m.Score))
	}
	return strings.Join(parts, " · ")
}

func (p *Panel) bookCommands() command.Command {
	hasBooks := func() bool { return len(p.host.Data.Openings.Get().Books) > 0 }
	return command.Command{Name: "menu.books", Children: []command.Command{
		{Name: "book.open", Do: p.chooseBooks},
		{Name: "book.copy", Enabled: hasBooks, Do: func() { p.withBook("book.which.copy", p.copyLines) }},
		{Name: "book.close", Enabled: hasBooks, Do: func() { p.withBook("book.which.close", p.closeBook) }},
		{},
		{Name: "book.build_files", Do: p.buildBook},
	}}
}

func (p *Panel) chooseBooks() {
	p.host.ChooseFiles(p.host.FileRequest(words.Get("book.open"), words.Get("menu.books"), book.Extensions()), func(paths []string) {
		for _, path := range paths {
			p.host.AddBook(path, p.Show)
		}
	})
}

// withBook asks which of the open books is meant, if there are several.
func (p *Panel) withBook(title string, use func(store.Path)) {
	paths := p.host.Data.Openings.Get().Books
	if len(paths) == 1 {
		use(paths[0])
		return
	}
	var names []string
	for _, path := range paths {
		names = append(names, filepath.Base(string(path)))
	}
	chosen := 0
	p.host.Dialogs.Show(p.host.Dialogs.Scrolling(&prompt.Dialog{
		Title: words.Get(title), Content: look.NewRadio(names, chosen, func(i int) { chosen = i }),
		Choices: []prompt.Choice{prompt.Cancel(), {Label: words.Get("button.ok"), Do: func() { use(paths[chosen]) }}},
	}))
}

func (p *Panel) closeBook(path store.Path) {
	window.Change(p.host.Window, p.host.Data.Openings, func(o *store.Openings) { o.RemoveBook(path) })
	p.refresh()
	p.host.Changed()
	p.host.Say(words.Get("book.closed", filepath.Base(string(path))))
	go p.host.Books.Release(path)
}

// copyLines adds a book's lines from the cursor as variations, in one edit.
func (p *Panel) copyLines(path store.Path) {
	const plies, mostMoves = 16, 500
	doc, name := p.host.Doc, filepath.Base(string(path))
	from, position := doc.Node(), *doc.Position()
	var lines *record.Record
	window.Await(p.host.Window, words.Get("file.opening", name), func(ctx context.Context) error {
		b, err := p.host.Books.Get(ctx, path)
		if err == nil {
			lines, err = b.Variations(ctx, &position, plies, mostMoves)
		}
		return err
	}, func(err error) {
		switch {
		case err != nil:
			p.host.Dialogs.Tell(words.Get("file.cannot_open", name), words.Error(err))
		case lines.Root().Next() == nil:
			p.host.Say(words.Get("book.no_moves", name))
		case doc.Holds(from):
			doc.GoTo(from)
			added := doc.Graft(lines.Root())
			doc.GoTo(from)
			p.host.Say(panel.TellAdded(added, true))
		}
	})
}

// buildBook makes nothing if any of the chosen files cannot be read. A bad game among several is left out, and named.
func (p *Panel) buildBook() {
	w := p.host.Window
	w.ChooseFiles(w.RecordRequest(words.Get("book.build"), book.Extensions()...), func(paths []string) {
		b, last := book.NewBuilder(), ""
		// leftOut holds the faults of the games that could not be read, the first of them in firstFile.
		var leftOut []error
		var firstFile string
		window.Await(w, words.Get("book.build"), func(ctx context.Context) error {
			for found := range kifio.Records(ctx, paths...) {
				last = filepath.Base(found.Path)
				faults, err := b.AddFound(ctx, found, paths)
				if err != nil {
					return err
				}
				if leftOut == nil {
					firstFile = last
				}
				leftOut = append(leftOut, faults...)
			}
			return nil
		}, func(err error) {
			if err != nil && b.Err() == nil {
				w.Dialogs.Tell(words.Get("file.cannot_open", last), words.Error(err))
				return
			}
			w.SaveBook(b, func() {
				p.Show()
				if leftOut != nil {
					w.Dialogs.Tell(firstFile, words.Sentences(words.Get("book.build.left_out", len(leftOut), firstFile), words.Error(leftOut[0])))
				}
			})
		})
	})
}
