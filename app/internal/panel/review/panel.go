// Package review is the panel that runs the review of a game, and shows the
// graph of a record's scores, its findings and their report.
package review

import (
	"encoding/json"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

// Kind is the review with its graph and its report.
var Kind = panel.Kind{Name: "review", New: func(host *panel.Host, state json.RawMessage) panel.Panel { return newPanel(host, state) }}

// Panel shows the graph, and what is stored about the move at the cursor.
type Panel struct {
	panel.Base
	host         *panel.Host
	doc          *study.Document
	stopWatching func()
	run          *run
	dismissed    dismissed

	// line is the game, and ply the cursor's place in it: inside a suggestion, the move that this replaces.
	line         []*record.Node
	ply          int
	inSuggestion bool
	series       series
	// sides says whose findings are in view. Until the user chooses, they are the user's own.
	sides       [2]bool
	sidesChosen bool

	// inBook holds the marked moves that are in one of the books.
	inBook     map[*record.Node]bool
	books      []store.Path
	stopAsking func()

	// view is nil until the graph is shown.
	view   *view
	report *report
}

// dismissed says what the user has closed, which then stays closed at the next start.
type dismissed struct {
	Graph  bool `json:"graph_closed,omitempty"`
	Report bool `json:"report_closed,omitempty"`
}

// newPanel opens the graph if the line in view has scores or findings, and the report if it has findings.
func newPanel(host *panel.Host, state json.RawMessage) *Panel {
	p := &Panel{host: host, doc: host.Doc, stopAsking: func() {}}
	p.report = &report{panel: p}
	_ = json.Unmarshal(state, &p.dismissed) // Without a state nothing is.
	p.follow()
	p.askBooks()
	p.stopWatching = p.doc.Watch(p.update)
	host.RowOverlays.Add(p.labelRow)
	host.Pane.AddOverlay(p.overlay)
	if !p.dismissed.Graph && (p.series.hasScores() || p.series.hasVerdicts()) {
		p.open()
	}
	if !p.dismissed.Report && p.series.hasVerdicts() {
		p.report.open()
	}
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("review.title") }

// Heights implements panel.Panel.
func (*Panel) Heights() (least, usual float32) {
	const frame = headHeight + detailHeight + edge
	return frame + 60, frame + 110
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
	p.view, p.report.content = nil, nil
	p.follow()
}

// State implements panel.Panel.
func (p *Panel) State() json.RawMessage {
	if p.dismissed == (dismissed{}) {
		return nil
	}
	state, _ := json.Marshal(p.dismissed)
	return state
}

// ReviewGame begins a review. With an outside engine it first asks how long to take.
func (p *Panel) ReviewGame() { p.review(!p.host.Engines.Current().Builtin) }

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	return []command.Group{command.In(command.Analysis, []command.Command{
		{Name: "menu.review_game", Shortcut: command.CtrlShift(fyne.KeyR), Do: p.ReviewGame},
		{Name: "menu.review_longer", Do: func() { p.review(true) }},
		{Name: "menu.review_retry", Do: p.tryAgain},
		{Name: "menu.this_review", Children: []command.Command{
			{Name: "menu.review_next", Keys: command.Keys(fyne.KeyN), Do: func() { p.stepFinding(1) }},
			{Name: "menu.review_previous", Keys: command.Keys(fyne.KeyP), Do: func() { p.stepFinding(-1) }},
			{Name: "menu.review_line", Keys: command.Keys(fyne.KeyY), Do: p.previewLine},
			{Name: "menu.review_graph", Keys: command.Keys(fyne.KeyG), Do: p.toggle},
			{Name: "menu.review_report", Keys: command.Keys(fyne.KeyR), Do: p.report.toggle},
		}},
	}...)}
}

func (p *Panel) open() {
	p.dismissed.Graph = false
	p.host.Dock.ShowStrip(p)
}

// dismiss hides the graph and stops its review, whose findings are kept.
func (p *Panel) dismiss() {
	p.stop()
	p.dismissed.Graph = true
	p.host.Dock.Hide(p)
}

func (p *Panel) toggle() {
	if p.host.Dock.Shows(p) {
		p.dismiss()
	} else {
		p.open()
	}
}

// usersSide returns the user's side in this game, if their name tells it.
func (p *Panel) usersSide() (board.Color, bool) {
	r := p.doc.Record()
	return p.host.Data.Settings.Get().SideOf(r.Player(board.Black), r.Player(board.White))
}

func (p *Panel) chooseSides(sides [2]bool) {
	p.sides, p.sidesChosen = sides, true
	p.show(true)
	p.host.Redraw()
}

// follow reads the game at the cursor, and reports whether the graph has changed.
func (p *Panel) follow() (changed bool) {
	var fork int
	p.line, fork = review.PlayedLine(p.doc.Line())
	p.ply, p.inSuggestion = min(p.doc.Node().Ply(), fork), p.doc.Node().Ply() >= fork
	sides := p.sides
	if !p.sidesChosen {
		mine, known := p.usersSide()
		p.sides = [2]bool{!known || mine == board.Black, !known || mine == board.White}
	}
	changed = p.series.follow(p.line, p.ply)
	return changed || sides != p.sides
}

func (p *Panel) update() {
	shown, sides := p.series.engine, p.sides
	changed := p.follow()
	if p.series.engine != shown || p.sides != sides {
		p.host.Redraw()
	}
	if changed || !slices.Equal(p.books, p.host.Data.Openings.Get().Books) {
		p.askBooks()
	}
	p.show(changed)
}

func (p *Panel) show(changed bool) {
	p.report.update(changed)
	if p.view == nil {
		return
	}
	if changed {
		p.view.graph.Refresh()
	}
	if p.host.Dock.IsOpen(p) {
		p.view.update()
	}
}

func (p *Panel) texts() (headline, detail string) {
	if p.running() {
		return words.Get("review.running"), ""
	}
	headline = words.Get("review.title")
	if here := p.series.points[p.ply-p.series.first]; p.inSuggestion {
		headline = words.Get("review.in_suggestion")
	} else if here.scored {
		headline = findings.Score(here.score, words.SidesOf(p.doc.Record().IsHandicap()))
	}
	var names []string
	for _, name := range p.doc.Names(p.storedLine()) {
		names = append(names, words.Move(name))
	}
	if names != nil {
		return headline, words.Get("review.line", strings.Join(names, " "))
	}
	return headline, p.hint()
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
