package words

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"syscall"

	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/kifio"
	"tsugiban/kifio/book"
	"tsugiban/kifio/library"
	"tsugiban/kifio/picture"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

var plainErrors = []struct {
	err error
	key string
}{
	{fs.ErrNotExist, "error.missing"}, {fs.ErrPermission, "error.permission"}, {syscall.ENOSPC, "error.full"},
	{syscall.EROFS, "error.permission"}, {syscall.EISDIR, "error.folder"}, {tsume.ErrNoKing, "error.no_king"},
	{practice.ErrNoMate, "error.no_mate"}, {practice.ErrNoBrinkmate, "practice.no_brinkmate"}, {library.ErrNotListed, "library.not_listed"},
	{picture.ErrNoBoard, "picture.no_board"}, {picture.ErrDamaged, "picture.damaged"}, {picture.ErrTooLarge, "picture.too_large"},
}

// Error explains any error in a sentence or two.
func Error(err error) string {
	if fault, ok := errors.AsType[*kifio.Error](err); ok {
		text := Get("fault."+string(fault.Fault), fault.Text)
		if fault.Err != nil {
			text = Sentences(text, Error(fault.Err))
		}
		return onLine(fault.Line, text)
	}
	if fault, ok := errors.AsType[*book.Error](err); ok {
		return onLine(fault.Line, Get("book.fault."+string(fault.Fault), fault.Text))
	}
	if failure, ok := errors.AsType[kifio.ZipError](err); ok {
		return Get("zip." + string(failure))
	}
	if list, ok := errors.AsType[*library.ListError](err); ok {
		return Get("library.bad_list", list.Path)
	}
	if text := variantError(err); text != "" {
		return text
	}
	if refusal, ok := errors.AsType[*board.RefusedError](err); ok {
		if refusal.Reason == board.CannotReach && refusal.Move != board.NoMove && !slices.Contains(refusal.Squares, refusal.Move.From()) {
			return Get("refused.blocked", Kind(refusal.Kind))
		}
		if refusal.Reason == board.InCheck && len(refusal.Squares) > 1 {
			return KingInCheck(refusal.Kind, ignoresCheck(refusal))
		}
		if lack := refusal.Shortfall; refusal.Reason == board.CannotDeclare {
			return Get("refused.cannot_declare", Get("declare."+string(lack.Condition), lack.Have, lack.Need))
		}
		return Get("refused."+string(refusal.Reason), Kind(refusal.Kind))
	}
	if flaw, ok := errors.AsType[*board.SetupError](err); ok {
		return Get("flaw."+string(flaw.Flaw), Kind(flaw.Kind), Square(flaw.Square%board.NoSquare))
	}
	if bad, ok := errors.AsType[*board.SFENError](err); ok {
		return Get("sfen."+bad.Field, bad.Text[:min(len(bad.Text), 60)])
	}
	if failure, ok := errors.AsType[*usi.Error](err); ok {
		text := Get("engine.fault." + string(failure.Fault))
		if failure.Detail != "" {
			text += Get("engine.fault_detail", failure.Detail)
		}
		return text
	}
	for _, plain := range plainErrors {
		if errors.Is(err, plain.err) {
			return Get(plain.key)
		}
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return Get("error.other", err)
}

// KingInCheck explains why a move of a kind of piece may not leave its king attacked.
func KingInCheck(moved board.Kind, wasInCheck bool) string {
	switch {
	case moved == board.King:
		return Get("refused.into_check")
	case wasInCheck:
		return Get("refused.ignored_check")
	}
	return Get("refused.pinned", Kind(moved))
}

// ignoresCheck reports whether one of the king's attackers is not uncovered by
// the refused move, and so was giving check before it.
func ignoresCheck(refusal *board.RefusedError) bool {
	king, attackers := refusal.Squares[0], refusal.Squares[1:]
	return refusal.Move.IsDrop() || slices.ContainsFunc(attackers, func(attacker board.Square) bool {
		return !isBetween(refusal.Move.From(), king, attacker)
	})
}

// isBetween reports whether s lies on the straight line from a to b.
func isBetween(s, a, b board.Square) bool {
	ax, ay, bx, by := a.File()-s.File(), a.Rank()-s.Rank(), b.File()-s.File(), b.Rank()-s.Rank()
	return ax*by == ay*bx && ax*bx+ay*by < 0
}

func onLine(line int, text string) string {
	if line == 0 {
		return text
	}
	return Get("fault.line", line, text)
}

// Notes explains what was skipped or left out, a line for each topic.
func Notes(notes []kifio.Note) string {
	const mostExamples = 6
	lines := make([]string, len(notes))
	for i, note := range notes {
		text := Get("note."+string(note.Topic), note.Count)
		if examples := note.Examples; len(examples) > 0 {
			text += Get("note.examples", strings.Join(examples[:min(len(examples), mostExamples)], Get("note.separator")))
		}
		lines[i] = "・" + onLine(note.Line, text)
	}
	return strings.Join(lines, "\n")
}

// Topics names in one line what was left out.
func Topics(notes []kifio.Note) string {
	names := make([]string, len(notes))
	for i, note := range notes {
		names[i] = Get("note."+string(note.Topic), note.Count)
	}
	return strings.Join(names, Get("note.separator"))
}
