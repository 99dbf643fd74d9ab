package study

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/export/diagram"
	"tsugiban/app/internal/export/exportform"
	"tsugiban/app/internal/export/printout"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func (s *Screen) exportCommands() command.Group {
	return command.In(command.FileExport, command.Command{Name: "menu.export", Children: []command.Command{
		{Name: "menu.export_diagram", Do: s.exportDiagram},
		{Name: "menu.export_bookmarks", Do: s.exportBookmarks},
		{Name: "menu.export_page", Do: s.exportPage},
	}})
}

func (s *Screen) fileStem() string { return document.FileStem(s.doc.Origin(), s.Title()) }

// askExport shows the form with the diagram of a node.
func (s *Screen) askExport(kind exportform.Kind, title string, n *record.Node, export func(exportform.Choices)) {
	r := s.doc.Record()
	replay := record.NewReplay(r)
	d := diagram.At(r, n, replay.At(n), diagram.Style{Viewer: s.Board.Viewer()})
	d.Caption = printout.Caption(r, replay, n)
	exportform.Show(s.host.Dialogs, s.host.Dispatch, kind, title, *d, export)
}

func (s *Screen) exportDiagram() {
	s.askExport(exportform.Diagram, words.Get("export.diagram"), s.doc.Node(), func(c exportform.Choices) {
		s.exportFile(string(c.Format), func(_ context.Context, extension string) ([]byte, error) {
			return printout.Format(extension).Encode(&c.Diagram), nil
		}, string(printout.PNG), string(printout.SVG))
	})
}

func (s *Screen) exportPage() {
	snapshot, _, _ := s.doc.Snapshot()
	name := s.fileStem()
	s.askExport(exportform.Page, words.Get("export.page"), s.doc.Node(), func(c exportform.Choices) {
		s.exportFile("html", func(ctx context.Context, _ string) ([]byte, error) {
			return printout.Page(ctx, snapshot, name, c.Diagram.Style)
		}, "htm")
	})
}

func (s *Screen) exportBookmarks() {
	nodes := printout.Bookmarked(s.doc.Record())
	if len(nodes) == 0 {
		s.host.Dialogs.Tell(words.Get("export.no_bookmarks"), words.Get("export.no_bookmarks.detail"))
		return
	}
	snapshot, _, _ := s.doc.Snapshot()
	name := s.fileStem()
	s.askExport(exportform.Bookmarks, words.Get("export.bookmarks", len(nodes)), nodes[0], func(c exportform.Choices) {
		s.host.ChooseFile(filedialog.Request{Title: words.Get("export.folder"), Folder: s.host.Folder, WholeFolder: true}, func(folder string) {
			window.Await(s.host.Window, words.Get("file.saving", filepath.Base(folder)), func(ctx context.Context) error {
				_, err := printout.WriteBookmarked(ctx, snapshot, folder, name, c.Format, c.Diagram.Style)
				return err
			}, func(err error) { s.reportExport(folder, words.Get("export.done.many", len(nodes), folder), err) })
		})
	})
}

// exportFile asks for a name and writes what encode gives. The name gets the
// extension, unless it has that or one of the others.
func (s *Screen) exportFile(extension string, encode func(ctx context.Context, extension string) ([]byte, error), others ...string) {
	request := filedialog.Request{
		Save: true, Title: words.Get("menu.export"), Folder: s.host.Folder, Name: s.fileStem() + "." + extension,
		Filters: []filedialog.Filter{{Name: strings.ToUpper(extension), Extensions: []string{extension}}},
	}
	s.host.ChooseFile(request, func(chosen string) {
		path := chosen + "." + extension
		for _, known := range append(others, extension) {
			if strings.EqualFold(filepath.Ext(chosen), "."+known) {
				path, extension = chosen, known
			}
		}
		title := words.Get("file.saving", filepath.Base(path))
		write := func() {
			window.Await(s.host.Window, title, func(ctx context.Context) error {
				data, err := encode(ctx, extension)
				err = cmp.Or(err, ctx.Err())
				if err != nil {
					return err
				}
				return kifio.ReplaceFile(path, data)
			}, func(err error) { s.reportExport(path, words.Get("export.done", filepath.Base(path)), err) })
		}
		// The file dialog asked only about the name that it saw.
		window.Await(s.host.Window, title, func(context.Context) bool {
			_, err := os.Lstat(path)
			return err == nil && path != chosen
		}, func(unconfirmed bool) {
			if !unconfirmed {
				write()
				return
			}
			s.host.Dialogs.Ask(words.Get("file.replace", filepath.Base(path)), words.Get("file.replace.detail"),
				prompt.Cancel(), prompt.Choice{Label: words.Get("button.replace"), Do: write})
		})
	})
}

func (s *Screen) reportExport(path, success string, err error) {
	if err != nil {
		s.host.Dialogs.Tell(words.Get("file.cannot_save", filepath.Base(path)), words.Error(err))
		return
	}
	s.Say(desk.Message{Text: success})
}
