package studyscreen

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/desk"
	"tsugiban/app/internal/look"
	"tsugiban/app/internal/movelist"
	"tsugiban/app/internal/study"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// nameOf returns a move or an ending in Japanese.
func nameOf(doc *study.Document, n *record.Node) string {
	if n.Ending() != record.NoEnding {
		return n.Ending().String()
	}
	return doc.Name(n).Japanese()
}

func (p *panel) row(n *record.Node) movelist.Row {
	row := movelist.Row{Name: words.Get("study.start_row"), Note: strings.TrimSpace(n.Comment()), Selected: n == p.doc.Node()}
	if n.Parent() != nil {
		row.Name = nameOf(p.doc, n)
	}
	switch bookmarks := n.Bookmarks(); {
	case n.IsFoul():
		row.Note, row.NoteColor = words.Get("study.foul_row"), look.Alarm
	case len(bookmarks) > 0:
		row.Note, row.NoteColor = "★ "+bookmarks[0], look.Accent
	case row.Note == "" && n.Ending() != record.NoEnding:
		row.Note = words.EndingGloss(n.Ending())
	}
	return row
}

func (p *panel) number(n *record.Node) string {
	if n.Ply() == 0 {
		return " "
	}
	return strconv.Itoa(p.doc.Record().Start().MoveNumber() - 1 + n.Ply())
}

func (p *panel) moveRow(ply int) movelist.Row {
	n := p.doc.Line()[ply]
	row := p.row(n)
	row.Number, row.Forked = p.number(n), len(n.Siblings()) > 1
	if t, known := n.Time(); known && t.Total+t.Spent > 0 {
		row.Trailer = words.Clock(int(t.Spent.Seconds()))
	}
	return row
}

func (p *panel) variationRow(i int) movelist.Row {
	n := p.doc.Alternatives()[i]
	row := p.row(n)
	row.Number = p.number(n)
	if i == 0 && p.doc.OnMainLine(n) {
		row.Trailer = words.Get("study.main_line")
		return row
	}
	moves := 0
	for next := range n.Line() {
		if next.Ending() == record.NoEnding {
			moves++
		}
	}
	if moves > 0 {
		row.Trailer = words.Get("study.moves", moves)
	}
	return row
}

// attach makes a list of nodes answer to clicks.
func (s *Screen) attach(list *movelist.List, nodes func() []*record.Node) {
	list.OnTapped = func(i int) { s.doc.GoTo(nodes()[i]) }
	list.OnMenu = func(i int, at fyne.Position) {
		s.doc.GoTo(nodes()[i])
		item := func(key string, enabled bool, do func()) *fyne.MenuItem {
			return &fyne.MenuItem{Label: words.Get(key), Disabled: !enabled, Action: do}
		}
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
			item("menu.make_main", !s.doc.OnMainLine(s.doc.Node()), s.doc.MakeMainLine),
			item("menu.move_up", s.doc.CanReorder(-1), func() { s.doc.Reorder(-1) }),
			item("menu.move_down", s.doc.CanReorder(1), func() { s.doc.Reorder(1) }),
			item("menu.delete", s.doc.Node().Parent() != nil, s.Delete),
			fyne.NewMenuItemSeparator(),
			item("menu.bookmark", true, s.EditBookmark),
			item("menu.copy_line", len(s.doc.Line()) > 1, s.CopyLine),
		), look.CanvasOf(list), at)
	}
}

// CopyLine copies the moves from the cursor to the end of the line, as a book
// prints them.
func (s *Screen) CopyLine() {
	var names []string
	for _, n := range s.doc.Line()[max(1, s.doc.Node().Ply()):] {
		names = append(names, nameOf(s.doc, n))
	}
	fyne.CurrentApp().Clipboard().SetContent(strings.Join(names, " "))
	s.Say(desk.Message{Text: words.Get("study.copied_line")})
}
