package guess

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/guess"
)

var detailStyle = look.Style{Size: 13, Color: look.Ink}

// sidebar holds the verdict or the summary, the moves so far or the worst guesses, and the buttons.
type sidebar struct {
	s                       *Screen
	content                 *fyne.Container
	headline, detail, tally *look.Paragraph
	page                    *look.Scroller
	// plies holds the move that each row leads to.
	rows                     []movelist.Row
	plies                    []int
	list                     *movelist.List
	buttons                  *look.ButtonRow
	skip, summary, next, end *look.Button
}

func newSidebar(s *Screen) *sidebar {
	const inset, headlineHeight, tallyHeight, buttonHeight = 14, 36, 22, 34
	b := &sidebar{
		s: s, headline: look.NewHeading(""), detail: look.NewHeading(""), tally: look.NewHeading(""), buttons: look.NewButtonRow(),
		skip: look.NewButton(words.Get("guess.button.skip"), nil, s.skip), summary: look.NewButton(words.Get("guess.button.summary"), nil, s.toggleSummary),
		next: look.NewButton(words.Get("guess.button.next"), nil, s.goOn), end: look.NewButton(words.Get("guess.button.close"), nil, func() { s.host.Remove(s) }),
	}
	b.next.SetChosen(true)
	b.list = movelist.New(func() int { return len(b.rows) }, func(i int) movelist.Row { return b.rows[i] })
	b.list.OnTapped = func(i int) {
		// The latest of the worst guesses may be at the move to come, whose verdict lies under the summary.
		s.inSummary = s.inSummary && b.plies[i] <= len(s.session.Moves())
		s.view(b.plies[i])
	}
	b.page = look.NewScroller(func(width float32) float32 {
		height := detailStyle.Height(b.detail.Text(), width-2*inset)
		look.Place(b.detail, inset, 0, width-2*inset, height)
		return height
	}, b.detail)
	box, listCard := look.NewBox(layout.NewSpacer(), 0), look.NewBox(b.list, 5)
	b.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		bottom := size.Height - buttonHeight - tallyHeight - look.Gap
		top := float32(int(min(bottom/2, 260)))
		look.Place(box, 0, 0, size.Width, top)
		look.Place(b.headline, inset, 8, size.Width-2*inset, headlineHeight-8)
		b.page.Place(0, headlineHeight, size.Width, top-headlineHeight-6)
		look.Place(listCard, 0, top+look.Gap, size.Width, bottom-top-look.Gap)
		look.Place(b.tally, 4, bottom+look.Gap/2, size.Width-8, tallyHeight)
		look.Place(b.buttons.Container, 0, size.Height-buttonHeight, size.Width, buttonHeight)
	}}, box, b.headline, b.page.Scroll, listCard, b.tally, b.buttons.Container)
	return b
}

func (b *sidebar) update() {
	s, summary := b.s, b.s.session.Summary()
	v := s.verdict()
	b.headline.Set(v.headline, look.Style{Size: 17, Color: v.color, Bold: true})
	if v.detail != b.detail.Text() {
		b.detail.Set(v.detail, detailStyle)
		b.page.ScrollToTop()
	}
	b.tally.Set(words.Get("guess.tally", summary.Guessed, summary.Same, summary.AsGood), look.Style{Size: 12, Color: look.Muted})
	b.rows, b.plies = nil, nil
	if s.inSummary && len(summary.Worst) > 0 {
		b.listWorst(summary.Worst)
	} else {
		b.listMoves()
	}
	current := len(b.rows) - 1
	for i, ply := range b.plies {
		if ply == s.viewed && ply > 0 {
			b.rows[i].Selected, current = true, i
		}
	}
	look.SetEnabled(b.skip, s.session.AwaitsGuess())
	switch {
	case s.session.IsOver():
		b.buttons.Set(b.summary, b.end)
	case s.inSummary:
		b.buttons.Set(b.end, b.next)
	case s.viewed > 0, s.missed() != nil:
		b.buttons.Set(b.summary, b.next)
	default:
		b.buttons.Set(b.summary, b.skip)
	}
	look.Rearrange(b.content)
	b.list.Update(current)
}

func (b *sidebar) add(ply int, row movelist.Row) {
	if ply > 0 {
		row.Number = strconv.Itoa(b.s.session.Start.MoveNumber() + ply - 1)
	}
	b.rows, b.plies = append(b.rows, row), append(b.plies, ply)
}

func (b *sidebar) listMoves() {
	session := b.s.session
	for i, name := range notation.Listing(&session.Start, session.Moves()) {
		row := movelist.Row{Name: words.Listed(name), Note: strings.TrimSpace(session.Comments()[i])}
		if g := session.GuessAt(i + 1); g != nil {
			row.Note, row.NoteColor = words.Get(grades[g.Grade].note, nameOf(g, g.Move)), grades[g.Grade].color
		}
		b.add(i+1, row)
	}
}

func (b *sidebar) listWorst(worst []guess.Guess) {
	b.add(0, movelist.Row{Name: words.Get("guess.worst"), IsHeading: true})
	for _, g := range worst {
		b.add(g.Ply, movelist.Row{Name: words.Listed(describe(&g, g.Move)), Note: faultOf(&g), NoteColor: look.Alarm})
	}
}

func describe(g *guess.Guess, m board.Move) notation.Name {
	return notation.Describe(&g.Before.Position, m, g.Before.Previous)
}

func nameOf(g *guess.Guess, m board.Move) string { return words.Move(describe(g, m)) }
