package kakinoki

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// WriteKI2 returns r as KI2. It does not begin with a "#" line, as KIF does,
// because some programs refuse that.
func WriteKI2(r *record.Record, notes *report.Notes) string {
	w := &writer{record: r, handicap: r.IsHandicap(), notes: notes}
	w.preamble()
	w.line("")
	w.remarks()
	replay := record.NewReplay(r)
	w.tree(func(first *record.Node, queueSibling func(*record.Node) bool) { w.ki2Line(replay, first, queueSibling) })
	return w.out.String()
}

// WriteBOD returns the position after n as a diagram with the players' names.
func WriteBOD(r *record.Record, n *record.Node, notes *report.Notes) string {
	w := &writer{record: r, notes: notes}
	replay := record.NewReplay(r)
	played := fmt.Sprint(moveCountPrefix, replay.At(n).MoveNumber()-1)
	if n.Move() != board.NoMove {
		played += "  " + replay.Name(n).Japanese() + "  まで"
	}
	writeDiagram(&w.out, r, replay.At(n), played)
	w.headers(slices.DeleteFunc(r.Headers(), func(h record.Header) bool {
		if !isPlayer(h) {
			notes.Add(report.LostHeaders, 0, h.Key)
		}
		return !isPlayer(h)
	}))
	return w.out.String()
}

// ki2Line writes one line of play as KI2, six moves to a row.
func (w *writer) ki2Line(replay *record.Replay, first *record.Node, queueSibling func(*record.Node) bool) {
	const perRow, columns = 6, 12
	inRow, gap := 0, ""
	for n := range first.Line() {
		queueSibling(n)
		if n.Ending() != record.NoEnding {
			w.summaryLine(n)
			w.annotations(n)
			return
		}
		text := ki2Name(replay, n)
		w.out.WriteString(gap + text)
		inRow, gap = inRow+1, padding(text, columns)
		if next := n.Next(); inRow == perRow || next == nil || next.Ending() != record.NoEnding || n.Comment() != "" || len(n.Bookmarks()) > 0 {
			w.line("")
			w.annotations(n)
			inRow, gap = 0, ""
		}
		if n.Next() == nil && !n.IsFoul() && replay.At(n).InCheck() && !replay.At(n).HasLegalMove() {
			w.line(fmt.Sprintf("まで%d手詰", n.Ply()))
		}
	}
}

func ki2Name(replay *record.Replay, n *record.Node) string {
	name := replay.Name(n)
	text := name.Japanese()
	if name.Same && utf8.RuneCountInString(text) == 3 {
		text = strings.Replace(text, "同", "同　", 1)
	}
	if !n.IsFoul() {
		return text
	}
	// A foul is not always told by its name; then KIF's 打 or origin must help.
	parsed, _ := notation.Parse(text)
	_, err := parsed.Resolve(replay.At(n.Parent()), n.Parent().Move())
	switch refusal, ok := errors.AsType[*board.RefusedError](err); {
	case ok && refusal.Move == n.Move():
		return text
	case n.Move().IsDrop():
		return strings.TrimSuffix(text, "打") + "打"
	}
	return fmt.Sprintf("%s(%d%d)", text, name.From.File(), name.From.Rank())
}
