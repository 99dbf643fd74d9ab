package library

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/docs"
	"tsugiban/kifio/library"
)

// page is one of the library's.
type page int

const (
	showsGames page = iota
	showsWeaknesses
	showsResults
)

// Screen is the one tab of the library.
type Screen struct {
	screen.Base
	host    *screen.Host
	content *fyne.Container
	// stopWatching is nil until the tab is first shown.
	stopWatching func()
	// index is the one that the list and the results are from.
	index *library.Index
	page  page

	query library.Query
	// queryTitle names what another screen or page asked for, if one did.
	queryTitle string
	matches    []library.Match
	// cancel drops the list that is being made; it is nil while there is none.
	cancel func()
	// chosen is the row that is previewed, and selected holds the first source of each marked game.
	chosen   int
	selected map[library.Source]bool
	// opened is the screen of the game that was last opened from the list, or nil.
	opened screen.Screen

	bar        *topBar
	list       *listPage
	results    *resultsPage
	weaknesses *weaknessesPage
	reviewing  *reviewBar
	empty      fyne.CanvasObject
}

func newScreen(host *screen.Host) *Screen {
	s := &Screen{host: host, content: container.NewStack(), selected: map[library.Source]bool{}}
	s.Rebuild()
	return s
}

// Content implements screen.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Place implements screen.Placed.
func (*Screen) Place() screen.Place { return screen.Library }

// Title implements screen.Screen.
func (*Screen) Title() string { return words.Get("library.title") }

// Say implements screen.Screen.
func (s *Screen) Say(message boardpane.Message) { s.host.Notices.Tell(message.Text) }

// HelpTopic implements screen.Screen.
func (*Screen) HelpTopic() docs.Topic { return docs.Library }

// State implements screen.Screen.
func (*Screen) State() recovery.Tab { return recovery.Tab{Kind: recovery.Library} }

// Rebuild implements screen.Screen.
func (s *Screen) Rebuild() {
	s.bar, s.list, s.results, s.empty = newTopBar(s), newListPage(s), newResultsPage(s), newInvitation(s.host)
	s.weaknesses, s.reviewing = newWeaknessesPage(s), newReviewBar(s)
	pages := container.NewStack(s.list.content, s.weaknesses.content, s.results.content, s.empty)
	s.content.Objects = []fyne.CanvasObject{
		container.New(layout.NewCustomPaddedLayout(6, look.Gap, look.Gap, look.Gap), container.NewBorder(container.NewVBox(s.bar.content, s.reviewing.content), nil, nil, nil, pages)),
	}
	s.index = nil
	s.update()
	s.content.Refresh()
}

// SetVisible implements screen.Screen.
func (s *Screen) SetVisible(visible bool) {
	switch {
	case !visible:
	case s.stopWatching == nil:
		stopLibrary, stopReviewer := s.host.Library.Watch(s.update), s.host.Reviewer.Watch(func() { s.reviewing.update() })
		s.stopWatching = func() {
			stopLibrary()
			stopReviewer()
		}
		s.update()
	case !s.host.Library.IsStopped:
		s.host.Library.Refresh()
	}
}

// Close implements screen.Screen.
func (s *Screen) Close() {
	s.cancelQuery()
	s.results.cancel()
	s.weaknesses.cancel()
	if s.stopWatching != nil {
		s.stopWatching()
	}
}

// Commands implements screen.Screen.
func (s *Screen) Commands() []command.Group {
	listing := func() bool { return s.page == showsGames }
	step := func(rows int, keys ...fyne.KeyName) command.Group {
		return screen.OnKeys(func() { s.choose(s.chosen + rows) }, keys...).While(listing)
	}
	return []command.Group{
		command.In(command.EditRecord,
			command.Command{Name: "library.find", Shortcut: command.Ctrl(fyne.KeyF), Do: func() { look.Focus(s.list.search) }},
			command.Command{Name: "library.select_all", Shortcut: &fyne.ShortcutSelectAll{}, ForFields: true, Do: s.selectAll},
		).While(listing),
		screen.OnKeys(s.openChosen, fyne.KeyReturn, fyne.KeyEnter).While(listing),
		screen.OnKeys(s.askToDelete, fyne.KeyDelete).While(listing),
		step(1, fyne.KeyDown), step(-1, fyne.KeyUp), step(15, fyne.KeyPageDown), step(-15, fyne.KeyPageUp),
		step(movelist.ToEnd, fyne.KeyEnd), step(-movelist.ToEnd, fyne.KeyHome),
		screen.OnKeys(func() { s.setQuery("", library.Query{}) }, fyne.KeyEscape),
	}
}

func (s *Screen) userKeys() []string { return s.host.Data.Settings.Get().PlayerKeys() }

// update follows the library's status.
func (s *Screen) update() {
	status := s.host.Library.Status
	isEmpty := status.Index != nil && len(status.Index.Folders) == 0 && !status.IsScanning && status.Err == nil
	look.SetVisible(s.empty, isEmpty)
	look.SetVisible(s.list.content, !isEmpty && s.page == showsGames)
	look.SetVisible(s.weaknesses.content, !isEmpty && s.page == showsWeaknesses)
	look.SetVisible(s.results.content, !isEmpty && s.page == showsResults)
	s.reviewing.update()
	s.bar.update(status)
	if status.Index != s.index {
		s.index = status.Index
		s.runQuery(true)
		s.results.update()
		s.weaknesses.update()
	}
}

func (s *Screen) showPage(shown page) {
	s.page, s.weaknesses.showsHabit = shown, false
	s.update()
	s.weaknesses.update()
	s.results.update()
	s.host.Changed()
}

// setQuery shows the list in its present order, without the filters that might hide what is asked for.
func (s *Screen) setQuery(title string, q library.Query) {
	q.Order, q.Reversed = s.query.Order, s.query.Reversed
	s.query, s.queryTitle = q, title
	s.list.showQuery()
	s.showPage(showsGames)
	s.runQuery(false)
}

func (s *Screen) cancelQuery() {
	if s.cancel != nil {
		s.cancel()
		s.cancel = nil
	}
}

// runQuery makes the list again. If only the games have changed, it keeps the user's place.
func (s *Screen) runQuery(keepsPlace bool) {
	s.cancelQuery()
	if s.index == nil {
		return
	}
	s.query.User = s.userKeys()
	q, x := s.query, s.index
	ctx, stop := context.WithCancel(context.Background())
	found := func([]library.Match) {}
	if !keepsPlace {
		clear(s.selected)
		found = background.Latest(ctx, s.host.Dispatch, func(part []library.Match) {
			s.setMatches(part, keepsPlace)
			keepsPlace = true
		})
	}
	drop := background.Run(s.host.Dispatch, func(context.Context) (all []library.Match) {
		next := 50 // A slow search shows its first page, and then what it has whenever that has doubled.
		for m := range x.Search(ctx, q) {
			all = append(all, m)
			if len(all) == next && q.SearchesPositions() {
				found(slices.Clip(all))
				next *= 2
			}
		}
		return all
	}, func(all []library.Match) {
		s.cancelQuery()
		s.setMatches(all, keepsPlace)
	})
	s.cancel = func() {
		stop()
		drop()
	}
	s.list.update()
}

func (s *Screen) setMatches(matches []library.Match, keepsPlace bool) {
	chosen := 0
	if old := s.chosenMatch(); keepsPlace && old != nil && s.chosen > 0 {
		chosen = max(0, slices.IndexFunc(matches, func(m library.Match) bool { return m.Sources[0] == old.Sources[0] }))
	}
	s.matches, s.chosen = matches, chosen
	s.list.update()
	if !keepsPlace {
		s.list.rows.ScrollToTop()
	}
}

func (s *Screen) chosenMatch() *library.Match {
	if s.chosen < len(s.matches) {
		return &s.matches[s.chosen]
	}
	return nil
}

func (s *Screen) choose(row int) {
	s.chosen = max(0, min(row, len(s.matches)-1))
	clear(s.selected)
	s.list.update()
	s.list.rows.ScrollTo(s.chosen)
}

// extend selects the rows up to one, or else that row as well or no longer.
func (s *Screen) extend(row int, isRange bool) {
	if len(s.selected) == 0 {
		s.selected[s.matches[s.chosen].Sources[0]] = true
	}
	switch source := s.matches[row].Sources[0]; {
	case isRange:
		for _, m := range s.matches[min(row, s.chosen) : max(row, s.chosen)+1] {
			s.selected[m.Sources[0]] = true
		}
	case s.selected[source]:
		delete(s.selected, source)
	default:
		s.selected[source] = true
	}
	s.chosen = row
	s.list.update()
}

func (s *Screen) selectAll() {
	for _, m := range s.matches {
		s.selected[m.Sources[0]] = true
	}
	s.list.update()
}

// selection returns the selected games, or else the chosen one.
func (s *Screen) selection() (games []*library.Game) {
	for i, m := range s.matches {
		if s.selected[m.Sources[0]] || len(s.selected) == 0 && i == s.chosen {
			games = append(games, m.Game)
		}
	}
	return games
}

// unreviewed returns those of the selection that have no review.
func (s *Screen) unreviewed() []*library.Game {
	return slices.DeleteFunc(s.selection(), (*library.Game).IsReviewed)
}
