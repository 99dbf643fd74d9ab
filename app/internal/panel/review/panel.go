// Package review is the Coach tab. It runs the review of a game, shows the graph of a record's
// scores, its findings with their reasons and their report, and answers questions about any move.
package review

import (
	"encoding/json"
	"slices"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

// Kind is the review with its graph and its report.
var Kind = panel.Kind{Name: "review", New: func(host *panel.Host, state json.RawMessage) panel.Panel { return newPanel(host, state) }}

// Panel shows what is stored about the move at the cursor or a summary of the game, and puts the graph under the board.
type Panel struct {
	panel.Base
	host         *panel.Host
	doc          *study.Document
	stopWatching func()
	run          *run
	stored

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
	// answers holds the coach's reasons, and open the questions last put to it. cancelCoach is nil unless it is at work.
	answers     map[*record.Node]answer
	open        map[*record.Node]review.Question
	cancelCoach func()
	// turningPoint is nil if no one move decided the game.
	turningPoint *record.Node
	// question is nil unless the user has asked about the move at the cursor. hasAsked stays set.
	question *question
	hasAsked bool

	// reviewed is set once a review has ended here, if only with nothing to mark.
	reviewed bool
	// inSummary is set from when the summary is asked for until the cursor leaves at.
	inSummary bool
	at        *record.Node
	// isStale is set if the summary has not been told of a change.
	isStale bool
	// wantsGraph is set if the user has asked for the graph, which then shows without scores too.
	wantsGraph bool

	// view is nil while the panel offers a review, and graph while it is not shown.
	view  *view
	graph *graph
}

// stored says whether the user has closed the graph, which then stays closed at the next start.
type stored struct {
	GraphClosed bool `json:"graph_closed,omitempty"`
}

// newPanel shows the graph if the line in view has scores, and at the start of a game with findings its summary.
func newPanel(host *panel.Host, state json.RawMessage) *Panel {
	p := &Panel{host: host, doc: host.Doc, at: host.Doc.Node(), stopAsking: func() {}, answers: map[*record.Node]answer{}}
	_ = json.Unmarshal(state, &p.stored) // Without a state it was not closed.
	p.follow()
	p.askBooks()
	p.askCoach()
	p.stopWatching = p.doc.Watch(p.update)
	host.Preview.Watch(func() { p.show(false) })
	host.RowOverlays.Add(p.labelRow)
	host.Pane.AddOverlay(p.overlay)
	p.inSummary = p.ply == 0 && p.series.hasVerdicts()
	p.showGraph(true)
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("review.tab") }

// IsStarted reports whether there is more to show than the offer of a review.
func (p *Panel) IsStarted() bool { return p.running() || p.hasAsked || p.isReviewed() }

func (p *Panel) isReviewed() bool {
	return p.reviewed || p.series.hasScores() || p.series.hasVerdicts()
}

// Heights implements panel.Panel.
func (p *Panel) Heights() (least, usual float32) {
	if !p.IsStarted() {
		return starterHeight, starterHeight
	}
	return 180, 248
}

// Content implements panel.Panel.
func (p *Panel) Content() fyne.CanvasObject {
	if !p.IsStarted() {
		p.view = nil
		return p.newStarter()
	}
	if p.view == nil {
		p.view, p.isStale = newView(p), true
	}
	p.view.update()
	return p.view.content
}

// Rebuild implements panel.Panel.
func (p *Panel) Rebuild() {
	p.view = nil
	p.follow()
	p.showGraph(true)
}

// State implements panel.Panel.
func (p *Panel) State() json.RawMessage {
	if !p.GraphClosed {
		return nil
	}
	state, _ := json.Marshal(p.stored)
	return state
}

// ReviewGame begins a review. With an outside engine it first asks how long to take.
func (p *Panel) ReviewGame() { p.review(!p.host.Engines.Current().Builtin) }

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	return []command.Group{command.In(command.Analysis, append([]command.Command{
		{Name: "menu.review_game", Shortcut: command.CtrlShift(fyne.KeyR), Do: p.ReviewGame},
		{Name: "menu.review_next", Keys: command.Keys(fyne.KeyN), Do: func() { p.stepFinding(1) }},
		{Name: "menu.review_previous", Keys: command.Keys(fyne.KeyP), Do: func() { p.stepFinding(-1) }},
		{Name: "menu.review_line", Keys: command.Keys(fyne.KeyY), Do: p.previewLine},
		{Name: "menu.review_graph", Keys: command.Keys(fyne.KeyG), Do: p.toggleGraph},
		{Name: "menu.review_report", Keys: command.Keys(fyne.KeyR), Do: p.toggleSummary},
		{Name: "guess.title", Shortcut: command.CtrlShift(fyne.KeyG), Do: p.guessMoves},
	}, p.questionCommands()...)...)}
}

func (p *Panel) toggleGraph() {
	p.GraphClosed, p.wantsGraph = p.graph != nil, p.graph == nil
	p.showGraph(true)
}

// toggleSummary brings the summary to the front or, if it is there, the move at the cursor.
func (p *Panel) toggleSummary() {
	p.inSummary = p.isReviewed() && (!p.inSummary || !p.host.Dock.Shows(p))
	p.host.Dock.Show(p)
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
	isStale := p.series.engine != shown || p.sides != sides
	if n := p.doc.Node(); n != p.at {
		p.at, p.inSummary = n, false
		isStale = p.dropQuestion() || isStale
	}
	if changed || !slices.Equal(p.books, p.host.Data.Openings.Get().Books) {
		p.askBooks()
	}
	if changed {
		p.askCoach()
	}
	if isStale || changed && p.series.hasVerdicts() {
		p.host.Redraw()
	}
	p.show(changed)
}

func (p *Panel) show(changed bool) {
	p.isStale = p.isStale || changed
	p.showGraph(changed)
	switch {
	case !p.host.Dock.Shows(p):
	case p.IsStarted() != (p.view != nil):
		p.host.Dock.Update()
	case p.view != nil:
		p.view.update()
	}
}

func (p *Panel) showGraph(changed bool) {
	switch wanted := !p.GraphClosed && (p.wantsGraph || p.running() || p.series.hasScores()); {
	case wanted && p.graph == nil:
		p.graph = newGraph(p)
		p.host.Pane.SetStrip(look.NewBox(p.graph, 1))
	case wanted && changed:
		p.graph.Refresh()
	case wanted:
		p.graph.placeCursor()
	case p.graph != nil:
		p.graph = nil
		p.host.Pane.SetStrip(nil)
	}
}
