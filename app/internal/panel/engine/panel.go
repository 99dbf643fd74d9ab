// Package engine is the panel in which an engine analyses the position at a record's cursor.
package engine

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/moveline"
	"tsugiban/app/internal/words"
)

// Kind is live analysis.
var Kind = panel.Kind{
	Name: "engine",
	New:  func(host *panel.Host, _ json.RawMessage) panel.Panel { return newPanel(host) },
	Commands: func(w *panel.Shell) []command.Group {
		return []command.Group{command.In(command.Analysis,
			command.Command{},
			command.Command{Name: "menu.engines", Do: w.Engines.Show},
		)}
	},
}

// Panel runs an engine from when it is started until it is dismissed.
type Panel struct {
	panel.Base
	state *state
	// view is nil until the panel is shown.
	view *view
	// stops undoes each watch, and removeOverlay takes the arrows off the board.
	stops         []func()
	removeOverlay func()
}

func newPanel(host *panel.Host) *Panel {
	s := &state{Host: host, doc: host.Doc}
	p := &Panel{state: s}
	s.changed = func() {
		if p.view != nil && host.Dock.Shows(p) {
			p.view.update()
		}
		host.Pane.Redraw()
	}
	p.stops = []func(){s.doc.Watch(s.follow), host.Engines.WatchReviews(s.follow), host.Preview.Watch(s.followPreview), host.Engines.Watch(func() {
		if s.isOpen() {
			s.start()
		}
	})}
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("engine.tab") }

// Heights implements panel.Panel.
func (p *Panel) Heights() (least, usual float32) {
	if !p.state.isOpen() {
		return panel.StarterHeight, panel.StarterHeight
	}
	const frame = top + buttonHeight + edge + 2
	return frame + 3*moveline.RowHeight, frame + 7*moveline.RowHeight
}

// Content implements panel.Panel.
func (p *Panel) Content() fyne.CanvasObject {
	if !p.state.isOpen() {
		return p.state.NewStarter("engine.about",
			command.Command{Name: "engine.button.analyse", Do: p.start}, command.Command{Name: "menu.engines", Do: p.state.Engines.Show})
	}
	if p.view == nil {
		p.view = newView(p)
	}
	p.view.update()
	return p.view.content
}

// Rebuild implements panel.Panel.
func (p *Panel) Rebuild() { p.view = nil }

// SetVisible implements panel.Panel. The engine rests while its tab is out of view.
func (p *Panel) SetVisible(visible bool) {
	p.state.hidden = !visible
	p.state.follow()
}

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
	analysing := func() bool { return s.isOpen() && !s.threat }
	return []command.Group{
		command.In(command.Analysis, command.Command{Name: "menu.engine", Shortcut: command.Ctrl(fyne.KeyR), Do: p.toggle}),
		command.In(command.Analysis, []command.Command{
			{Name: "menu.preview_line", Keys: command.Keys(fyne.KeyV), Enabled: analysing, InPreview: true, Do: p.togglePreview},
			{Name: "menu.add_line", Keys: command.Keys(fyne.KeyA), Enabled: analysing, InPreview: true, Do: p.add},
			{Name: "menu.threat", Keys: command.Keys(fyne.KeyX), Do: s.toggleThreat},
			{Name: "menu.pause_analysis", Keys: command.Keys(fyne.KeyS), Do: s.togglePause},
		}...).While(s.isOpen),
	}
}

// start opens the panel with the current engine, or starts that afresh.
func (p *Panel) start() {
	s := p.state
	if !s.isOpen() {
		p.removeOverlay = s.Pane.AddOverlay(s.overlay)
	}
	s.start()
	s.Dock.Show(p)
	s.Changed()
}

// dismiss ends the engine.
func (p *Panel) dismiss() {
	p.removeOverlay()
	p.state.close()
	p.state.Pane.EndPeek()
	p.state.Dock.Update()
	p.state.Changed()
}

// toggle starts the engine, brings its panel to the front, or ends it.
func (p *Panel) toggle() {
	switch s := p.state; {
	case s.isOpen() && s.Dock.Shows(p):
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
		p.state.previewLine(0, 1)
	}
}
