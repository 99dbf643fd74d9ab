// Package practice is the screen on which exercises are chosen and played. Their rules are in
// tsume/practice.
package practice

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/screen/practice/browser"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/docs"
	"tsugiban/tsume/practice"
)

// The pages that cover the problem, by the keys of their titles. The values are stored.
const homePage, progressPage, browserPage = "tab.starter", "tab.progress", "practice.home.browse"

// Screen is the one tab for practice.
type Screen struct {
	screen.Base
	host      *screen.Host
	content   *fyne.Container
	exercises *exercisePage
	// page is "" while a problem is in view, and enter is what Enter does on any other.
	page  string
	enter func()
	// stale is set if the page is to be made when it is next shown: with the problems of set, if there is one.
	stale   bool
	set     practice.Set
	visible bool
	// browser is nil until it is shown.
	browser *browser.Page
	filter  practice.Filter
}

func newScreen(host *screen.Host) *Screen {
	s := &Screen{host: host, content: container.NewStack(), page: homePage, enter: func() {}}
	s.exercises = newExercisePage(host, s.showSummary)
	return s
}

// theScreen returns the practice tab's screen, or one that has no tab yet.
func theScreen(host *screen.Host) *Screen {
	if s, open := screen.Find[*Screen](host); open {
		return s
	}
	return newScreen(host)
}

// restore reads nothing until the screen is shown.
func restore(host *screen.Host, state recovery.Tab, _ document.Document) screen.Screen {
	if _, open := screen.Find[*Screen](host); open {
		return nil
	}
	s := newScreen(host)
	s.stale, s.set = true, practice.Set(state.Set)
	if state.Page == progressPage || state.Page == browserPage {
		s.page = state.Page
	}
	return s
}

// Content implements screen.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Place implements screen.Placed.
func (*Screen) Place() screen.Place { return screen.Practice }

// Title implements screen.Screen.
func (s *Screen) Title() string {
	switch {
	case s.set != "":
		return words.Get("tab.practice", words.Set(s.set))
	case s.atExercise():
		return words.Get("tab.practice", titleOf(s.exercises.session.Series()))
	}
	return words.Get(s.page)
}

// Say implements screen.Screen.
func (s *Screen) Say(message boardpane.Message) {
	if s.atExercise() {
		s.exercises.Say(message)
	} else {
		s.host.Notices.Tell(message.Text)
	}
}

// Position implements screen.Board.
func (s *Screen) Position() *board.Position {
	if s.atExercise() {
		return s.exercises.Position()
	}
	return nil
}

// SetVisible implements screen.Screen.
func (s *Screen) SetVisible(visible bool) {
	s.visible = visible
	s.exercises.SetVisible(visible && s.atExercise())
	if visible && s.stale {
		s.makeStalePage()
	}
}

// Rebuild implements screen.Screen.
func (s *Screen) Rebuild() {
	s.exercises.rebuild()
	s.stale, s.browser = !s.atExercise(), nil
	s.SetVisible(s.visible)
}

// HelpTopic implements screen.Screen.
func (*Screen) HelpTopic() docs.Topic { return docs.Practising }

// State implements screen.Screen.
func (s *Screen) State() recovery.Tab {
	state := recovery.Tab{Kind: recovery.Practice, Page: s.page, Set: store.Path(s.set)}
	if s.atExercise() && !s.exercises.isRushing() {
		state.Set, state.Flipped = store.Path(s.exercises.session.Series().Set), s.exercises.Board.Viewer() == board.White
	}
	return state
}

// Close implements screen.Screen.
func (s *Screen) Close() { s.exercises.stop() }

func (s *Screen) atExercise() bool { return s.page == "" }

func (s *Screen) setPage(page string, content fyne.CanvasObject, enter func()) {
	s.page, s.enter, s.stale, s.set = page, enter, false, ""
	s.content.Objects = []fyne.CanvasObject{content}
	s.content.Refresh()
	s.SetVisible(s.visible)
	s.host.Changed()
}

func (s *Screen) showProblem() { s.setPage("", s.exercises.Content(), nil) }

// makeStalePage leaves the tab where it is, which by then may be behind another.
func (s *Screen) makeStalePage() {
	set, page := s.set, s.page
	if set == "" {
		loadPage(s.host, page, func(show func(*Screen)) {
			if s.stale {
				show(s)
			}
		})
		return
	}
	loadSet(s.host, set, func(series practice.Series) {
		switch {
		case !s.stale:
		case series.Start() >= 0:
			s.exercises.Begin(series)
			s.showProblem()
		default:
			s.set = ""
			s.makeStalePage()
			if set != practice.Today {
				s.host.Notices.Tell(words.Get("recovery.gone", words.Set(set)))
			}
		}
	})
}
