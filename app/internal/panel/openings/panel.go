// Package openings is the panel that shows what games and books play in the position on the board, and names a game's openings.
package openings

import (
	"encoding/json"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Kind is the Openings panel.
var Kind = panel.Kind{Name: "openings", New: func(host *panel.Host, state json.RawMessage) panel.Panel { return newPanel(host, state) }}

// stored is what an open panel remembers.
type stored struct {
	// Whose is 0 for all games, 1 for the user's as Black and 2 for theirs as White.
	Whose int `json:"whose"`
}

// Panel follows the cursor while it is in front.
type Panel struct {
	panel.Base
	stored
	host  *panel.Host
	names names
	// stopWatching is nil while the panel is closed.
	stopWatching, stopNaming func()
	isOpen                   bool
	cancel, cancelBooks      func()
	inBooks                  inBooks
	inLibrary                inLibrary
	// view is nil until the panel is shown.
	view *view
}

func newPanel(host *panel.Host, state json.RawMessage) *Panel {
	p := &Panel{host: host, cancel: func() {}, cancelBooks: func() {}}
	p.names.follow(host.Doc)
	p.stopNaming = host.Doc.Watch(func() {
		renamed := p.names.follow(host.Doc)
		if renamed {
			host.Redraw()
		}
		p.refresh()
	})
	host.RowOverlays.Add(p.labelRow)
	if json.Unmarshal(state, &p.stored) == nil {
		p.Whose = min(max(p.Whose, 0), 2)
		p.Show()
	}
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("openings.tab") }

// Heights implements panel.Panel.
func (*Panel) Heights() (least, usual float32) { return 130, 200 }

// Content implements panel.Panel.
func (p *Panel) Content() fyne.CanvasObject {
	if p.view == nil {
		p.view = newView(p)
		p.view.update()
	}
	return p.view.content
}

// Rebuild implements panel.Panel.
func (p *Panel) Rebuild() {
	p.view = nil
	p.refresh()
}

// SetVisible implements panel.Panel. Another tab may have opened a book meanwhile.
func (p *Panel) SetVisible(visible bool) {
	if visible {
		p.refresh()
	}
}

// State implements panel.Panel.
func (p *Panel) State() json.RawMessage {
	if !p.isOpen {
		return nil
	}
	state, _ := json.Marshal(p.stored)
	return state
}

// Close implements panel.Panel.
func (p *Panel) Close() {
	p.stopNaming()
	p.stopSearching()
}

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	return []command.Group{command.In(command.Openings, command.Command{Name: "menu.openings", Keys: command.Keys(fyne.KeyO), Do: p.toggle}, p.bookCommands())}
}

func (p *Panel) stopSearching() {
	p.cancel()
	p.cancelBooks()
	if p.stopWatching != nil {
		p.stopWatching()
		p.stopWatching = nil
	}
}

func (p *Panel) toggle() { p.host.Dock.Toggle(p) }

// Show brings the panel to the front.
func (p *Panel) Show() {
	p.host.Dock.Show(p)
	p.refresh()
	p.host.Changed()
}

// SetFront implements dock.Follower.
func (p *Panel) SetFront(inFront bool) {
	p.isOpen = inFront
	if inFront {
		p.stopWatching = p.host.Library.Watch(p.refresh)
		p.refresh()
	} else {
		p.stopSearching()
		p.host.Redraw()
	}
}

// refresh looks the position up in the books and in the library, if the panel is open.
func (p *Panel) refresh() {
	p.cancel()
	p.cancelBooks()
	if p.stopWatching != nil {
		p.searchBooks()
		p.searchLibrary()
	}
}

func (p *Panel) play(from board.Position, m board.Move) {
	p.host.Preview.ReturnToMainLine()
	if doc := p.host.Doc; *doc.Position() == from && !p.host.Playing {
		p.host.Pane.Accepts(doc.Play(m))
	}
}

// labelRow names the openings at the moves that make them, and marks where the game left all others.
func (p *Panel) labelRow(n *record.Node, row *movelist.Row) {
	switch {
	case row.NoteColor != "", p.host.Playing:
	case p.isOpen && n == p.inLibrary.newMove:
		row.Note, row.NoteColor = strings.TrimSpace(words.Get("openings.new_move")+"  "+row.Note), look.Variation
	case row.Note == "":
		row.Note = p.names.at(n)
	}
}
