package study

import (
	"strconv"
	"strings"

	"tsugiban/app/internal/doc/study"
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
		return words.Ending(n.Ending())
	}
	return words.Listed(doc.Name(n))
}

func (s *Screen) rowOf(n *record.Node) movelist.Row {
	doc := s.doc
	a := n.Annotation()
	row := movelist.Row{
		Number: " ", Name: nameOf(doc, n), Mark: words.Mark(a.Mark), MarkColor: look.Accent,
		Note: strings.TrimSpace(a.Prose), Selected: n == doc.Node(),
	}
	if n.Parent() != nil {
		row.Number = strconv.Itoa(doc.Number(n))
	}
	if a.Mark.IsBad() {
		row.MarkColor = look.Alarm
	}
	switch bookmarks := n.Bookmarks(); {
	case n.IsFoul():
		row.Note, row.NoteColor = words.Get("study.foul_row"), look.Alarm
	case len(bookmarks) > 0:
		row.Note, row.NoteColor = "★ "+bookmarks[0], look.Accent
	case row.Note == "" && n.Ending() != record.NoEnding:
		row.Note = words.EndingGloss(n.Ending())
	case row.Note == "" && len(a.Shapes) > 0:
		row.Note = "→"
	}
	for overlay := range s.panelHost.RowOverlays.All() {
		overlay(n, &row)
	}
	return row
}

func (s *Screen) variationRow(i int) movelist.Row {
	n := s.side.alternatives[i]
	row := s.rowOf(n)
	row.Number = "" // They all have the same.
	if row.NoteColor != "" {
		row.Note, row.NoteColor = "", ""
	}
	if i == 0 && s.doc.OnMainLine(n) {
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
