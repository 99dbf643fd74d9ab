package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// place is a node in a list, with the words that it is listed for.
type place struct {
	node *record.Node
	note string
}

// placeList is a dialog that goes to one of some places in the record.
type placeList struct {
	dialog  *prompt.Dialog
	list    *movelist.List
	summary *look.Paragraph
	places  []place
	chosen  int
}

var summaryStyle = look.Style{Size: 13, Color: look.Muted}

// newPlaceList returns an empty list under some other objects. Arrived is called after going to a place.
func (s *Screen) newPlaceList(title string, arrived func(), above ...fyne.CanvasObject) *placeList {
	const rows, width = 9, prompt.Width + 120
	l := &placeList{summary: look.NewParagraph("", summaryStyle, 0)}
	l.list = movelist.New(func() int { return len(l.places) }, func(i int) movelist.Row {
		n := l.places[i].node
		row := s.rowOf(n)
		row.Note, row.NoteColor, row.Selected = l.places[i].note, look.Ink, i == l.chosen
		if !s.doc.OnMainLine(n) {
			row.Trailer = words.Get("study.variation")
		}
		return row
	})
	l.list.OnTapped = func(i int) {
		l.chosen = i
		l.accept(s.host.Dialogs)
	}
	goThere := func() {
		if l.chosen < len(l.places) {
			s.doc.GoTo(l.places[l.chosen].node)
			arrived()
		}
	}
	box := container.NewGridWrap(fyne.NewSize(width, movelist.HeightOf(rows)+10), look.NewBox(l.list, 5))
	l.dialog = &prompt.Dialog{
		Title: title, Content: container.NewVBox(append(above, box, l.summary)...),
		Choices: []prompt.Choice{prompt.Cancel(), {Label: words.Get("button.go"), Do: goThere}},
		OnArrow: func(step int) {
			l.chosen = max(0, min(l.chosen+step, len(l.places)-1))
			l.list.Update(l.chosen)
		},
	}
	return l
}

func (l *placeList) accept(host *prompt.Host) { host.Choose(len(l.dialog.Choices) - 1) }

func (l *placeList) set(places []place, summary string) {
	l.places, l.chosen = places, 0
	l.list.Update(0)
	l.summary.Set(summary, summaryStyle)
}

// showBookmarks lists the bookmarks of all lines.
func (s *Screen) showBookmarks() {
	var places []place
	for n := range s.doc.Record().All() {
		for _, name := range n.Bookmarks() {
			places = append(places, place{n, name})
		}
	}
	summary := words.Get("bookmark.count", len(places))
	if len(places) == 0 {
		summary = words.Get("bookmark.none")
	}
	l := s.newPlaceList(words.Get("bookmark.list"), func() {})
	l.set(places, summary)
	s.host.Dialogs.Show(l.dialog)
}
