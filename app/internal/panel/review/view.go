package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// The panel is a row that says whose moves are meant, the verdict or the summary, and two rows of buttons.
const edge, inset, headHeight, buttonHeight = 4, 10, 26, 28

const starterHeight = panel.StarterHeight + 2*buttonHeight + edge

// newStarter offers a review, and what needs none: the questions, and guessing the moves.
func (p *Panel) newStarter() fyne.CanvasObject {
	offer, questions := p.host.NewStarter("review.about",
		command.Command{Name: "menu.review_game", Do: p.ReviewGame}, command.Command{Name: "review.button.longer", Do: func() { p.review(true) }}), p.newQuestionRow()
	guess := look.NewButton(words.Get("guess.title"), nil, p.guessMoves)
	return container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		look.Place(offer, 0, 0, size.Width, panel.StarterHeight)
		look.Place(questions.Container, inset, panel.StarterHeight-2*edge, size.Width-2*inset, buttonHeight)
		look.Place(guess, inset, panel.StarterHeight-edge+buttonHeight, size.Width-2*inset, buttonHeight)
	}}, offer, questions.Container, guess)
}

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

	questions, foot                                          *look.ButtonRow
	retry, previous, next, stop, leave, again, begin, longer *look.Button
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
		begin: button("menu.review_game", p.ReviewGame), longer: button("review.button.longer", func() { p.review(true) }), questions: p.newQuestionRow(),
		stop:  look.NewButton(words.Get("mate.button.stop"), theme.MediaStopIcon(), p.stop),
		whose: look.NewMenuButton("", func(b *look.Button) { command.ShowMenu(b, p.sideChoices()) }),
		turn:  look.NewQuietButton("", nil, p.toggleSummary),
	}
	v.retry.SetChosen(true)
	v.begin.SetChosen(true)
	v.whose.Importance = widget.LowImportance
	v.progress.TextFormatter = func() string { return "" }
	v.content = container.New(look.Arrangement{Arrange: v.arrange},
		v.whose, v.brief, v.turn, v.progress, v.verdict.page.Scroll, v.report.page.Scroll, v.questions.Container, v.foot.Container)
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
	look.SetVisible(v.whose, !running && p.isReviewed())
	look.SetVisible(v.turn, !running && p.isReviewed())
	look.SetVisible(v.report.page.Scroll, !running && p.inSummary)
	look.SetVisible(v.verdict.page.Scroll, !running && !p.inSummary || running && p.question != nil)
	look.SetEnabled(v.previous, p.series.hasVerdicts() || len(p.line) > pagePlies)
	look.SetEnabled(v.next, !v.previous.Disabled())
	switch {
	case running:
		v.progress.SetValue(float64(p.run.done) / float64(max(1, p.run.total)))
		v.verdict.update()
		v.foot.Set(v.stop)
	case p.inSummary:
		v.turn.SetLabel(words.Get("review.button.move"))
		v.foot.Set(v.retry, v.next, v.again)
	case p.host.Preview.IsActive():
		v.verdict.update()
		v.foot.Set(v.leave)
	case !p.isReviewed():
		v.verdict.update()
		v.foot.Set(v.begin, v.longer)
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
	// In a low panel a mistake's lines come before the questions.
	v.verdict.questions.Hidden = true
	room := size.Height - headHeight - 2*buttonHeight - 4*edge
	offers, isCrowded := !v.panel.running() && !v.panel.inSummary, v.verdict.isAboutMistake && v.verdict.arrange(size.Width-2) > room
	look.SetVisible(v.questions.Container, offers && !isCrowded)
	look.SetVisible(v.verdict.questions.Container, offers && isCrowded)
	bottom := size.Height - edge - buttonHeight
	look.Place(v.foot.Container, edge, bottom, size.Width-2*edge, buttonHeight)
	if v.panel.running() {
		v.brief.Set(words.Get("review.running"), headlineStyle)
		look.Place(v.brief, inset, edge, size.Width-2*inset, headHeight)
		look.Place(v.progress, inset, 2*edge+headHeight, size.Width-2*inset, 8)
		v.verdict.page.Place(1, 5*edge+headHeight, size.Width-2, bottom-6*edge-headHeight)
		return
	}
	if v.questions.Visible() {
		bottom -= edge + buttonHeight
		look.Place(v.questions.Container, edge, bottom, size.Width-2*edge, buttonHeight)
	}
	if !v.panel.isReviewed() {
		v.brief.Set("", noteStyle)
		v.verdict.page.Place(1, 2*edge, size.Width-2, bottom-3*edge)
		return
	}
	left, right := edge+v.whose.MinSize().Width, size.Width-edge-v.turn.MinSize().Width
	look.Place(v.whose, edge, 2, left-edge, headHeight)
	look.Place(v.turn, right, 2, v.turn.MinSize().Width, headHeight)
	brief := ""
	for _, text := range v.report.briefs {
		if !v.panel.inSummary && noteStyle.Width(text) <= right-left {
			brief = text
		}
	}
	v.brief.Set(brief, noteStyle)
	look.Place(v.brief, left, 2, right-left, headHeight)
	page := v.verdict.page
	if v.panel.inSummary {
		page = v.report.page
	}
	page.Place(1, 2+headHeight, size.Width-2, bottom-headHeight-2-edge)
}
