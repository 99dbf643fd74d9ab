// Package mate is the panel that searches a record's positions for mates.
package mate

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
)

// Kind is the mate search.
var Kind = panel.Kind{Name: "mate", New: func(host *panel.Host, _ json.RawMessage) panel.Panel { return newPanel(host) }}

// Panel offers a search, and then shows what that has found.
type Panel struct {
	panel.Base
	host  *panel.Host
	state *state
	// view is nil until the panel is shown.
	view         *view
	stopWatching func()
}

func newPanel(host *panel.Host) *Panel {
	p := &Panel{host: host}
	p.state = &state{doc: host.Doc, dispatch: host.Dispatch, changed: p.update}
	p.stopWatching = host.Doc.Watch(p.update)
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("mate.tab") }

// Heights implements panel.Panel.
func (p *Panel) Heights() (least, usual float32) {
	if !p.state.isOpen() {
		return panel.StarterHeight, panel.StarterHeight
	}
	return 130, 172
}

// Content implements panel.Panel.
func (p *Panel) Content() fyne.CanvasObject {
	if !p.state.isOpen() {
		return p.host.NewStarter("mate.about", p.searches()...)
	}
	if p.view == nil {
		p.view = newView(p)
		p.update()
	}
	return p.view.content
}

// Rebuild implements panel.Panel.
func (p *Panel) Rebuild() { p.view = nil }

// Close implements panel.Panel.
func (p *Panel) Close() {
	p.stopWatching()
	p.state.close()
}

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	return []command.Group{command.In(command.Analysis, p.searches()...)}
}

func (p *Panel) searches() []command.Command {
	return []command.Command{
		{Name: "menu.search_mate", Shortcut: command.Ctrl(fyne.KeyE), Do: p.search},
		{Name: "mate.button.brinkmate", Shortcut: command.CtrlShift(fyne.KeyB), Do: p.searchBrinkmate},
	}
}

func (p *Panel) update() {
	if p.view != nil && p.state.isOpen() {
		p.view.update()
	}
}

func (p *Panel) search()          { p.toggle(false) }
func (p *Panel) searchBrinkmate() { p.toggle(true) }

func (p *Panel) toggle(seeksBrinkmate bool) {
	p.state.toggle(seeksBrinkmate)
	p.host.Dock.Show(p)
	p.host.Changed()
}

// stop ends a search, and shows what it has learnt.
func (p *Panel) stop() {
	if p.state.running() {
		p.state.stop()
	}
}

// add adds the mate at the position that was searched.
func (p *Panel) add() {
	if p.state.canAdd() {
		p.host.Say(panel.TellAdded(p.state.add()))
	} else {
		p.host.Say(words.Get("mate.cannot_add"))
	}
}

// dismiss cancels the search and frees the solver's memory.
func (p *Panel) dismiss() {
	p.state.close()
	p.host.Dock.Update()
	p.host.Changed()
}
