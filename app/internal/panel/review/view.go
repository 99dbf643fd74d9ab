package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

var (
	headlineStyle = look.Style{Size: 14, Color: look.Ink, Bold: true}
	detailStyle   = look.Style{Size: 12, Color: look.Ink}
)

// The panel is a headline, the graph, and one line of detail.
const edge, headHeight, detailHeight = 4, 27, 19

// view is the panel's widgets.
type view struct {
	panel                 *Panel
	content               *fyne.Container
	back                  *look.Card
	headline, detail      *look.Paragraph
	graph                 *graph
	progress              *widget.ProgressBar
	previous, next, close *look.Button
	stop, play            *look.Button
	// engines chooses whose scores are shown, where there are several.
	engines *look.Button
}

func newView(p *Panel) *view {
	v := &view{panel: p, back: look.NewCard(container.NewWithoutLayout(), 0), progress: widget.NewProgressBar()}
	v.headline, v.detail = look.NewHeading(""), look.NewParagraph("", detailStyle, 0)
	v.graph = newGraph(p)
	v.progress.TextFormatter = func() string { return "" }
	v.previous = look.NewQuietButton("", theme.MoveUpIcon(), func() { p.stepFinding(-1) })
	v.next = look.NewQuietButton("", theme.MoveDownIcon(), func() { p.stepFinding(1) })
	v.close = look.NewQuietButton("", theme.CancelIcon(), p.dismiss)
	v.stop = look.NewButton(words.Get("mate.button.stop"), theme.MediaStopIcon(), p.stop)
	v.play = look.NewQuietButton(words.Get("review.button.line"), theme.MediaPlayIcon(), p.previewLine)
	v.engines = look.NewMenuButton("", func(b *look.Button) { look.ShowMenuUnder(b, p.engineMenu()) })
	v.engines.Importance = widget.LowImportance
	v.content = container.New(look.Arrangement{Arrange: v.arrange},
		v.back, v.headline, v.engines, v.previous, v.next, v.close, v.graph, v.detail, v.progress, v.stop, v.play)
	return v
}

func (v *view) update() {
	p := v.panel
	v.graph.placeCursor()
	headline, detail := p.texts()
	if p.running() {
		v.progress.SetValue(float64(p.run.done) / float64(max(1, p.run.total)))
	}
	v.headline.Set(headline, headlineStyle)
	v.detail.Set(detail, detailStyle)
	v.updateEngines()
	look.SetVisible(v.progress, p.running())
	look.SetVisible(v.stop, p.running())
	look.SetVisible(v.play, !p.running() && len(p.storedLine()) > 0)
	look.SetEnabled(v.previous, p.series.hasVerdicts() || len(p.line) > pagePlies)
	look.SetEnabled(v.next, !v.previous.Disabled())
	v.arrange(v.content.Size())
}

func (v *view) arrange(size fyne.Size) {
	const inset, button = 12, 24
	if size.IsZero() {
		return
	}
	v.back.Resize(size)
	x := size.Width - edge
	for _, b := range []*look.Button{v.close, v.next, v.previous} {
		x -= button
		look.Place(b, x, edge-1, button, button)
	}
	look.Place(v.headline, inset, edge-1, x-inset, button)

	width, height := size.Width-2*inset, float32(detailHeight)
	y := size.Height - edge - height
	look.Place(v.graph, edge, headHeight, size.Width-2*edge, y-headHeight)
	for _, b := range []*look.Button{v.stop, v.play, v.engines} {
		if wide := b.MinSize().Width; b.Visible() {
			look.Place(b, width+2*inset-edge-wide, y+1, wide, height)
			width -= wide
		}
	}
	look.Place(v.detail, inset, y, width, height)
	look.Place(v.progress, inset, y+height/2-4, width-edge, 8)
}
