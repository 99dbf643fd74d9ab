package app

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

// await runs work in the background, then done. If that takes long enough to
// notice, a dialog says so, and its Cancel drops the result.
func await[T any](w *window, title string, work func(context.Context) T, done func(T)) {
	var dialog *prompt.Dialog
	var bar *widget.ProgressBarInfinite
	finished := false
	finish := func() {
		if finished = true; dialog != nil {
			bar.Stop()
			w.dialogs.Dismiss(dialog)
		}
	}
	cancel := background.Run(w.dispatch, work, func(result T) {
		finish()
		done(result)
	})
	whenSlow(w, func() {
		if !finished {
			bar = widget.NewProgressBarInfinite()
			stop := prompt.Choice{Label: words.Get("button.cancel"), Do: func() { cancel(); finish() }}
			dialog = &prompt.Dialog{Title: title, Content: bar, Choices: []prompt.Choice{stop}}
			w.dialogs.Show(dialog)
		}
	})
}

// whenSlow calls tell on the UI thread once a wait that begins now would be noticed.
func whenSlow(w *window, tell func()) {
	const unnoticed = 400 * time.Millisecond
	time.AfterFunc(unnoticed, func() { w.dispatch(tell) })
}

// chooseFile shows the system's file dialog, and calls chosen unless the user
// cancels. That dialog has no owner, so one of ours holds the window meanwhile.
func (w *window) chooseFile(request filedialog.Request, chosen func(path string)) {
	type answer struct {
		path string
		err  error
	}
	dialog := &prompt.Dialog{Title: request.Title, Content: prompt.Text(words.Get("file.choosing"))}
	cancel := background.Run(w.dispatch, func(ctx context.Context) answer {
		path, err := w.choose(ctx, request)
		return answer{path, err}
	}, func(a answer) {
		switch w.dialogs.Dismiss(dialog); {
		case a.err != nil:
			w.dialogs.Tell(words.Get("file.no_dialog"), words.Error(a.err))
		case a.path != "":
			chosen(a.path)
		}
	})
	dialog.Choices = []prompt.Choice{{Label: words.Get("button.cancel"), Do: cancel}}
	w.dialogs.Show(dialog)
}

func (w *window) openRequest(title string) filedialog.Request {
	return filedialog.Request{Title: title, Folder: w.folder, Filters: []filedialog.Filter{
		{Name: words.Get("file.records"), Extensions: inBothCases(kifio.Extensions())},
		{Name: words.Get("file.all"), Extensions: []string{"*"}},
	}}
}

// inBothCases serves GTK, whose filters tell .kif from .KIF.
func inBothCases(extensions []string) []string {
	for _, extension := range extensions {
		extensions = append(extensions, strings.ToUpper(extension))
	}
	return extensions
}
