// Package play is the place where a game is begun: the terms of a standard one, and the variant boards.
package play

import (
	"cmp"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/docs"
	"tsugiban/engine"
	"tsugiban/engine/plan"
	"tsugiban/engine/usi"
)

// Kind is the screen of the Play place.
var Kind = screen.Kind{Commands: func(host *screen.Host) []command.Group {
	return []command.Group{command.In(command.Play,
		command.Command{Name: "menu.play_game", Shortcut: command.Ctrl(fyne.KeyG), InGame: true, Do: func() { Show(host) }})}
}}

// Screen is the Play place.
type Screen struct {
	screen.Base
	host         *screen.Host
	content      *fyne.Container
	choice       choice
	visible      bool
	stopWatching func()
}

// Show brings the place to the front.
func Show(host *screen.Host) {
	s, open := screen.Find[*Screen](host)
	if !open {
		s = &Screen{host: host, content: container.NewStack(), choice: firstChoice(host.Engines.Stored())}
		s.stopWatching = host.Engines.Watch(s.Rebuild)
	}
	host.Show(s)
}

// ShowAgainst is Show with the engine's plan chosen.
func ShowAgainst(host *screen.Host, p plan.Plan) {
	Show(host)
	if s, open := screen.Find[*Screen](host); open {
		s.choice.playAgainst(p, match.Terms{Engine: engine.BuiltinName, Level: host.Data.Rating().SuggestedLevel(engine.Odds{})})
		s.Rebuild()
	}
}

// Place implements screen.Placed.
func (*Screen) Place() screen.Place { return screen.Play }

// Content implements screen.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Title implements screen.Screen.
func (*Screen) Title() string { return words.Get("menu.play") }

// Say implements screen.Screen.
func (s *Screen) Say(message boardpane.Message) { s.host.Notices.Tell(message.Text) }

// HelpTopic implements screen.Screen.
func (*Screen) HelpTopic() docs.Topic { return docs.Playing }

// Commands implements screen.Screen.
func (s *Screen) Commands() []command.Group {
	return []command.Group{screen.OnKeys(s.begin, fyne.KeyReturn, fyne.KeyEnter)}
}

// SetVisible implements screen.Screen. The results, the books and the record last in view may have changed meanwhile.
func (s *Screen) SetVisible(visible bool) {
	s.visible = visible
	s.Rebuild()
}

// Rebuild implements screen.Screen.
func (s *Screen) Rebuild() {
	if s.visible {
		s.choice.offerPosition(lastPosition(s.host))
		s.content.Objects = []fyne.CanvasObject{newPage(s.host, &s.choice, s.begin)}
		s.content.Refresh()
	}
}

// Close implements screen.Screen.
func (s *Screen) Close() { s.stopWatching() }

// lastPosition returns that of the record last in view, or nil if no game can go on from there.
func lastPosition(host *screen.Host) *position {
	for _, shown := range host.Screens() {
		doc, isRecord := shown.Document().(document.Record)
		if !isRecord {
			continue
		}
		if doc.IsBlank() || doc.LastMove().IsFoul() || doc.Result().Over() || !usi.CanPlayFrom(doc.Record().Start()) {
			return nil
		}
		return &position{title: shown.Title(), start: *doc.Record().Start(), moves: doc.LastMove().MovesFromStart()}
	}
	return nil
}

// begin opens the game in a new tab.
func (s *Screen) begin() {
	t, from := s.choice.terms(), s.choice.position()
	if s.choice.tosses() {
		t.Toss = new(board.NewToss(rand.IntN))
		t.User = t.Toss.Side()
	}
	chosen := s.choice
	s.host.Engines.Change(func(all *store.Engines) {
		all.Opponent, all.Level, all.Seconds, all.Clock = t.Engine, cmp.Or(t.Level, all.Level), t.Seconds, t.Clock
		all.Plan, all.Book, all.Teaching, all.AnswersAtOnce = chosen.opening.plan, chosen.opening.book, chosen.teaching, !chosen.takesTime
	})
	s.choice.opponentChosen = t.TwoPlayers || t.Teaching && chosen.opponentChosen
	doc, panels := t.NewGame(from.start, from.moves, s.host.Data.Settings.Get())
	s.host.Open(document.Record{Document: doc}, recovery.Tab{Panels: panels})
}
