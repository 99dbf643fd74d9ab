package app

import (
	"context"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// snapshot returns what a tab shows as a record that nothing else uses, with
// the node that is on the board.
func (t *tab) snapshot() (*record.Record, *record.Node) {
	if t.doc == nil {
		return t.practice.Record()
	}
	r, cursor, _ := t.doc.Snapshot()
	return r, cursor
}

// copyAs copies the record or, in a format that holds less, the line through
// the position on the board, or that position.
func (w *window) copyAs(format kifio.Format) {
	r, cursor := w.current.snapshot()
	var data []byte
	var lost []kifio.Note
	await(w, words.Get("clipboard.copying"), func(context.Context) (err error) {
		for n := cursor; n.Parent() != nil && !format.HoldsVariations(); n = n.Parent() {
			n.Remove()
			n.Parent().Insert(0, n)
		}
		data, lost, err = kifio.WriteAt(r, cursor, kifio.FileType{Format: format, Encoding: kifio.UTF8})
		return err
	}, func(err error) {
		if err != nil {
			w.dialogs.Tell(words.Get("clipboard.cannot_copy"), words.Error(err))
			return
		}
		text := string(data)
		if strings.Count(text, "\n") == 1 { // A single line is often pasted into a field.
			text = strings.TrimSpace(text)
		}
		fyne.CurrentApp().Clipboard().SetContent(text)
		if !format.HoldsMoves() { // Nobody expects more than the position and the names.
			lost = slices.DeleteFunc(lost, func(note kifio.Note) bool { return !isChange(note) && note.Topic != kifio.LostUnstatedHand })
		}
		switch {
		case len(lost) > 0:
			w.say(words.Get("clipboard.copied_without", format, words.Topics(lost)))
		case format.HoldsMoves():
			w.say(words.Get("clipboard.copied", format))
		default:
			w.say(words.Get("clipboard.copied_position", format))
		}
	})
}

// paste plays a run of moves from the position on the board. Any other record
// opens in a new tab, and so do moves that only fit the start of a game.
func (w *window) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		w.say(words.Get("clipboard.empty"))
		return
	}
	t, name := w.current, words.Get("tab.pasted")
	var onto *record.Node
	if t.doc != nil && !t.doc.LastMove().IsFoul() {
		onto = t.doc.LastMove()
	}
	var p *board.Position
	if onto != nil {
		p = t.Position()
	}
	var moves, whole reading
	await(w, words.Get("file.opening", name), func(context.Context) bool {
		if moves.err = kifio.ErrNotOnlyMoves; onto != nil {
			moves.File, moves.err = kifio.ReadMoves(text, p, onto.Move())
		}
		if moves.err != nil {
			whole.File, whole.err = kifio.Read(strings.NewReader(text))
		}
		return moves.err != nil && (whole.err == nil || errors.Is(moves.err, kifio.ErrNotOnlyMoves))
	}, func(isWhole bool) {
		switch {
		case isWhole:
			w.present(whole, study.Origin{Name: name})
		case moves.err != nil:
			w.dialogs.Tell(words.Get("clipboard.cannot_play"), refusalOfMoves(text, moves))
		case t.doc.LastMove() == onto: // unless the user has moved on meanwhile
			added, err := t.doc.Paste(moves.Record.Root())
			if err != nil {
				w.dialogs.Tell(words.Get("clipboard.cannot_play"), words.Error(err))
				return
			}
			t.Say(desk.Message{Text: words.Sentences(words.Get("clipboard.played", added), words.Notes(moves.Notes))})
		}
	})
}

// refusalOfMoves names a bad move by its place in the run, since a book's whole
// answer is one line. Among variations the line says more.
func refusalOfMoves(text string, moves reading) string {
	fault, ok := errors.AsType[*kifio.Error](moves.err)
	if !ok || moves.Record == nil || strings.Contains(text, "変化") ||
		fault.Fault != kifio.IllegalMove && fault.Fault != kifio.UnreadableMove {
		return words.Error(moves.err)
	}
	place := moves.Record.Root().Last().Ply() + 1
	withoutLine := *fault
	withoutLine.Line = 0
	return words.Get("clipboard.bad_move", place, words.Error(&withoutLine))
}
