package app

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/study"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

func (w *window) copyRecord(format kifio.Format) {
	r := w.current.record()
	var data []byte
	var lost []kifio.Note
	await(w, words.Get("clipboard.copying"), func(context.Context) (err error) {
		data, lost, err = kifio.Write(r, kifio.FileType{Format: format, Encoding: kifio.UTF8})
		return err
	}, func(err error) {
		if err != nil {
			w.dialogs.Tell(words.Get("clipboard.cannot_copy"), words.Error(err))
			return
		}
		fyne.CurrentApp().Clipboard().SetContent(string(data))
		w.say(words.Sentences(words.Get("clipboard.copied", format), words.Notes(lost)))
	})
}

func (w *window) copyPosition() {
	fyne.CurrentApp().Clipboard().SetContent(w.current.Position().SFEN())
	w.say(words.Get("clipboard.copied_position"))
}

// paste opens the text on the clipboard as a new record.
func (w *window) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		w.say(words.Get("clipboard.empty"))
		return
	}
	name := words.Get("tab.pasted")
	await(w, words.Get("file.opening", name), func(context.Context) (r reading) {
		r.File, r.err = kifio.Read(strings.NewReader(text))
		return r
	}, func(r reading) { w.present(r, study.Origin{Name: name}) })
}
