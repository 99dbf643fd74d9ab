package window

import (
	"context"
	"slices"
	"strings"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

// ChooseFile shows the system's file dialog, and calls chosen unless the user cancels.
func (w *Window) ChooseFile(request filedialog.Request, chosen func(path string)) {
	w.choose(request, false, func(paths []string) { chosen(paths[0]) })
}

// ChooseFiles is ChooseFile for one file or more.
func (w *Window) ChooseFiles(request filedialog.Request, chosen func(paths []string)) {
	w.choose(request, true, chosen)
}

// choose holds the window with a dialog of ours, since the system's has no owner.
func (w *Window) choose(request filedialog.Request, several bool, chosen func(paths []string)) {
	var paths []string
	dialog := &prompt.Dialog{Title: request.Title, Content: prompt.Text(words.Get("file.choosing"))}
	cancel := background.Run(w.Dispatch, func(ctx context.Context) (err error) {
		paths, err = w.Choose(ctx, request, several)
		return err
	}, func(err error) {
		w.Dialogs.Dismiss(dialog)
		switch {
		case err != nil:
			w.Dialogs.Tell(words.Get("file.no_dialog"), words.Error(err))
		case len(paths) > 0:
			chosen(paths)
		}
	})
	dialog.Choices = []prompt.Choice{{Label: words.Get("button.cancel"), Do: cancel}}
	w.Dialogs.Show(dialog)
}

// RecordRequest asks for a record to open, or a file with one of some more extensions.
func (w *Window) RecordRequest(title string, more ...string) filedialog.Request {
	return w.FileRequest(title, words.Get("file.records"), slices.Concat(kifio.Extensions(), more))
}

// FileRequest asks for a file of some kind to open.
func (w *Window) FileRequest(title, kind string, extensions []string) filedialog.Request {
	for _, extension := range extensions { // GTK's filters tell .kif from .KIF.
		extensions = append(extensions, strings.ToUpper(extension))
	}
	return filedialog.Request{Title: title, Folder: w.Folder, Filters: []filedialog.Filter{
		{Name: kind, Extensions: extensions},
		{Name: words.Get("file.all"), Extensions: []string{"*"}},
	}}
}
