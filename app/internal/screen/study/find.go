package study

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// locate returns the number of characters before a query in a text, or -1. Case
// and width do not count, so 7六歩 finds ７六歩.
func locate(text, query string) int {
	fold := func(r rune) rune {
		if folded := width.LookupRune(r).Folded(); folded != 0 {
			r = folded
		}
		return unicode.ToLower(r)
	}
	before, _, found := strings.Cut(strings.Map(fold, text), strings.Map(fold, query))
	if !found {
		return -1
	}
	return utf8.RuneCountInString(before)
}

// notes is a copy of what a node says, which another goroutine may read.
type notes struct {
	node      *record.Node
	comment   string
	bookmarks []string
}

// search returns the places whose prose, mark or bookmarks hold a query, each
// with the words around it.
func search(ctx context.Context, all []notes, query string) (found []place) {
	for _, n := range all {
		if ctx.Err() != nil {
			return nil
		}
		a := record.ParseAnnotation(n.comment)
		for _, text := range append([]string{a.Prose, string(a.Mark), words.Mark(a.Mark)}, n.bookmarks...) {
			if at := locate(text, query); at >= 0 && text != "" {
				found = append(found, place{n.node, excerpt(text, at)})
				break
			}
		}
	}
	return found
}

// excerpt returns the words around a place in a text, on one line.
func excerpt(text string, at int) string {
	const before, after = 10, 80
	runes := []rune(text)
	line := strings.Join(strings.Fields(string(runes[max(0, at-before):min(len(runes), at+after)])), " ")
	if at > before {
		return "…" + line
	}
	return line
}

// searchNotes searches all lines in the background.
func (s *Screen) searchNotes(done func([]place)) {
	var all []notes
	for n := range s.doc.Record().All() {
		if bookmarks := n.Bookmarks(); n.Comment() != "" || len(bookmarks) > 0 {
			all = append(all, notes{n, n.Comment(), bookmarks})
		}
	}
	query := s.query
	if s.stopFinding != nil {
		s.stopFinding()
	}
	s.stopFinding = background.Run(s.host.Dispatch, func(ctx context.Context) []place { return search(ctx, all, query) }, done)
}

// find lists the comments that hold a text, as it is typed.
func (s *Screen) find() {
	field := look.NewEntry(words.Get("find.hint"))
	l := s.newPlaceList(words.Get("find.title"), s.selectQuery, field)
	// Enter may come before the search has ended.
	searching, submitted := false, false
	acceptIfReady := func() {
		if submitted && !searching && s.host.Dialogs.Current() == l.dialog {
			submitted = false
			if len(l.places) > 0 {
				l.accept(s.host.Dialogs)
			}
		}
	}
	field.SetText(s.query)
	field.OnChanged = func(text string) {
		s.query, searching = strings.TrimSpace(text), true
		s.searchNotes(func(found []place) {
			l.set(found, words.Get("find.count", len(found)))
			searching = false
			acceptIfReady()
		})
	}
	field.OnSubmitted = func(string) {
		submitted = true
		acceptIfReady()
	}
	field.OnEscape, field.OnArrow = func() { s.host.Dialogs.Choose(0) }, l.dialog.OnArrow
	l.dialog.Focus = field
	s.host.Dialogs.Show(l.dialog)
	field.SelectAll()
	field.OnChanged(s.query)
}

// findNext goes from a place that was found to the next, and from anywhere else to the first.
func (s *Screen) findNext() {
	if s.query == "" {
		s.find()
		return
	}
	s.searchNotes(func(found []place) {
		found = slices.DeleteFunc(found, func(p place) bool { return !s.doc.Holds(p.node) })
		if len(found) == 0 {
			s.Say(boardpane.Message{Text: words.Get("find.nothing", s.query)})
			return
		}
		next := (slices.IndexFunc(found, func(p place) bool { return p.node == s.doc.Node() }) + 1) % len(found)
		s.doc.GoTo(found[next].node)
		s.selectQuery()
		s.Say(boardpane.Message{Text: words.Get("find.place", next+1, len(found), s.query)})
	})
}

func (s *Screen) selectQuery() {
	if at := locate(s.side.comment.Text(), s.query); at >= 0 {
		s.side.comment.Select(at, at+utf8.RuneCountInString(s.query))
	}
}
