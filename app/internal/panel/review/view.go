package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// The panel is a row that says whose moves are meant, the verdict or the summary, and a row of buttons.
const edge, inset, headHeight, buttonHeight = 4, 10, 26, 28

// view is the panel's widgets.
type view struct {
	panel   *Panel
	content *fyne.Container
	verdict *verdict
	report  *report
	// brief sums up the side in view or, during a review, says that it is running.
	brief       *look.Paragraph
	progress    *widget.ProgressBar
	whose, turn *look.Button

	foot                                      *look.ButtonRow
	retry, previous, next, stop, leave, again *look.Button
}

func newView(p *Panel) *view {
	button := func(key string, tapped func()) *look.Button {
		return look.NewButton(words.Get(key), nil, func() {
			p.host.Preview.ReturnToMainLine()
			tapped()
		})
	}
	v := &view{
		panel: p, verdict: newVerdict(p), report: newReport(p), brief: look.NewHeading(""), progress: widget.NewProgressBar(), foot: look.NewButtonRow(),
		retry: button("review.button.retry", p.tryAgain), leave: button("review.button.leave", func() {}),
		previous: button("review.button.previous", func() { p.stepFinding(-1) }), next: button("review.button.next", func() { p.stepFinding(1) }),
		again: button("review.button.again", func() { p.review(true) }),
		stop:  look.NewButton(words.Get("mate.button.stop"), theme.MediaStopIcon(), p.stop),
		whose: look.NewMenuButton("", func(b *look.Button) { command.ShowMenu(b, p.sideChoices()) }),
		turn:  look.NewQuietButton("", nil, p.toggleSummary),
	}
	v.retry.SetChosen(true)
	v.whose.Importance = widget.LowImportance
	v.progress.TextFormatter = func() string { return "" }
	v.content = container.New(look.Arrangement{Arrange: v.arrange},
		v.whose, v.brief, v.turn, v.progress, v.verdict.page.Scroll, v.report.page.Scroll, v.foot.Container)
	return v
}

func (v *view) update() {
	p := v.panel
	running := p.running()
	if p.isStale && !running {
		p.isStale = false
		v.report.fill()
		v.whose.SetLabel(p.sidesLabel())
		look.SetEnabled(v.retry, len(p.retries()) > 0)
	}
	look.SetVisible(v.progress, running)
	look.SetVisible(v.whose, !running)
	look.SetVisible(v.turn, !running)
	look.SetVisible(v.report.page.Scroll, !running && p.inSummary)
	look.SetVisible(v.verdict.page.Scroll, !running && !p.inSummary)
	look.SetEnabled(v.previous, p.series.hasVerdicts() || len(p.line) > pagePlies)
	look.SetEnabled(v.next, !v.previous.Disabled())
	switch {
	case running:
		v.progress.SetValue(float64(p.run.done) / float64(max(1, p.run.total)))
		v.foot.Set(v.stop)
	case p.inSummary:
		v.turn.SetLabel(words.Get("review.button.move"))
		v.foot.Set(v.retry, v.next, v.again)
	case p.host.Preview.IsActive():
		v.verdict.update()
		v.foot.Set(v.leave)
	default:
		v.turn.SetLabel(words.Get("review.button.summary"))
		v.verdict.update()
		v.foot.Set(v.retry, v.previous, v.next)
	}
	v.arrange(v.content.Size())
}

func (v *view) arrange(size fyne.Size) {
	if size.IsZero() {
		return
	}
	bottom := size.Height - edge - buttonHeight
	look.Place(v.foot.Container, edge, bottom, size.Width-2*edge, buttonHeight)
	if v.panel.running() {
		v.brief.Set(words.Get("review.running"), headlineStyle)
		look.Place(v.brief, inset, edge, size.Width-2*inset, headHeight)
		look.Place(v.progress, inset, 2*edge+headHeight, size.Width-2*inset, 8)
		return
	}
	left, right := edge+v.whose.MinSize().Width, size.Width-edge-v.turn.MinSize().Width
	look.Place(v.whose, edge, 2, left-edge, headHeight)
	look.Place(v.turn, right, 2, v.turn.MinSize().Width, headHeight)
	brief := v.report.brief
	if v.panel.inSummary || noteStyle.Width(brief) > right-left {
		brief = ""
	}
	v.brief.Set(brief, noteStyle)
	look.Place(v.brief, left, 2, right-left, headHeight)
	page := v.verdict.page
	if v.panel.inSummary {
		page = v.report.page
	}
	page.Place(1, 2+headHeight, size.Width-2, bottom-headHeight-2-edge)
}
