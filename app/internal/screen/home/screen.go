// Package home is the place at which the window opens: the next thing to do, and the user's last games.
package home

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/docs"
	"tsugiban/kifio/library"
	"tsugiban/tsume/practice"
)

const mostGames = 8

// Screen reads the progress and the library only while it is in view.
type Screen struct {
	screen.Base
	host    *screen.Host
	content *fyne.Container
	// agenda is nil until the progress has been read.
	agenda *practice.Agenda
	// games are the user's last, from index.
	games []*library.Game
	index *library.Index
	// stops ends the reading and the watching, and stopSearch the search for the games.
	stops      []func()
	stopSearch func()
	// awaitsFile is set until the screen is first shown.
	awaitsFile bool
}

// New returns the screen. If a file is about to take its place, the page is built only when it has stayed in view or comes back.
func New(host *screen.Host, awaitsFile bool) *Screen {
	return &Screen{host: host, content: container.NewStack(), stopSearch: func() {}, awaitsFile: awaitsFile}
}

// Place implements screen.Placed.
func (*Screen) Place() screen.Place { return screen.Home }

// Content implements screen.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Title implements screen.Screen.
func (*Screen) Title() string { return words.Get("menu.home") }

// Say implements screen.Screen.
func (s *Screen) Say(message boardpane.Message) { s.host.Notices.Tell(message.Text) }

// HelpTopic implements screen.Screen.
func (*Screen) HelpTopic() docs.Topic { return docs.GettingStarted }

// Commands implements screen.Screen. Enter takes the first of the next steps.
func (s *Screen) Commands() []command.Group {
	return []command.Group{screen.OnKeys(func() { s.steps()[0].do() }, fyne.KeyReturn, fyne.KeyEnter)}
}

// Rebuild implements screen.Screen.
func (s *Screen) Rebuild() {
	s.content.Objects = []fyne.CanvasObject{s.page()}
	s.content.Refresh()
}

// build builds the page unless there is one.
func (s *Screen) build() {
	if len(s.content.Objects) == 0 {
		s.Rebuild()
	}
}

// SetVisible implements screen.Screen. The reading waits a moment, so that it does not slow the window's first drawing.
func (s *Screen) SetVisible(visible bool) {
	s.Close()
	if visible && !s.awaitsFile {
		s.build()
	}
	s.awaitsFile = false
	if visible {
		s.stops = append(s.stops, background.After(s.host.Dispatch, 200*time.Millisecond, s.read))
	}
}

// Close implements screen.Screen.
func (s *Screen) Close() {
	for _, stop := range s.stops {
		stop()
	}
	s.stopSearch()
	s.stops, s.index = nil, nil
}

func (s *Screen) read() {
	s.build()
	wait, learner := s.host.SyncProgress(), s.host.Learner
	s.stops = append(s.stops, s.host.Library.Watch(s.findGames), background.Run(s.host.Dispatch, func(context.Context) practice.Agenda {
		_ = wait() // The window tells of any trouble.
		return learner.Agenda()
	}, func(o practice.Agenda) {
		s.agenda = &o
		s.Rebuild()
	}))
	s.findGames()
}

func (s *Screen) findGames() {
	index := s.host.Library.Index
	if index == nil || index == s.index {
		return
	}
	s.stopSearch()
	s.index = index
	query := library.Query{User: s.host.Data.Settings.Get().PlayerKeys(), Whose: library.Mine}
	s.stopSearch = background.Run(s.host.Dispatch, func(ctx context.Context) (games []*library.Game) {
		for match := range index.Search(ctx, query) {
			if games = append(games, match.Game); len(games) == mostGames {
				break
			}
		}
		return games
	}, func(games []*library.Game) {
		if len(games)+len(s.games) > 0 {
			s.games = games
			s.Rebuild()
		}
	})
}
