package window

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

// Export is a file to be written under a name that the user gives.
type Export struct {
	Title, Stem string
	// The name gets the first of Extensions, unless it has one of them.
	Extensions []string
	// Encode runs in the background.
	Encode func(ctx context.Context, extension string) ([]byte, error)
	// Done is called once the file is written.
	Done func(path string)
}

// Export asks for the name, and tells of any failure.
func (w *Window) Export(e Export) {
	extension := e.Extensions[0]
	request := filedialog.Request{
		Save: true, Title: e.Title, Folder: w.Folder, Name: e.Stem + "." + extension,
		Filters: []filedialog.Filter{{Name: strings.ToUpper(extension), Extensions: []string{extension}}},
	}
	w.ChooseFile(request, func(chosen string) {
		path := chosen + "." + extension
		for _, known := range e.Extensions {
			if strings.EqualFold(filepath.Ext(chosen), "."+known) {
				path, extension = chosen, known
			}
		}
		// The file dialog asked only about the name that it saw.
		Await(w, words.Get("file.saving", filepath.Base(path)), func(context.Context) bool {
			_, err := os.Lstat(path)
			return err == nil && path != chosen
		}, func(unconfirmed bool) {
			write := func() { w.writeExport(e, path, extension) }
			if !unconfirmed {
				write()
				return
			}
			w.Dialogs.Ask(words.Get("file.replace", filepath.Base(path)), words.Get("file.replace.detail"),
				prompt.Cancel(), prompt.Choice{Label: words.Get("button.replace"), Do: write})
		})
	})
}

func (w *Window) writeExport(e Export, path, extension string) {
	Await(w, words.Get("file.saving", filepath.Base(path)), func(ctx context.Context) error {
		data, err := e.Encode(ctx, extension)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		w.Books.Release(store.Path(path))
		return kifio.ReplaceFile(path, data)
	}, func(err error) {
		if err != nil {
			w.Dialogs.Tell(words.Get("file.cannot_save", filepath.Base(path)), words.Error(err))
			return
		}
		e.Done(path)
	})
}
