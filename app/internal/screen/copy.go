package screen

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// Snapshot returns what a screen shows as a record that nothing else uses, with the node that is on the board.
type Snapshot func() (*record.Record, *record.Node)

// CopyCommands copies a record, or its position, in any format.
func CopyCommands(w *window.Window, d *boardpane.Pane, snapshot Snapshot) command.Group {
	as := func(format kifio.Format) func() { return func() { copyAs(w, d, snapshot, format) } }
	var formats []command.Command
	for _, format := range []kifio.Format{kifio.KIF, kifio.KI2, kifio.CSA, kifio.JKF, kifio.USI, kifio.SFEN, kifio.BOD} {
		formats = append(formats, command.Command{Name: "copy." + string(format), ReadsBoard: true, Do: as(format)})
	}
	return command.In(command.EditClipboard,
		Copy(as(kifio.KIF)),
		command.Command{Name: "menu.copy_position", InGame: true, ReadsBoard: true, Shortcut: command.Ctrl(fyne.KeyB), Do: as(kifio.SFEN)},
		command.Command{Name: "menu.copy_as", Children: formats})
}

// copyAs copies the record or, in a format that holds less, the line through
// the position on the board, or that position.
func copyAs(w *window.Window, d *boardpane.Pane, snapshot Snapshot, format kifio.Format) {
	r, cursor := snapshot()
	var data []byte
	var lost []kifio.Note
	window.Await(w, words.Get("clipboard.copying"), func(context.Context) (err error) {
		for n := cursor; n.Parent() != nil && !format.HoldsVariations(); n = n.Parent() {
			n.Remove()
			n.Parent().Insert(0, n)
		}
		data, lost, err = kifio.WriteAt(r, cursor, kifio.FileType{Format: format, Encoding: kifio.UTF8})
		return err
	}, func(err error) {
		if err != nil {
			w.Dialogs.Tell(words.Get("clipboard.cannot_copy"), words.Error(err))
			return
		}
		text := string(data)
		if strings.Count(text, "\n") == 1 { // A single line is often pasted into a field.
			text = strings.TrimSpace(text)
		}
		fyne.CurrentApp().Clipboard().SetContent(text)
		if !format.HoldsMoves() { // Nobody expects more than the position and the names.
			lost = slices.DeleteFunc(lost, func(note kifio.Note) bool { return !document.ChangesText(note) && note.Topic != kifio.LostUnstatedHand })
		}
		switch {
		case len(lost) > 0:
			d.Say(boardpane.Message{Text: words.Get("clipboard.copied_without", format, words.Topics(lost))})
		case format.HoldsMoves():
			d.Say(boardpane.Message{Text: words.Get("clipboard.copied", format)})
		default:
			d.Say(boardpane.Message{Text: words.Get("clipboard.copied_position", format)})
		}
	})
}
