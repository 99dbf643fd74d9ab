package app

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"tsugiban/app/internal/export/diagram"
	"tsugiban/app/internal/export/exportform"
	"tsugiban/app/internal/export/printout"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func (w *window) exportCommand() command {
	return command{label: words.Get("menu.export"), enabled: w.studying, children: []command{
		{label: words.Get("menu.export_diagram"), do: w.exportDiagram},
		{label: words.Get("menu.export_bookmarks"), do: w.exportBookmarks},
		{label: words.Get("menu.export_page"), do: w.exportPage},
	}}
}

// askExport shows the form with the diagram of a node.
func (w *window) askExport(kind exportform.Kind, title string, n *record.Node, export func(exportform.Choices)) {
	r := w.current.doc.Record()
	replay := record.NewReplay(r)
	d := diagram.At(r, n, replay.At(n), diagram.Style{Viewer: w.current.Board.Viewer()})
	d.Caption = printout.Caption(r, replay, n)
	exportform.Show(w.dialogs, w.dispatch, kind, title, *d, export)
}

func (w *window) exportDiagram() {
	w.askExport(exportform.Diagram, words.Get("export.diagram"), w.current.doc.Node(), func(c exportform.Choices) {
		w.exportFile(string(c.Format), func(_ context.Context, extension string) ([]byte, error) {
			return printout.Format(extension).Encode(&c.Diagram), nil
		}, string(printout.PNG), string(printout.SVG))
	})
}

func (w *window) exportPage() {
	snapshot, _, _ := w.current.doc.Snapshot()
	name := stem(w.current.name())
	w.askExport(exportform.Page, words.Get("export.page"), w.current.doc.Node(), func(c exportform.Choices) {
		w.exportFile("html", func(ctx context.Context, _ string) ([]byte, error) {
			return printout.Page(ctx, snapshot, name, c.Diagram.Style)
		}, "htm")
	})
}

func (w *window) exportBookmarks() {
	t := w.current
	nodes := printout.Bookmarked(t.doc.Record())
	if len(nodes) == 0 {
		w.dialogs.Tell(words.Get("export.no_bookmarks"), words.Get("export.no_bookmarks.detail"))
		return
	}
	snapshot, _, _ := t.doc.Snapshot()
	name := stem(t.name())
	w.askExport(exportform.Bookmarks, words.Get("export.bookmarks", len(nodes)), nodes[0], func(c exportform.Choices) {
		w.chooseFile(filedialog.Request{Title: words.Get("export.folder"), Folder: w.folder, WholeFolder: true}, func(folder string) {
			await(w, words.Get("file.saving", filepath.Base(folder)), func(ctx context.Context) error {
				_, err := printout.WriteBookmarked(ctx, snapshot, folder, name, c.Format, c.Diagram.Style)
				return err
			}, func(err error) { w.reportExport(t, folder, words.Get("export.done.many", len(nodes), folder), err) })
		})
	})
}

// exportFile asks for a name and writes what encode gives. The name gets the
// extension, unless it has that or one of the others.
func (w *window) exportFile(extension string, encode func(ctx context.Context, extension string) ([]byte, error), others ...string) {
	t := w.current
	request := filedialog.Request{
		Save: true, Title: words.Get("menu.export"), Folder: w.folder, Name: stem(t.name()) + "." + extension,
		Filters: []filedialog.Filter{{Name: strings.ToUpper(extension), Extensions: []string{extension}}},
	}
	w.chooseFile(request, func(chosen string) {
		path := chosen + "." + extension
		for _, known := range append(others, extension) {
			if strings.EqualFold(filepath.Ext(chosen), "."+known) {
				path, extension = chosen, known
			}
		}
		title := words.Get("file.saving", filepath.Base(path))
		write := func() {
			await(w, title, func(ctx context.Context) error {
				data, err := encode(ctx, extension)
				if err = cmp.Or(err, ctx.Err()); err != nil {
					return err
				}
				return kifio.ReplaceFile(path, data)
			}, func(err error) { w.reportExport(t, path, words.Get("export.done", filepath.Base(path)), err) })
		}
		// The file dialog asked only about the name that it saw.
		await(w, title, func(context.Context) bool {
			_, err := os.Lstat(path)
			return err == nil && path != chosen
		}, func(unconfirmed bool) {
			if !unconfirmed {
				write()
				return
			}
			w.dialogs.Ask(words.Get("file.replace", filepath.Base(path)), words.Get("file.replace.detail"),
				prompt.Cancel(), prompt.Choice{Label: words.Get("button.replace"), Do: write})
		})
	})
}

func (w *window) reportExport(t *tab, path, success string, err error) {
	if err != nil {
		w.dialogs.Tell(words.Get("file.cannot_save", filepath.Base(path)), words.Error(err))
		return
	}
	t.Say(desk.Message{Text: success})
}
