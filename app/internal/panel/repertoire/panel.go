// Package repertoire is the panel that keeps a record as the user's repertoire, and shows where a game of theirs left it.
package repertoire

import (
	"encoding/json"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

const name = "repertoire"

// Kind is the Repertoire panel.
var Kind = panel.Kind{
	Name: name,
	New:  func(host *panel.Host, _ json.RawMessage) panel.Panel { return newPanel(host) },
}

// Panel follows its record, which is a repertoire, a game of the user's, or neither.
type Panel struct {
	panel.Base
	host *panel.Host
	// inputs are those of the latest refresh, which may not yet have given its summary.
	inputs  inputs
	summary summary
	// wanted is the side that the record is to be a repertoire for once it has a file, or nil.
	wanted *board.Color
	choice engineChoice
	closed bool

	cancel, stopWatching func()
	// stopFollowing is nil until the library is needed.
	stopFollowing func()
	// view is nil until the panel is shown.
	view *view
}

func newPanel(host *panel.Host) *Panel {
	p := &Panel{host: host, cancel: func() {}, choice: engineChoice{cancel: func() {}}}
	p.stopWatching = host.Doc.Watch(p.update)
	host.RowOverlays.Add(p.labelRow)
	host.Pane.AddOverlay(p.overlay)
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("practice.set.repertoire") }

// Heights implements panel.Panel.
func (p *Panel) Heights() (least, usual float32) {
	if p.summary.departure != nil {
		return 124, 124
	}
	return 150, 210
}

// Content implements panel.Panel.
func (p *Panel) Content() fyne.CanvasObject {
	if p.view == nil {
		p.view = newView(p)
	}
	p.view.update()
	return p.view.content
}

// Rebuild implements panel.Panel.
func (p *Panel) Rebuild() {
	p.view = nil
	p.refresh()
}

// SetVisible implements panel.Panel. Another tab may have drilled or changed a repertoire meanwhile.
func (p *Panel) SetVisible(visible bool) {
	if visible {
		p.refresh()
	}
}

// Close implements panel.Panel.
func (p *Panel) Close() {
	p.closed = true
	p.stopWatching()
	p.cancel()
	p.choice.cancel()
	if p.stopFollowing != nil {
		p.stopFollowing()
	}
}

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	return []command.Group{command.In(command.Openings, command.Command{Name: "menu.repertoire", Keys: command.Keys(fyne.KeyD), Do: p.toggle})}
}

// SetFront implements dock.Follower.
func (p *Panel) SetFront(bool) { p.askEngine() }

func (p *Panel) open() {
	p.host.Dock.Show(p)
	p.askEngine()
}

func (p *Panel) toggle() { p.host.Dock.Toggle(p) }

func (p *Panel) change(edit func(*store.Openings)) {
	window.Change(p.host.Window, p.host.Data.Openings, edit)
}

// mark makes the record a repertoire, which needs a file.
func (p *Panel) mark(side board.Color) {
	p.wanted = &side
	if p.host.Doc.Origin().Path == "" {
		p.host.Save()
	}
	p.update()
}

func (p *Panel) forget(path string) {
	p.change(func(o *store.Openings) { o.RemoveRepertoire(store.Path(path)) })
	p.refresh()
}

// move has a repertoire go on in another file.
func (p *Panel) move(from string, to store.Repertoire) {
	p.change(func(o *store.Openings) {
		o.RemoveRepertoire(store.Path(from))
		o.AddRepertoire(to)
	})
}

// update follows the record. A repertoire that is saved under a new name goes with it.
func (p *Panel) update() {
	path := p.host.Doc.Origin().Path
	if p.inputs.isRepertoire && path != p.inputs.path && path != "" {
		p.move(p.inputs.path, store.Repertoire{Path: store.Path(path), Side: p.inputs.side})
	}
	if p.wanted != nil && path != "" {
		p.move(path, store.Repertoire{Path: store.Path(path), Side: *p.wanted})
		p.wanted = nil
	}
	if !p.readInputs().equal(p.inputs) {
		p.refresh()
	}
	p.askEngine()
	p.show()
}

func (p *Panel) show() {
	if p.view != nil && p.host.Dock.Shows(p) {
		p.view.update()
	}
}

// offerToReplace leaves it to the user to say whether a file is a missing repertoire of
// the same name. The name proves nothing, and the old file's disk may only be unplugged.
func (p *Panel) offerToReplace(missing string, with store.Repertoire) {
	p.host.Notices.Offer(words.Get("repertoire.namesake", missing, with.Path), words.Get("repertoire.namesake.use"), func() {
		p.move(missing, with)
		if !p.closed {
			p.update()
		}
	})
}

func (p *Panel) setSummary(s summary) {
	earlier := p.summary
	p.summary = s
	if s.missing != nil && earlier.missing == nil {
		p.offerToReplace(s.missing.Path, store.Repertoire{Path: store.Path(p.inputs.path), Side: s.missing.Side})
	}
	switch {
	case !s.concernsRecord() || earlier.concernsRecord():
	case s.own != nil && !p.host.Dock.HasChoice(): // To open a repertoire is to ask for its panel.
		p.open()
	default:
		p.host.Dock.Mark(p)
	}
	p.askEngine()
	p.show()
	if s.concernsRecord() || earlier.concernsRecord() {
		p.host.Redraw()
	}
}

// isQueued reports whether the position that the game forgot has been made due for it.
func (p *Panel) isQueued() bool {
	return slices.Contains(p.host.Data.Openings.Get().Checked, p.summary.departure.Key)
}

func (p *Panel) queueForgotten() {
	d := p.summary.departure
	p.change(func(o *store.Openings) { o.AddChecked(d.Key) })
	p.host.Learner.Progress.Queue(d.Forgotten.Problem)
	p.host.SyncProgress()
	p.show()
}

// labelRow marks what the user knows of a repertoire, or the move with which a game left it.
func (p *Panel) labelRow(n *record.Node, row *movelist.Row) {
	label := func(key string, color fyne.ThemeColorName) {
		row.Note, row.NoteColor = strings.TrimSpace(words.Get(key)+"  "+row.Note), color
	}
	switch s := &p.summary; {
	case p.host.Playing, n.Move() == board.NoMove, row.NoteColor != "" && row.NoteColor != look.Muted:
	case s.departsAt(n) && s.departure.Forgotten != nil:
		label("repertoire.row.left", look.Alarm)
	case s.departsAt(n):
		label("repertoire.row.left", look.Variation)
	case s.own != nil && n.Piece().Color() == s.own.Side:
		standing, today := s.standings[p.host.Doc.Before(n).Key()], p.host.Learner.Progress.Today()
		if standing.IsKnown(today) {
			label("repertoire.row.known", look.Accent)
		} else if standing.IsDue(today) {
			label("repertoire.row.due", look.Alarm)
		}
	}
}
