package study

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/export/diagram"
	"tsugiban/app/internal/export/printout"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

func (s *Screen) exportCommands() command.Group {
	return command.In(command.FileExport, command.Command{Name: "menu.export", Children: []command.Command{
		{Name: "menu.export_diagram", ReadsBoard: true, Do: s.exportDiagram},
		{Name: "menu.export_bookmarks", Do: s.exportBookmarks},
		{Name: "menu.export_page", Do: s.exportPage},
		{},
		{Name: "menu.copy_picture", ReadsBoard: true, Shortcut: command.CtrlShift(fyne.KeyC), Enabled: func() bool { return s.host.CopyPicture != nil }, Do: s.copyPicture},
		{Name: "menu.copy_link", ReadsBoard: true, Do: s.copyLink},
	}})
}

func (s *Screen) fileStem() string { return document.FileStem(s.doc.Origin(), s.recordName()) }

// stemFor hides the file's own name with the players', which it often holds.
func (s *Screen) stemFor(c exportChoices) string {
	if c.HidesNames {
		return words.Get("export.stem")
	}
	return s.fileStem()
}

// snapshotFor returns a copy of the record as it is to be exported.
func (s *Screen) snapshotFor(c exportChoices) *record.Record {
	snapshot, _, _ := s.doc.Snapshot()
	if c.HidesNames {
		printout.HideNames(snapshot)
	}
	return snapshot
}

func (s *Screen) diagramAt(r *record.Record, n *record.Node) diagram.Diagram {
	replay := record.NewReplay(r)
	d := diagram.At(r, n, replay.At(n), diagram.Style{Viewer: s.Board.Viewer()})
	d.Caption = printout.Caption(r, replay, n)
	return *d
}

// askExport shows the form with a diagram.
func (s *Screen) askExport(kind exportKind, title string, d diagram.Diagram, export func(exportChoices)) {
	showExportForm(s.host.Dialogs, s.host.Dispatch, kind, title, d, export)
}

func (s *Screen) exportFile(stem string, encode func(ctx context.Context, extension string) ([]byte, error), extensions ...string) {
	s.host.Export(window.Export{
		Title: words.Get("menu.export"), Stem: stem, Extensions: extensions, Encode: encode,
		Done: func(path string) { s.say(words.Get("export.done", filepath.Base(path))) },
	})
}

func (s *Screen) exportDiagram() {
	s.askExport(oneDiagram, words.Get("export.diagram"), s.diagramAt(s.Snapshot()), func(c exportChoices) {
		s.exportFile(s.stemFor(c), func(_ context.Context, extension string) ([]byte, error) {
			return printout.Format(extension).Encode(&c.Diagram), nil
		}, string(c.Format), string(printout.PNG), string(printout.SVG))
	})
}

func (s *Screen) exportPage() {
	s.askExport(webPage, words.Get("export.page"), s.diagramAt(s.Snapshot()), func(c exportChoices) {
		snapshot, name := s.snapshotFor(c), s.stemFor(c)
		s.exportFile(name, func(ctx context.Context, _ string) ([]byte, error) {
			return printout.Page(ctx, snapshot, name, c.Diagram.Style)
		}, "html", "htm")
	})
}

func (s *Screen) exportBookmarks() {
	nodes := printout.Bookmarked(s.doc.Record())
	if len(nodes) == 0 {
		s.host.Dialogs.Tell(words.Get("export.no_bookmarks"), words.Get("export.no_bookmarks.detail"))
		return
	}
	s.askExport(bookmarkDiagrams, words.Get("export.bookmarks", len(nodes)), s.diagramAt(s.doc.Record(), nodes[0]), func(c exportChoices) {
		snapshot, name := s.snapshotFor(c), s.stemFor(c)
		s.host.ChooseFile(filedialog.Request{Title: words.Get("export.folder"), Folder: s.host.Folder, WholeFolder: true}, func(folder string) {
			window.Await(s.host.Window, words.Get("file.saving", filepath.Base(folder)), func(ctx context.Context) error {
				_, err := printout.WriteBookmarked(ctx, snapshot, folder, name, c.Format, c.Diagram.Style)
				return err
			}, func(err error) {
				if err != nil {
					s.host.Dialogs.Tell(words.Get("file.cannot_save", filepath.Base(folder)), words.Error(err))
					return
				}
				s.say(words.Get("export.done.many", len(nodes), folder))
			})
		})
	})
}

// copyPicture copies the diagram in the style of the last export.
func (s *Screen) copyPicture() {
	d := asLastExported(s.diagramAt(s.Snapshot()))
	window.Await(s.host.Window, words.Get("clipboard.copying"), func(context.Context) error {
		return s.host.CopyPicture(printout.PNG.Encode(&d))
	}, func(err error) {
		if err != nil {
			s.host.Dialogs.Tell(words.Get("clipboard.cannot_copy"), words.Error(err))
			return
		}
		s.say(words.Get("clipboard.copied_picture"))
	})
}

func (s *Screen) copyLink() {
	path := strings.NewReplacer(" ", "_", "+", "%2B").Replace(s.Position().SFEN())
	fyne.CurrentApp().Clipboard().SetContent("https://lishogi.org/analysis/" + path)
	s.say(words.Get("clipboard.copied_link"))
}
