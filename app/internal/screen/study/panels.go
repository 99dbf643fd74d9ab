package study

import (
	"encoding/json"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	enginepanel "tsugiban/app/internal/panel/engine"
	"tsugiban/app/internal/panel/examine"
	matepanel "tsugiban/app/internal/panel/mate"
	"tsugiban/app/internal/panel/openings"
	"tsugiban/app/internal/panel/play"
	"tsugiban/app/internal/panel/repertoire"
	reviewpanel "tsugiban/app/internal/panel/review"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/dock"
	"tsugiban/board"
	"tsugiban/docs"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// panelKinds lists what docks beside a record, in the order of its commands.
var panelKinds = []panel.Kind{
	reviewpanel.Kind,
	enginepanel.Kind,
	matepanel.Kind,
	examine.Kind,
	play.Kind,
	openings.Kind,
	repertoire.Kind,
}

// tabs sorts the panels under their tabs. A game in play has its own.
func (s *Screen) tabs() []dock.Tab {
	return []dock.Tab{
		{panelOf[*reviewpanel.Panel](s)},
		{panelOf[*enginepanel.Panel](s)},
		{panelOf[*openings.Panel](s), panelOf[*repertoire.Panel](s)},
		{panelOf[*matepanel.Panel](s), panelOf[*examine.Panel](s)},
	}
}

func panelShell(host *screen.Host) *panel.Shell {
	return &panel.Shell{
		Window: host.Window, Engines: host.Engines, Changed: host.Changed, Practise: host.Practise, ShowPlay: host.ShowPlay,
		AddLibraryFolder: host.AddLibraryFolder, FindPosition: host.FindPosition, Save: host.Save, GuessMoves: host.GuessMoves,
		OpenFile: func(path string, opened func([]panel.Panel)) {
			side, _ := host.Data.Openings.Get().SideOf(store.Path(path))
			host.OpenFile(screen.File{
				Sources: []library.Source{{Path: path}}, Flipped: side == board.White,
				Opened: func(s screen.Screen) { opened(s.(*Screen).panels) },
			})
		},
		OpenRecord: func(doc *study.Document, panels map[string]json.RawMessage) {
			host.Open(document.Record{Document: doc}, recovery.Tab{Panels: panels})
		},
	}
}

// panelOf returns a screen's panel of a type that panelKinds lists.
func panelOf[P panel.Panel](s *Screen) (found P) {
	for _, p := range s.panels {
		if wanted, is := p.(P); is {
			found = wanted
		}
	}
	return found
}

// HelpTopic implements screen.Screen. It goes by the panel in front.
func (s *Screen) HelpTopic() docs.Topic {
	shows, coach := s.panelHost.Dock.Shows, panelOf[*reviewpanel.Panel](s)
	switch {
	case shows(panelOf[*play.Panel](s)):
		return docs.Playing
	case shows(coach) && coach.IsStarted():
		return docs.Reviewing
	case shows(panelOf[*openings.Panel](s)), shows(panelOf[*repertoire.Panel](s)):
		return docs.Library
	}
	return docs.Studying
}

// IsPaused implements screen.Pausing.
func (s *Screen) IsPaused() bool { return panelOf[*play.Panel](s).IsPaused() }

// ReviewGame implements screen.Reviewer.
func (s *Screen) ReviewGame() { panelOf[*reviewpanel.Panel](s).ReviewGame() }

// MakeRepertoire makes repertoires from the user's games in the library.
func MakeRepertoire(host *screen.Host) { repertoire.MakeFromGames(panelShell(host)) }

// ShowBooks opens the Openings panel beside the record in view, or else beside a new one.
func ShowBooks(host *screen.Host) {
	if s, is := host.Screens()[0].(*Screen); !is || s.panelHost.Playing {
		host.Open(document.NewRecord(record.New(board.Even.Position()), study.Origin{}), recovery.Tab{})
	}
	panelOf[*openings.Panel](host.Screens()[0].(*Screen)).Show()
}
