package study

import (
	"context"
	"errors"
	"strings"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

// paste plays a run of moves from the position on the board. Any other record
// opens in a new tab, and so do moves that only fit the start of a game.
func (s *Screen) paste(text string) {
	onto, p := s.doc.LastMove(), s.Position()
	previous, afterFoul := onto.Move(), onto.IsFoul()
	moves, whole := document.Reading{Err: kifio.ErrNotOnlyMoves}, document.Reading{}
	window.Await(s.host.Window, words.Get("file.opening", words.Get("tab.pasted")), func(context.Context) bool {
		if !afterFoul {
			moves.File, moves.Err = kifio.ReadMoves(text, p, previous)
		}
		if moves.Err != nil {
			whole = document.ReadText(text)
		}
		return moves.Err != nil && (whole.Err == nil || whole.IsAddress || errors.Is(moves.Err, kifio.ErrNotOnlyMoves))
	}, func(isWhole bool) {
		switch {
		case isWhole:
			s.host.OpenText(whole)
		case moves.Err != nil:
			s.host.Dialogs.Tell(words.Get("clipboard.cannot_play"), refusalOfMoves(text, moves))
		case s.doc.LastMove() == onto: // unless the user has moved on meanwhile
			if s.doc.IsBlank() {
				s.doc.SetKeep(study.KeepOnceReviewed)
			}
			added, err := s.doc.Paste(moves.Record.Root())
			if err != nil {
				s.host.Dialogs.Tell(words.Get("clipboard.cannot_play"), words.Error(err))
				return
			}
			s.say(words.Sentences(words.Get("clipboard.played", added), words.Notes(moves.Notes)))
		}
	})
}

// refusalOfMoves names a bad move by its place in the run, since a book's whole
// answer is one line. Among variations the line says more.
func refusalOfMoves(text string, moves document.Reading) string {
	fault, ok := errors.AsType[*kifio.Error](moves.Err)
	if !ok || moves.Record == nil || strings.Contains(text, "変化") ||
		fault.Fault != kifio.IllegalMove && fault.Fault != kifio.UnreadableMove {
		return words.Error(moves.Err)
	}
	place := moves.Record.Root().Last().Ply() + 1
	withoutLine := *fault
	withoutLine.Line = 0
	return words.Get("clipboard.bad_move", place, words.Error(&withoutLine))
}
