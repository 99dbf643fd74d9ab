// Package review runs the review of a game in the window, and shows its
// findings and the graph of a record's scores.
package review

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

var (
	headlineStyle = look.Style{Size: 14, Color: look.Ink, Bold: true}
	detailStyle   = look.Style{Size: 12, Color: look.Ink}
)

// Panel shows the graph, and what is stored about the move at the cursor.
type Panel struct {
	// Say is given a sentence for the line under the board.
	Say func(text string)
	// Failed is given an engine's fault, and the summary of what was kept.
	Failed func(err error, summary string)
	// Queue is given a missed mate to practise.
	Queue func(*tsume.Problem)

	doc       *study.Document
	dispatch  background.Dispatcher
	listeners []func()
	series    series
	run       *run
	// summary is shown until the cursor leaves summaryAt, or the record summaryRevision.
	summary         string
	summaryAt       *record.Node
	summaryRevision study.Revision

	content               *fyne.Container
	back                  *look.Card
	headline, detail      *look.Paragraph
	graph                 *graph
	progress              *widget.ProgressBar
	previous, next, close *look.Button
	stop, practise        *look.Button
	// engines chooses whose scores are shown, where there are several.
	engines *look.Button
}

// New returns a closed panel for a document.
func New(doc *study.Document, dispatch background.Dispatcher) *Panel {
	p := &Panel{doc: doc, dispatch: dispatch, back: look.NewCard(container.NewWithoutLayout(), 0), progress: widget.NewProgressBar()}
	p.headline, p.detail = look.NewHeading(""), look.NewParagraph("", detailStyle, 0)
	p.graph = newGraph(&p.series, func(ply int) { doc.GoTo(doc.Line()[ply]) })
	p.progress.TextFormatter = func() string { return "" }
	p.previous = look.NewQuietButton("", theme.MediaFastRewindIcon(), func() { p.StepFinding(-1) })
	p.next = look.NewQuietButton("", theme.MediaFastForwardIcon(), func() { p.StepFinding(1) })
	p.close = look.NewQuietButton("", theme.CancelIcon(), p.Dismiss)
	p.stop = look.NewButton(words.Get("mate.button.stop"), theme.MediaStopIcon(), p.Stop)
	p.practise = look.NewButton(words.Get("review.button.practise"), nil, p.Practise)
	p.engines = look.NewQuietButton("", theme.MenuDropDownIcon(), p.offerEngines)
	p.engines.IconPlacement = widget.ButtonIconTrailingText
	p.content = container.New(look.Arrangement{Arrange: p.arrange},
		p.back, p.headline, p.engines, p.previous, p.next, p.close, p.graph, p.detail, p.progress, p.stop, p.practise)
	p.content.Hide()
	doc.Watch(p.update)
	return p
}

// Watch has changed called when the panel opens or closes.
func (p *Panel) Watch(changed func()) { p.listeners = append(p.listeners, changed) }

// Content returns the panel as one object, which is visible while it is open.
func (p *Panel) Content() fyne.CanvasObject { return p.content }

// IsOpen reports whether the panel is showing.
func (p *Panel) IsOpen() bool { return p.content.Visible() }

// Open shows the panel.
func (p *Panel) Open() { p.show(true) }

// OpenIfReviewed shows the panel if the line in view has scores or findings.
func (p *Panel) OpenIfReviewed() {
	p.series.follow(p.doc.Line(), p.doc.Node().Ply(), p.doc.Engine())
	if len(p.series.engines) > 1 && p.doc.Engine() == nil {
		// The move list is to show the mistakes of the graph's engine.
		p.doc.ChooseEngine(p.series.engine)
	}
	if p.series.hasScores() || p.series.hasVerdicts() {
		p.Open()
	}
}

// Dismiss hides the panel and stops its review, whose findings are kept.
func (p *Panel) Dismiss() {
	p.Stop()
	p.show(false)
}

// Close is Dismiss, for a screen that goes.
func (p *Panel) Close() { p.Dismiss() }

// RenameMoves shows the stored line again, after a change of notation.
func (p *Panel) RenameMoves() { p.update() }

func (p *Panel) show(open bool) {
	look.SetVisible(p.content, open)
	p.graph.Refresh()
	for _, changed := range p.listeners {
		changed()
	}
	p.update()
}

func (p *Panel) update() {
	if !p.IsOpen() {
		return
	}
	n := p.doc.Node()
	changed := p.series.follow(p.doc.Line(), n.Ply(), p.doc.Engine())
	if changed {
		p.graph.Refresh()
	}
	p.graph.setCursor(n.Ply())
	if n != p.summaryAt || p.doc.Revision() != p.summaryRevision {
		p.summary = ""
	}
	headline, detail := p.texts()
	if p.Running() {
		p.progress.SetValue(float64(p.run.done) / float64(max(1, p.run.total)))
	}
	p.headline.Set(headline, headlineStyle)
	p.detail.Set(detail, detailStyle)
	p.updateEngines()
	look.SetVisible(p.progress, p.Running())
	look.SetVisible(p.stop, p.Running())
	look.SetVisible(p.practise, !p.Running() && p.summary == "" && p.atMissedMate())
	look.SetEnabled(p.previous, p.series.hasVerdicts() || len(p.doc.Line()) > pagePlies)
	look.SetEnabled(p.next, !p.previous.Disabled())
	p.arrange(p.content.Size())
}

func (p *Panel) texts() (headline, detail string) {
	switch {
	case p.Running() && p.run.total == 0:
		return words.Get("review.starting"), ""
	case p.Running():
		return words.Get("review.running", p.run.done, p.run.total-1), ""
	}
	n := p.doc.Node()
	headline = words.Get("review.title")
	if here := p.series.points[n.Ply()-p.series.first]; here.scored {
		headline = tellScore(here.score, words.SidesOf(p.doc.Record().IsHandicap()))
	}
	detail, _ = Label(n, p.doc.Engine())
	if stored := storedLine(n, p.series.engine); stored != "" {
		if detail != "" {
			detail += "\n"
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

func (p *Panel) arrange(size fyne.Size) {
	const edge, inset, button, top, oneLine, twoLines, roomy = 5, 12, 26, 31, 22, 36, 140
	if !p.IsOpen() || size.IsZero() {
		return
	}
	p.back.Resize(size)
	x := size.Width - edge
	for _, b := range []*look.Button{p.close, p.next, p.previous} {
		x -= button
		look.Place(b, x, edge-1, button, button)
	}
	look.Place(p.headline, inset, edge-1, x-inset, button)

	// Only the summary takes room from the graph, which keeps still from move to move.
	width, height := size.Width-2*inset, float32(twoLines)
	if size.Height < roomy {
		height = oneLine
	}
	if p.summary != "" {
		height = max(height, min(detailStyle.Height(p.summary, width)+2, size.Height-top-oneLine-edge))
	}
	y := size.Height - edge - height
	look.Place(p.graph, edge, top, size.Width-2*edge, y-top-3)
	for _, b := range []*look.Button{p.stop, p.practise, p.engines} {
		if wide := b.MinSize().Width; b.Visible() {
			look.Place(b, width+2*inset-edge-wide, y+(height-button)/2, wide, button)
			width -= wide
		}
	}
	look.Place(p.detail, inset, y, width, height)
	look.Place(p.progress, inset, y+height/2-4, width-edge, 8)
}
