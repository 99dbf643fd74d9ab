package study

import (
	"strconv"
	"strings"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel/review"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// nameOf returns a move in the user's notation, an ending, or the start's name.
func nameOf(doc *study.Document, n *record.Node) string {
	switch {
	case n.Parent() == nil:
		return words.Get("study.start_row")
	case n.Ending() != record.NoEnding:
		return n.Ending().String()
	}
	return words.Move(doc.Name(n))
}

func numberOf(doc *study.Document, n *record.Node) int {
	return doc.Record().Start().MoveNumber() - 1 + n.Ply()
}

func rowOf(doc *study.Document, n *record.Node) movelist.Row {
	a := n.Annotation()
	row := movelist.Row{
		Number: " ", Name: nameOf(doc, n), Mark: string(a.Mark), MarkColor: look.Accent,
		Note: strings.TrimSpace(a.Prose), Selected: n == doc.Node(),
	}
	if n.Parent() != nil {
		row.Number = strconv.Itoa(numberOf(doc, n))
	}
	if a.Mark.IsBad() {
		row.MarkColor = look.Alarm
	}
	findings, findingsColor := review.Label(n, doc.Engine())
	switch bookmarks := n.Bookmarks(); {
	case n.IsFoul():
		row.Note, row.NoteColor = words.Get("study.foul_row"), look.Alarm
	case len(bookmarks) > 0:
		row.Note, row.NoteColor = "★ "+bookmarks[0], look.Accent
	case findings != "":
		row.Note, row.NoteColor = strings.TrimSpace(findings+"  "+row.Note), findingsColor
	case row.Note == "" && n.Ending() != record.NoEnding:
		row.Note = words.EndingGloss(n.Ending())
	case row.Note == "" && len(a.Shapes) > 0:
		row.Note = "→"
	}
	return row
}

func (p *panel) variationRow(i int) movelist.Row {
	n := p.doc.Alternatives()[i]
	row := rowOf(p.doc, n)
	if i == 0 && p.doc.OnMainLine(n) {
		row.Trailer = words.Get("study.main_line")
		return row
	}
	last := n.Last()
	if last.Ending() != record.NoEnding {
		last = last.Parent()
	}
	if moves := last.Ply() - n.Ply() + 1; moves > 0 {
		row.Trailer = words.Get("study.moves", moves)
	}
	return row
}
