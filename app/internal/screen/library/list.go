package library

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// These name each library.Whose, library.NamesOf and library.Outcome.
var (
	whoseKeys  = []string{"library.whose.all", "library.whose.mine", "library.whose.black", "library.whose.white"}
	namesKeys  = []string{"library.names_of.either", "library.names_of.mine", "library.names_of.theirs"}
	resultKeys = []string{"browser.any_result", "library.result.won", "library.result.lost", "library.result.black", "library.result.white", "library.result.other"}
)

var headingStyle = look.Style{Size: 12, Color: look.Muted, Bold: true}

// listPage is the filters, the table of games, and the preview of one.
type listPage struct {
	content              *fyne.Container
	screen               *Screen
	search               *look.Entry
	whose, result, names *look.Select
	// namesBox holds names, and shows only while there are words to search for.
	namesBox     *fyne.Container
	opening      *look.Button
	scope        *look.Button
	eitherSide   *look.Check
	count        *look.Paragraph
	book, delete *look.Button
	headings     *row
	rows         *widget.List
	preview      *preview
	// lastClick is when the chosen row was last clicked.
	lastClick time.Time
	// isShowingQuery is set while the widgets are changed by the program, and not by the user.
	isShowingQuery bool
}

func newListPage(s *Screen) *listPage {
	p := &listPage{screen: s, search: look.NewEntry(words.Get("library.search")), count: look.NewHeading(""), headings: newRow(), preview: newPreview(s)}
	p.whose, p.result = newSelect(whoseKeys, p.readQuery), newSelect(resultKeys, p.readQuery)
	p.names = newSelect(namesKeys, p.readQuery)
	p.namesBox = container.NewGridWrap(fyne.NewSize(184, 34), p.names)
	p.search.OnChanged, p.search.OnSubmitted = func(string) { p.readQuery() }, func(string) { s.openChosen() }
	p.search.OnArrow = func(step int) { s.choose(s.chosen + step) }
	p.scope = look.NewButton("", theme.CancelIcon(), func() { s.setQuery("", library.Query{}) })
	p.scope.SetChosen(true)
	p.opening = look.NewButton(words.Get("glossary.filter"), nil, s.chooseOpening)
	p.eitherSide = look.NewCheck(words.Get("library.either_side"), false, func(bool) { p.readQuery() })
	p.headings.cell, p.headings.clicked = p.heading, func(column int, _ *desktop.MouseEvent) {
		order := library.Order(column)
		s.query.Order, s.query.Reversed = order, s.query.Order == order && !s.query.Reversed
		s.runQuery(false)
	}
	p.rows = widget.NewList(func() int { return len(s.matches) }, func() fyne.CanvasObject { return newRow() }, func(i int, o fyne.CanvasObject) { p.fill(i, o.(*row)) })
	p.rows.HideSeparators = true
	filters := container.NewBorder(nil, nil, container.NewHBox(p.scope, p.opening, p.eitherSide), container.NewGridWrap(fyne.NewSize(168, 34), p.result), container.NewBorder(nil, nil, nil, container.NewHBox(p.namesBox, container.NewGridWrap(fyne.NewSize(176, 34), p.whose)), p.search))
	table := look.NewBox(container.NewBorder(p.headings, nil, nil, nil, p.rows), 5)
	p.book, p.delete = look.NewQuietButton(words.Get("library.build_book"), nil, s.buildBook), look.NewQuietButton(words.Get("library.delete"), nil, s.askToDelete)
	actions := container.NewHBox(look.NewQuietButton(words.Get("library.select_all"), nil, s.selectAll), p.book, p.delete)
	p.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const top, filtersHeight, countHeight = 4, 34, 38
		side, y := float32(int(min(330, max(230, size.Width*0.25)))), float32(top+filtersHeight+6)
		look.Place(filters, 0, top, size.Width, filtersHeight)
		filters.Refresh()
		look.Place(table, 0, y, size.Width-side-look.Gap, size.Height-y-countHeight)
		left := size.Width - side - look.Gap - actions.MinSize().Width
		look.Place(p.count, 6, size.Height-countHeight+3, left-6, countHeight)
		look.Place(actions, left, size.Height-countHeight+4, actions.MinSize().Width, countHeight-4)
		look.Place(p.preview.content, size.Width-side, y, side, size.Height-y)
	}}, filters, table, p.count, actions, p.preview.content)
	p.showQuery()
	return p
}

func newSelect(keys []string, changed func()) *look.Select {
	labels := make([]string, len(keys))
	for i, key := range keys {
		labels[i] = words.Get(key)
	}
	return look.NewSelect(labels, func(string) { changed() })
}

func (p *listPage) showQuery() {
	q := p.screen.query
	p.isShowingQuery = true
	p.search.SetText(q.Text)
	p.whose.SetSelectedIndex(int(q.Whose))
	p.names.SetSelectedIndex(int(q.Names))
	look.SetVisible(p.namesBox, q.Text != "")
	p.result.SetSelectedIndex(int(q.Outcome))
	p.eitherSide.SetChecked(q.EitherSide)
	p.isShowingQuery = false
	p.scope.SetLabel(look.Style{Size: 14, Bold: true}.Shorten(p.screen.queryTitle, 300))
	look.SetVisible(p.opening, p.screen.queryTitle == "")
	look.SetVisible(p.scope, p.screen.queryTitle != "")
	look.SetVisible(p.eitherSide, q.Pieces != nil)
	look.Rearrange(p.content)
}

func (p *listPage) readQuery() {
	if q := &p.screen.query; !p.isShowingQuery {
		q.Text, q.EitherSide = p.search.Text, p.eitherSide.Checked
		q.Whose, q.Outcome = library.Whose(p.whose.SelectedIndex()), library.Outcome(p.result.SelectedIndex())
		q.Names = library.NamesOf(p.names.SelectedIndex())
		look.SetVisible(p.namesBox, q.Text != "")
		look.Rearrange(p.content)
		p.screen.runQuery(false)
	}
}

func (p *listPage) heading(column int) (string, look.Style) {
	q, text, style := p.screen.query, words.Get(columns[column].key), headingStyle
	if library.Order(column) == q.Order {
		style.Color, text = look.Ink, text+map[bool]string{false: "↓", true: "↑"}[q.Reversed]
	}
	return text, style
}

func (p *listPage) fill(i int, r *row) {
	s := p.screen
	g := s.matches[i].Game
	side, played := g.SideOf(s.userKeys())
	r.selected = s.selected[g.Sources[0]] || len(s.selected) == 0 && i == s.chosen
	r.cell = func(column int) (string, look.Style) {
		const blackColumn, resultColumn = int(library.ByBlack), int(library.ByResult)
		text, style := columns[column].text(g), look.Style{Size: 13, Color: look.Ink, Bold: played && column == blackColumn+int(side)}
		switch winner, won := g.Result.Winner(); {
		case g.IsAway:
			style.Color = look.Muted
		case column == resultColumn && played && won && winner == side:
			text, style.Color = words.Get("library.won"), look.Accent
		case column == resultColumn && played && won:
			text, style.Color = words.Get("library.lost"), look.Alarm
		case column == resultColumn && played && g.Result != record.Undecided:
			text = words.Get("library.drawn")
		}
		return text, style
	}
	r.clicked = func(_ int, e *desktop.MouseEvent) { p.click(i, e.Modifier) }
	r.Refresh()
}

func (p *listPage) click(row int, modifier fyne.KeyModifier) {
	const doubleClick = 400 * time.Millisecond
	switch s := p.screen; {
	case row >= len(s.matches):
	case modifier&(fyne.KeyModifierShift|fyne.KeyModifierShortcutDefault) != 0:
		s.extend(row, modifier&fyne.KeyModifierShift != 0)
	case row == s.chosen && time.Since(p.lastClick) < doubleClick:
		s.openChosen()
	default:
		p.lastClick = time.Now()
		s.choose(row)
	}
}

func (p *listPage) update() {
	s := p.screen
	if s.index == nil {
		return
	}
	text := words.Get("library.count", len(s.matches), len(s.index.Games))
	switch results := library.ResultsIn(s.matches, s.userKeys()); {
	case s.cancel != nil && s.query.SearchesPositions():
		text = words.Get("library.searching", len(s.matches))
	case len(s.selected) > 1:
		text = words.Sentences(text, words.Get("library.selected", len(s.selected)))
	case results.Games > 0:
		text = words.Sentences(text, words.Get("library.found", results.Wins, results.Losses), words.Get("library.bold"))
	}
	look.SetEnabled(p.book, len(s.matches) > 0)
	look.SetEnabled(p.delete, len(s.keptFiles()) > 0)
	if len(s.matches) == 0 && s.query.NeedsUser() && len(s.host.Data.Settings.Get().Names) == 0 {
		text = words.Sentences(text, words.Get("library.no_names"))
	}
	p.count.Set(text, look.Style{Size: 12, Color: look.Muted})
	p.headings.Refresh()
	p.rows.Refresh()
	p.preview.update()
}
