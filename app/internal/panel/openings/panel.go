// Package openings is the panel that shows what games and books play in the position on the board, and names a game's openings.
package openings

import (
	"context"
	"encoding/json"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// Kind is the Openings panel.
var Kind = panel.Kind{Name: "openings", New: func(host *panel.Host, state json.RawMessage) panel.Panel { return newPanel(host, state) }}

// stored is what an open panel remembers.
type stored struct {
	// Whose is 0 for all games, 1 for the user's as Black and 2 for theirs as White.
	Whose int `json:"whose"`
}

// Panel follows the cursor while it is open.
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
	answer                   answer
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
		p.ask()
	})
	host.RowOverlays.Add(p.labelRow)
	if json.Unmarshal(state, &p.stored) == nil {
		p.Whose = min(max(p.Whose, 0), 2)
		p.toggle()
	}
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("openings.tab") }

// Heights implements panel.Panel.
func (*Panel) Heights() (least, usual float32) { return 150, 226 }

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
	p.ask()
}

// SetVisible implements panel.Panel. Another tab may have opened a book meanwhile.
func (p *Panel) SetVisible(visible bool) {
	if visible {
		p.ask()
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
	p.rest()
}

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	return []command.Group{command.In(command.Openings, command.Command{Name: "menu.openings", Keys: command.Keys(fyne.KeyO), Do: p.toggle}, p.bookCommands())}
}

func (p *Panel) rest() {
	p.cancel()
	p.cancelBooks()
	if p.stopWatching != nil {
		p.stopWatching()
		p.stopWatching = nil
	}
}

func (p *Panel) toggle() {
	if p.host.Dock.Shows(p) {
		p.isOpen = false
		p.rest()
		p.host.Dock.Hide(p)
		p.host.Redraw()
		return
	}
	p.Show()
}

// Show opens the panel, or brings it to the front.
func (p *Panel) Show() {
	if !p.isOpen {
		p.isOpen, p.stopWatching = true, p.host.Library.Watch(p.ask)
	}
	p.host.Dock.Show(p)
	p.ask()
	p.host.Changed()
}

func (p *Panel) filter() library.Filter {
	if p.Whose == 0 {
		return library.Filter{}
	}
	return library.Filter{Players: p.host.Data.Settings.Get().PlayerKeys(), Side: new(board.Color(p.Whose - 1))}
}

// ask looks the position up in the background. The last answer stays until then, but cannot be played.
func (p *Panel) ask() {
	p.cancel()
	p.cancelBooks()
	if p.stopWatching == nil {
		return
	}
	p.askBooks()
	q := questionAt(p.host.Doc, p.host.Library.Index, p.filter())
	earlier := p.answer
	p.cancel = background.Run(p.host.Dispatch, func(ctx context.Context) answer { return q.answer(ctx, &earlier) }, func(a answer) {
		p.answer = a
		if a.departure != earlier.departure {
			p.host.Redraw()
		}
		if p.view != nil {
			p.view.update()
		}
	})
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
	case p.isOpen && n == p.answer.departure:
		row.Note, row.NoteColor = strings.TrimSpace(words.Get("openings.new_move")+"  "+row.Note), look.Variation
	case row.Note == "":
		row.Note = p.names.at(n)
	}
}
