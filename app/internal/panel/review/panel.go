// Package review is the panel that runs the review of a game, and shows its
// findings and the graph of a record's scores.
package review

import (
	"cmp"
	"encoding/json"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/engine"
	"tsugiban/kifio/record"
)

// Kind is the review with its graph.
var Kind = panel.Kind{Name: "review", New: func(host *panel.Host, state json.RawMessage) panel.Panel { return newPanel(host, state) }}

// Panel shows the graph, and what is stored about the move at the cursor.
type Panel struct {
	panel.Base
	host         *panel.Host
	doc          *study.Document
	stopWatching func()
	series       series
	run          *run
	// summary is shown until the cursor leaves summaryAt, or the record summaryRevision.
	summary         string
	summaryAt       *record.Node
	summaryRevision study.Revision
	// view is nil until the panel is shown.
	view *view
	// dismissed is set once the user has closed the panel.
	dismissed bool
}

const dismissedState = `"dismissed"`

// newPanel opens the graph if the line in view has scores or findings.
func newPanel(host *panel.Host, state json.RawMessage) *Panel {
	p := &Panel{host: host, doc: host.Doc, dismissed: string(state) == dismissedState}
	p.series.follow(p.doc.Line(), p.doc.Node().Ply())
	p.stopWatching = p.doc.Watch(p.update)
	host.RowOverlays.Add(func(n *record.Node, row *movelist.Row) {
		if text, tone := findings.Label(engine.FindingsBy(n, p.series.engine)); text != "" && row.NoteColor == "" {
			row.Note, row.NoteColor = strings.TrimSpace(text+"  "+row.Note), toneColors[tone]
		}
	})
	host.Desk.AddOverlay(func(_ *boardview.Scene, message *desk.Message) {
		message.Text = words.Sentences(findings.Tell(p.doc.Node(), p.series.engine, words.SidesOf(p.doc.Record().IsHandicap())), message.Text)
	})
	if !p.dismissed && (p.series.hasScores() || p.series.hasVerdicts()) {
		p.open()
	}
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("review.title") }

// Heights implements panel.Panel.
func (*Panel) Heights() (least, usual float32) {
	const frame = headHeight + detailHeight + edge
	return frame + 50, frame + 110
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
func (p *Panel) Rebuild() { p.view, p.summary = nil, "" }

// State implements panel.Panel.
func (p *Panel) State() json.RawMessage {
	if p.dismissed {
		return json.RawMessage(dismissedState)
	}
	return nil
}

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	return []command.Group{command.In(command.Analysis,
		command.Command{Name: "menu.review_game", Shortcut: command.CtrlShift(fyne.KeyR), Do: func() { p.review(!p.host.Engines.Current().Builtin) }},
		command.Command{Name: "menu.review_longer", Do: func() { p.review(true) }},
		command.Command{Name: "menu.review_graph", Keys: command.Keys(fyne.KeyG), Do: p.toggle},
		command.Command{Name: "menu.review_next", Keys: command.Keys(fyne.KeyN), Do: func() { p.stepFinding(1) }},
		command.Command{Name: "menu.review_previous", Keys: command.Keys(fyne.KeyP), Do: func() { p.stepFinding(-1) }},
		command.Command{Name: "menu.review_practise", Do: p.practise},
	)}
}

func (p *Panel) open() {
	p.dismissed = false
	p.host.Dock.ShowStrip(p)
}

// dismiss hides the panel and stops its review, whose findings are kept.
func (p *Panel) dismiss() {
	p.stop()
	p.dismissed = true
	p.host.Dock.Hide(p)
}

func (p *Panel) toggle() {
	if p.host.Dock.Shows(p) {
		p.dismiss()
	} else {
		p.open()
	}
}

func (p *Panel) update() {
	n, shown := p.doc.Node(), p.series.engine
	changed := p.series.follow(p.doc.Line(), n.Ply())
	if n != p.summaryAt || p.doc.Revision() != p.summaryRevision {
		p.summary = ""
	}
	if p.series.engine != shown {
		p.host.Redraw()
	}
	if p.view == nil || !p.host.Dock.IsOpen(p) {
		return
	}
	if changed {
		p.view.graph.Refresh()
	}
	p.view.update()
}

func (p *Panel) texts() (headline, detail string) {
	switch {
	case p.running() && p.run.total == 0:
		return words.Get("review.starting"), ""
	case p.running():
		return words.Get("review.running", p.run.done, p.run.total-1), ""
	}
	n := p.doc.Node()
	headline = words.Get("review.title")
	if here := p.series.points[n.Ply()-p.series.first]; here.scored {
		headline = tellScore(here.score, words.SidesOf(p.doc.Record().IsHandicap()))
	}
	detail, _ = findings.Label(engine.FindingsBy(n, p.series.engine))
	if stored := storedLine(n, p.series.engine); stored != "" {
		if detail != "" {
			detail += "  "
		}
		detail += words.Get("review.line", rename(stored, *p.doc.Position(), p.doc.LastMove().Move()))
	}
	return headline, cmp.Or(p.summary, detail, p.hint())
}

func (p *Panel) hint() string {
	switch {
	case len(p.series.engines) > 1:
		return words.Get("review.hint.engines")
	case p.series.hasVerdicts():
		return words.Get("review.hint.findings")
	case p.series.hasScores():
		return words.Get("review.hint.scores")
	}
	return words.Get("review.hint.empty")
}
