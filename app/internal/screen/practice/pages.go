package practice

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/screen/practice/browser"
	"tsugiban/app/internal/screen/practice/home"
	"tsugiban/app/internal/screen/practice/progresspage"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
	"tsugiban/tsume/progress"
)

// withProgress reads the progress in the background, and then does work there that needs it.
func withProgress[T any](host *screen.Host, title string, work func(context.Context) T, done func(T)) {
	wait := host.SyncProgress()
	window.Await(host.Window, words.Get("file.opening", title), func(ctx context.Context) T {
		_ = wait() // The memory tells of its own troubles.
		return work(ctx)
	}, done)
}

// showPage brings the practice tab to the front, with a page in place of the problem.
func showPage(host *screen.Host, page string) {
	loadPage(host, page, func(show func(*Screen)) {
		s := theScreen(host)
		show(s)
		host.Show(s)
	})
}

// loadPage reads what a page tells, and gives loaded a function that puts the page on a screen.
func loadPage(host *screen.Host, page string, loaded func(show func(*Screen))) {
	withProgress(host, words.Get(page), func(context.Context) func(*Screen) {
		switch page {
		case progressPage:
			snapshot := host.Learner.Progress.Snapshot()
			return func(s *Screen) { s.showProgress(snapshot) }
		case browserPage:
			listings := host.Learner.Listings()
			return func(s *Screen) { s.showBrowser(listings) }
		}
		overview := host.Learner.Overview()
		return func(s *Screen) { s.showHome(overview) }
	}, loaded)
}

func (s *Screen) showHome(o practice.Overview) {
	host := s.host
	choices := home.Choices{
		Set:      func(set practice.Set) { practise(host, set) },
		File:     func() { practiseFile(host) },
		Folder:   func() { practiseFolder(host) },
		Browse:   func() { showPage(host, browserPage) },
		Progress: func() { showPage(host, progressPage) },
		Settings: s.exercises.AskSettings,
	}
	for _, other := range host.Screens() {
		if doc, ok := other.Document().(document.Record); ok && !doc.IsBlank() {
			choices.Board = func() { practiseBoard(host, other) }
			break
		}
	}
	s.offerResumption(o, &choices)
	s.setPage(homePage, home.New(o, choices), func() { choices.Set(home.First(o)) })
}

// offerResumption offers the problem that is open, or else the place where the learner stopped, if any.
func (s *Screen) offerResumption(o practice.Overview, c *home.Choices) {
	switch open, number := s.exercises.Playing(); {
	case number > 0:
		c.Resumed, c.ResumedAt, c.Resume = words.Get("practice.home.place", open, number), s.exercises.session.Exercise().Problem, s.showProblem
		return
	case o.Last == "":
		return
	case o.Last.Path() != "", o.Last.Plan() != "":
		c.Resumed = words.Set(o.Last)
	default:
		c.Resumed = words.Get("practice.home.place", words.Set(o.Last), o.Counts[o.Last].Place+1)
	}
	c.ResumedAt, c.Resume = o.Samples[o.Last], func() { practise(s.host, o.Last) }
}

func (s *Screen) goHome() { showPage(s.host, homePage) }

func (s *Screen) homeButton() fyne.CanvasObject {
	return look.NewQuietButton(words.Get("practice.button.home"), theme.NavigateBackIcon(), s.goHome)
}

func (s *Screen) showProgress(snapshot progress.Snapshot) {
	page := container.NewBorder(container.NewHBox(s.homeButton()), nil, nil, nil, progresspage.New(snapshot))
	s.setPage(progressPage, container.New(layout.NewCustomPaddedLayout(6, look.Gap, look.Gap, look.Gap), page), s.goHome)
}

func (s *Screen) showBrowser(listings []practice.Listing) {
	if s.browser != nil {
		s.browser.SetCards(listings)
	} else {
		s.browser = browser.New(listings, &s.filter, s.homeButton(), func(listings []practice.Listing, i int) {
			begin(s.host, practice.SeriesOf(words.Get(browserPage), listings, i))
			s.exercises.back = func() { showPage(s.host, browserPage) }
		})
	}
	s.setPage(browserPage, s.browser.Content, func() {})
}

func (s *Screen) showSummary(summary home.Summary) {
	next := func() { practise(s.host, summary.Next) }
	game, onEnter := func() { playFirstGame(s.host) }, next
	if summary.Game == home.GameFirst {
		onEnter = game
	}
	s.setPage(homePage, home.NewSummary(summary, next, game, s.goHome), onEnter)
}
