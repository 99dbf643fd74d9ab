// Package engine is the panel in which an engine analyses the position at a
// record's cursor, or plays on from it against the user.
package engine

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
)

const name = "engine"

// Kind is the engine's analysis and play.
var Kind = panel.Kind{
	Name: name,
	New:  func(host *panel.Host, state json.RawMessage) panel.Panel { return newPanel(host, state) },
	Commands: func(w *panel.Window) []command.Group {
		return []command.Group{command.In(command.Analysis,
			command.Command{},
			playCommand(func() { w.Dialogs.Show(termsDialog(w.Engines, nil, inNewTab(w))) }),
			command.Command{Name: "menu.engines", Do: w.Engines.Show},
		)}
	},
}

func playCommand(do func()) command.Command {
	return command.Command{Name: "menu.play_engine", Shortcut: command.Ctrl(fyne.KeyG), Do: do}
}

func inNewTab(w *panel.Window) func(*study.Document, Terms) {
	return func(doc *study.Document, terms Terms) {
		state, _ := json.Marshal(terms)
		w.OpenRecord(doc, map[string]json.RawMessage{name: state})
	}
}

// Panel runs an engine for as long as it is open.
type Panel struct {
	panel.Base
	state *state
	// view is nil until the panel is shown.
	view *view
	// stops undoes each watch, and removeOverlay takes the arrows off the board.
	stops         []func()
	removeOverlay func()
}

// newPanel begins a game if it is given the terms of one.
func newPanel(host *panel.Host, stored json.RawMessage) *Panel {
	s := &state{Host: host, doc: host.Doc}
	p, playing := &Panel{state: s}, false
	s.changed = func() {
		if p.view != nil {
			p.view.update()
		}
		host.Desk.Redraw()
		if playing != (s.game != nil) {
			playing = !playing
			host.Changed()
		}
	}
	p.stops = []func(){s.doc.Watch(s.follow), s.doc.WatchPlay(s.played), host.Preview.Watch(s.followPreview), host.Engines.Watch(func() {
		if s.isOpen() {
			s.start()
		}
	})}
	var terms Terms
	if json.Unmarshal(stored, &terms) == nil {
		p.play(terms)
	}
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("engine.tab") }

// Heights implements panel.Panel.
func (*Panel) Heights() (least, usual float32) {
	const frame = top + buttonHeight + edge + 2
	return frame + 2*rowHeight, frame + 3*rowHeight
}

// Content implements panel.Panel.
func (p *Panel) Content() fyne.CanvasObject {
	if p.view == nil {
		p.view = newView(p)
		p.view.update()
	}
	return p.view.content
}

// Rebuild implements panel.Panel.
func (p *Panel) Rebuild() { p.view = nil }

// SetVisible implements panel.Panel. The engine rests while its tab is out of view.
func (p *Panel) SetVisible(visible bool) {
	p.state.hidden = !visible
	p.state.follow()
}

// IsWorking implements panel.Panel.
func (p *Panel) IsWorking() bool { return p.state.game != nil }

// Close implements panel.Panel.
func (p *Panel) Close() {
	for _, stop := range p.stops {
		stop()
	}
	p.state.changed = func() {}
	p.state.close()
}

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	s := p.state
	analysing := func() bool { return s.isOpen() && s.game == nil }
	return []command.Group{command.In(command.Analysis,
		command.Command{},
		command.Command{Name: "menu.engine", Shortcut: command.Ctrl(fyne.KeyR), Do: p.toggle},
		command.Command{Name: "menu.preview_line", Keys: command.Keys(fyne.KeyV), Enabled: analysing, InPreview: true, Do: p.togglePreview},
		command.Command{Name: "menu.add_line", Keys: command.Keys(fyne.KeyA), Enabled: analysing, InPreview: true, Do: p.add},
		playCommand(p.offerGame),
		command.Command{Name: "menu.engine_game", Enabled: func() bool { return s.game != nil }, Children: []command.Command{
			{Name: "engine.button.take_back", Do: s.takeBack}, {Name: "engine.button.resign", Do: p.resign}, {Name: "menu.stop_playing", Do: s.stopPlaying},
		}},
	)}
}

// open puts the panel in the dock and its arrows on the board, around a function that starts the engine.
func (p *Panel) open(start func()) {
	s := p.state
	if !s.isOpen() {
		p.removeOverlay = s.Desk.AddOverlay(s.overlay)
	}
	start()
	s.Dock.Show(p)
	s.Changed()
}

// start opens the panel with the current engine, or starts that afresh. A game goes on.
func (p *Panel) start() { p.open(p.state.start) }

// dismiss hides the panel, and ends the engine and any game.
func (p *Panel) dismiss() {
	p.removeOverlay()
	p.state.close()
	p.state.Dock.Hide(p)
	p.state.Changed()
}

// toggle opens the panel, brings it to the front, or closes it.
func (p *Panel) toggle() {
	switch s := p.state; {
	case s.Dock.Shows(p):
		p.dismiss()
	case s.isOpen():
		s.Dock.Show(p)
	default:
		p.start()
	}
}

// add adds the previewed line, or else the best, as a variation.
func (p *Panel) add() {
	s := p.state
	if len(s.lines()) == 0 {
		s.Say(words.Get("engine.no_line"))
		return
	}
	added := s.add()
	if added > 0 {
		s.Say(words.Get("engine.added"))
	} else {
		s.Say(words.Get("engine.known_line"))
	}
}

func (p *Panel) togglePreview() {
	if p.state.previewed != nil {
		p.state.endPreview()
	} else {
		p.state.previewLine(0)
	}
}

// offerGame asks for the terms of a game, from the cursor or in a new tab.
func (p *Panel) offerGame() {
	s := p.state
	s.Dialogs.Show(termsDialog(s.Engines, s.doc, func(doc *study.Document, terms Terms) {
		if doc == s.doc {
			p.play(terms)
		} else {
			inNewTab(s.Window)(doc, terms)
		}
	}))
}

// play begins a game at the cursor, with the user's side at the bottom.
func (p *Panel) play(terms Terms) {
	p.state.Desk.Board.SetViewer(terms.User)
	p.open(func() { p.state.play(terms) })
}

func (p *Panel) resign() {
	if p.state.canResign() {
		p.state.resign()
	} else {
		p.state.Say(words.Get("engine.resign_in_turn"))
	}
}
