package study

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// markLabel names a mark in a menu, with its meaning.
func markLabel(mark record.Mark) string {
	if meaning := words.Get("mark." + string(mark)); meaning != words.Mark(mark) {
		return string(mark) + "   " + meaning
	}
	return words.Mark(mark)
}

// canMark reports whether the cursor is on a move.
func (s *Screen) canMark() bool { return s.doc.Node().Move() != board.NoMove }

// showMoveMenu offers what can be done with the move at the cursor.
func (s *Screen) showMoveMenu(at fyne.Position) {
	if s.panelHost.Playing {
		return
	}
	item := func(key string, enabled bool, do func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: words.Get(key), Disabled: !enabled, Action: do}
	}
	n, marks := s.doc.Node(), item("menu.mark", s.canMark(), nil)
	if s.canMark() {
		marks.ChildMenu = fyne.NewMenu("")
		for _, mark := range record.Marks() {
			marks.ChildMenu.Items = append(marks.ChildMenu.Items, &fyne.MenuItem{
				Label: markLabel(mark), Checked: mark == n.Annotation().Mark, Action: func() { s.doc.ToggleMark(mark) },
			})
		}
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
		item("menu.make_main", !s.doc.OnMainLine(n), s.doc.MakeMainLine),
		item("menu.move_up", s.doc.CanReorder(-1), func() { s.doc.Reorder(-1) }),
		item("menu.move_down", s.doc.CanReorder(1), func() { s.doc.Reorder(1) }),
		item("menu.delete", n.Parent() != nil, s.delete),
		fyne.NewMenuItemSeparator(),
		marks,
		item("menu.bookmark", true, s.editBookmark),
		item("menu.copy_line", len(s.doc.Line()) > 1, s.copyLine),
		item("guess.title", len(s.doc.Line()) > 1, func() { s.host.GuessMoves(s.doc, s.Board.Viewer()) }),
	), look.CanvasOf(s.Board), at)
}

// copyLine copies the moves from the cursor to the end of the line, as a book
// prints them, so that they can be pasted again.
func (s *Screen) copyLine() {
	fyne.CurrentApp().Clipboard().SetContent(strings.Join(s.namesFromBoard(), " "))
	s.Say(boardpane.Message{Text: words.Get("study.copied_line")})
}

// namesFromBoard names the move on the board and the rest of its line, which may be a preview's.
func (s *Screen) namesFromBoard() (names []string) {
	if preview := s.panelHost.Preview; preview.IsActive() {
		_, _, shown := preview.Place()
		for _, name := range preview.Names()[shown-1:] {
			names = append(names, name.Japanese())
		}
		return names
	}
	for _, n := range s.doc.Line()[max(1, s.doc.Node().Ply()):] {
		if n.Ending() != record.NoEnding {
			names = append(names, n.Ending().String())
		} else {
			names = append(names, s.doc.Name(n).Japanese())
		}
	}
	return names
}
