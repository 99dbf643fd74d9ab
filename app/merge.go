package app

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func (w *window) mergeFile() {
	t := w.current
	w.chooseFile(w.openRequest(words.Get("merge.choose")), func(path string) {
		w.merge(t, filepath.Base(path), func() (kifio.File, error) { return kifio.ReadFile(path) })
	})
}

func (w *window) mergeClipboard() {
	text := fyne.CurrentApp().Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		w.say(words.Get("clipboard.empty"))
		return
	}
	w.merge(w.current, words.Get("tab.pasted"), func() (kifio.File, error) { return kifio.Read(strings.NewReader(text)) })
}

// merge adds every game that is read to a tab's record or, if any is faulty, none.
func (w *window) merge(t *tab, name string, read func() (kifio.File, error)) {
	var games []*record.Record
	await(w, words.Get("file.opening", name), func(ctx context.Context) error {
		file, err := read()
		if len(file.Games) < 2 {
			games = append(games, file.Record)
			return err
		}
		for _, game := range file.Games {
			one, err := game.Read()
			if err != nil || ctx.Err() != nil {
				return err
			}
			games = append(games, one.Record)
		}
		return nil
	}, func(err error) {
		var merged study.Merged
		if err == nil {
			merged, err = t.doc.Merge(games...)
		}
		switch {
		case errors.Is(err, study.ErrUnrelated):
			w.dialogs.Tell(words.Get("merge.cannot", name), words.Get("merge.unrelated"))
		case err != nil:
			w.dialogs.Tell(words.Get("merge.cannot", name), words.Error(err))
		default:
			t.Say(desk.Message{Text: mergeReport(merged)})
		}
	})
}

func mergeReport(merged study.Merged) string {
	text := words.Get("merge.known")
	if merged.Moves > 0 {
		text = words.Get("merge.moves", merged.Moves)
	}
	if merged.Notes > 0 {
		text = words.Sentences(text, words.Get("merge.notes", merged.Notes))
	}
	return text
}
