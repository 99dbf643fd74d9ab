package kakinoki

import (
	"cmp"
	"strings"

	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// readMoveText reads moves as KI2, books and PSN print them.
func (r *reader) readMoveText(moveText string) *report.Error {
	counted, afterMove := 0, false
	for t := range tokens(moveText) {
		r.line += strings.Count(moveText[counted:t.offset], "\n")
		counted = t.offset
		rest := moveText[t.offset:]
		isMove := t.kind == entryToken && t.entry.isMove()
		switch {
		case (isMove || t.kind == badToken) && r.playIsOver():
			r.keepAsComment(ifElse(afterMove, rest, moveText))
			return nil
		case t.kind == labelToken && !afterMove && !r.playIsOver() && build.FindMove(t.text) >= 0:
			return r.fault(report.UnreadableMove, rest) // It may be a remark or the next moves.
		case t.kind == badToken && r.tree != nil && startsWithMark(rest) && !resemblesMove(withoutMark(rest)):
			r.endUnknown(rest)
			return nil
		}
		if err := r.readToken(t, moveText); err != nil {
			return err
		}
		if r.passed {
			r.details.AddComment(rest)
			return nil
		}
		afterMove = afterMove || t.kind == entryToken || t.kind == summaryToken
	}
	return nil
}

func (r *reader) readToken(t token, moveText string) *report.Error {
	switch t.kind {
	case entryToken:
		if r.tree == nil {
			r.dialect = KI2
		}
		return r.add(t.entry)
	case summaryToken:
		return r.readSummary(t.text)
	case resultToken:
		return r.readResult(build.Place{Line: r.line, Text: trim(t.text)})
	case clockToken:
		if r.tree != nil {
			r.setClock(t.clock)
		}
	case commentToken:
		r.annotated = true
		r.details.AddComment(t.text)
	case labelToken:
		r.readLabel(t.text)
	case openToken:
		if r.tree == nil || r.tree.Node().Ply() == 0 {
			return r.fault(report.BadVariation, moveText[t.offset:])
		}
		r.branches = append(r.branches, r.tree.Node())
		return r.tree.Return(r.tree.Node().Parent())
	case closeToken:
		if len(r.branches) == 0 {
			return r.fault(report.UnreadableMove, moveText)
		}
		last := len(r.branches) - 1
		from := r.branches[last]
		r.branches = r.branches[:last]
		return r.tree.Return(from)
	case connectiveToken:
	case badToken:
		_, _, numbered := cutMoveNumber(moveText)
		return r.fault(report.UnreadableMove, ifElse(numbered && r.dialect == KIF, moveText, cmp.Or(t.text, moveText)))
	}
	return nil
}

// isFinal reports whether play cannot go on after an ending.
func isFinal(e record.Ending) bool { return e != record.NoEnding && e != record.Suspended }

// playIsOver reports whether moves that come now can only be commentary.
func (r *reader) playIsOver() bool {
	return r.inFootnotes || r.tree != nil && isFinal(r.tree.Node().Ending())
}

func (r *reader) keepAsComment(text string) {
	r.annotated = true
	r.details.AddComment(text)
	if build.FindMove(text) >= 0 {
		r.notes.Add(report.MovesInComment, r.line, text)
	}
}

// readAfterPass keeps a line as a comment, unless it opens a variation of the
// moves before the pass.
func (r *reader) readAfterPass(line string) *report.Error {
	if number, _, ok := cutVariation(line); ok && number-r.numberBase-1 <= r.tree.LastMove().Ply() {
		r.passed = false
		return r.readVariation(line)
	}
	if line != "" {
		r.details.AddComment(line)
	}
	return nil
}
