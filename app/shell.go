package app

import (
	"context"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/settings"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// shell holds the tabs and the menus, and opens and saves files. It implements screen.Shell.
type shell struct {
	*window.Window
	host     *screen.Host
	strip    *tabStrip
	menus    *menus
	recent   recentFiles
	restorer *restorer
	defaults settings.Defaults

	// places holds nil for one that has not been shown. Tabs holds all other screens, in the order of the strip.
	places [screen.PlaceCount]*tab
	tabs   []*tab
	// history holds both, in the order of their last showing.
	history []*tab
	current *tab
	// lastWrite is closed when the latest save has reached the disk.
	lastWrite chan struct{}
	offer     clipboardOffer
	// stopCounting ends the latest count of the reviews that are due.
	stopCounting func()
	// ended is set once the window has gone.
	ended bool
}

// newShell shows a window at Home, which a file may be about to replace. The settings have been applied.
func newShell(frame fyne.Window, dispatch background.Dispatcher, choose window.Chooser, data *store.Data, defaults settings.Defaults, awaitsFile bool) *shell {
	s := &shell{Window: window.New(frame, dispatch, choose, data), defaults: defaults, stopCounting: func() {}}
	s.ProgressSynced = s.countDue
	s.Reviewer.IsUserBusy = func() bool {
		return slices.ContainsFunc(s.Screens(), func(one screen.Screen) bool {
			game, canPause := one.(screen.Pausing)
			return one.IsWorking() && (!canPause || !game.IsPaused())
		})
	}
	s.host = &screen.Host{Window: s.Window, Shell: s, Engines: engines.NewManager(s.Window)}
	s.recent, s.restorer, s.menus = recentFiles{s}, &restorer{shell: s}, newMenus(s.Window)
	s.strip = newTabStrip(func(i int) { s.show(s.tabs[i]) }, func(i int) { s.closeTab(s.tabs[i]) }, s.NewBoard, s.showPlace, s.ShowSettings)
	frame.SetPadded(false)
	frame.SetMaster()
	frame.SetCloseIntercept(s.quit)
	frame.SetOnDropped(func(_ fyne.Position, items []fyne.URI) { s.OpenFiles(pathsOf(items)) })
	s.Show(newHome(s.host, awaitsFile))
	for _, failure := range data.Unread {
		s.Notices.Tell(words.Sentences(words.Get("data.unread", filepath.Base(failure.Path)), words.Error(failure)))
	}
	frame.SetContent(rememberingSize(s.Window, s.strip.Above(s.Notices.Content())))
	return s
}

// NewBoard implements screen.Shell.
func (s *shell) NewBoard() {
	s.Open(document.NewRecord(record.New(board.Even.Position()), study.Origin{}), recovery.Tab{})
}

// newScreen returns nil for a state that cannot come back.
func (s *shell) newScreen(state recovery.Tab, doc document.Document) screen.Screen {
	if doc != nil {
		state.Kind = doc.Kind()
	}
	for _, kind := range screenKinds {
		if kind.Open != nil && kind.Name == state.Kind {
			return kind.Open(s.host, state, doc)
		}
	}
	return nil
}

// Screens implements screen.Shell.
func (s *shell) Screens() (screens []screen.Screen) {
	for _, t := range s.history {
		screens = append(screens, t.screen)
	}
	return screens
}

// Open implements screen.Shell.
func (s *shell) Open(doc document.Document, state recovery.Tab) { s.Show(s.newScreen(state, doc)) }

// Show implements screen.Shell. A new tab takes the place of a blank one that is in view.
func (s *shell) Show(shown screen.Screen) {
	t, before := s.tabOf(shown), s.current
	if t == nil {
		t = &tab{screen: shown}
		if before != nil && before.isBlank() && !t.isBlank() {
			s.drop(before)
		}
		s.add(t)
	}
	s.show(t)
}

// Remove implements screen.Shell.
func (s *shell) Remove(removed screen.Screen) {
	t := s.tabOf(removed)
	if !slices.Contains(s.tabs, t) {
		return
	}
	s.drop(t)
	if s.current == nil {
		s.show(s.history[0])
	}
	s.Changed()
	s.restorer.keepNow()
}

// Changed implements screen.Shell.
func (s *shell) Changed() {
	if s.current == nil || s.ended {
		return
	}
	s.keepGames()
	labels := make([]tabLabel, len(s.tabs))
	for i, t := range s.tabs {
		labels[i] = tabLabel{Name: t.title(), Modified: s.isUnsaved(t), Current: t == s.current}
		if subtitled, is := t.screen.(screen.Subtitled); is {
			labels[i].Subtitle = subtitled.Subtitle()
		}
	}
	s.strip.Set(labels, slices.Index(s.places[:], s.current))
	title := s.current.name() + " – " + appName
	if s.isUnsaved(s.current) {
		title = "● " + title
	}
	if title != s.Frame.Title() {
		s.Frame.SetTitle(title)
	}
	s.menus.refresh()
}

// countDue brings the badge on Practice up to date.
func (s *shell) countDue() {
	s.stopCounting()
	s.stopCounting = background.Run(s.Dispatch, func(context.Context) int { return s.Learner.Due() }, s.strip.SetDue)
}

func (s *shell) showPlace(place screen.Place) {
	[...]func(){screen.Home: s.ShowHome, screen.Play: s.ShowPlay, screen.Practice: s.ShowPractice, screen.Library: s.ShowLibrary}[place]()
}

// placesAndTabs returns every screen's tab, in the order of the strip.
func (s *shell) placesAndTabs() []*tab { return slices.Concat(without(s.places[:], nil), s.tabs) }

func (s *shell) tabOf(shown screen.Screen) *tab {
	for _, t := range s.history {
		if t.screen == shown {
			return t
		}
	}
	return nil
}

// add puts a screen in its place, or else in a tab after the others, with a number if one of them has its name.
func (s *shell) add(t *tab) {
	s.history = append(s.history, t)
	if placed, is := t.screen.(screen.Placed); is {
		s.places[placed.Place()] = t
		return
	}
	for t.path() == "" && slices.ContainsFunc(s.tabs, func(other *tab) bool { return other.name() == t.name() }) {
		t.number = max(2, t.number+1)
	}
	s.tabs = append(s.tabs, t)
}

// drop closes a tab. If it was in view, another must then be shown.
func (s *shell) drop(t *tab) {
	if s.current == t {
		s.current = nil
	}
	s.tabs, s.history = without(s.tabs, t), without(s.history, t)
	t.screen.Close()
}

func (s *shell) show(t *tab) {
	s.Frame.Canvas().Unfocus()
	if s.current != nil && s.current != t {
		s.current.screen.SetVisible(false)
	}
	s.current, s.history = t, slices.Insert(without(s.history, t), 0, t)
	s.Notices.SetBelow(t.screen.Content())
	s.menus.set(s.commands())
	t.screen.SetVisible(true)
	s.Changed()
	s.checkFile()
}
