package library

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/chart"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
)

// reviewBar has the switch of the reviews in the background, and tells how far they have come.
type reviewBar struct {
	content  *fyne.Container
	screen   *Screen
	isOn     *look.Check
	progress *chart.Bar
	note     *look.Paragraph
	pause    *look.Button
}

func newReviewBar(s *Screen) *reviewBar {
	b := &reviewBar{screen: s, progress: chart.NewBar(210, 0), note: look.NewHeading("")}
	b.isOn = look.NewCheck(words.Get("library.reviewing.switch"), s.host.Data.Settings.Get().ReviewsGames, s.setReviewing)
	b.pause = look.NewButton("", nil, func() { s.host.Reviewer.SetPaused(!s.host.Reviewer.IsPaused) })
	middle := container.New(layout.NewCustomPaddedLayout(0, 0, look.Gap, 0), container.NewStack(b.note, b.progress))
	b.content = container.NewBorder(nil, nil, b.isOn, b.pause, middle)
	return b
}

// setReviewing turns the switch.
func (s *Screen) setReviewing(on bool) {
	if on == s.host.Data.Settings.Get().ReviewsGames {
		return
	}
	window.Change(s.host.Window, s.host.Data.Settings, func(all *store.Settings) { all.ReviewsGames = on })
	s.host.Reviewer.Refresh()
	s.host.Reviewer.SetPaused(false)
	s.weaknesses.update()
}

func (b *reviewBar) update() {
	s := b.screen
	status, text, style := s.host.Reviewer.Status, "", look.Style{Size: 12, Color: look.Muted}
	switch {
	case status.Left == 0:
	case status.Err != nil:
		text, style.Color = words.Sentences(words.Get("library.reviewing.failed"), words.Error(status.Err)), look.Alarm
	case status.IsPaused:
		text = words.Get("library.reviewing.paused", status.Left)
	case status.IsWaiting:
		text = words.Get("library.reviewing.waiting", status.Left)
	}
	b.note.Set(text, style)
	b.isOn.SetChecked(s.host.Data.Settings.Get().ReviewsGames)
	total := status.Done + status.Left
	b.progress.Set(chart.Row{
		Label: words.Get("library.reviewing", status.Done+1, total),
		Parts: [3]chart.Part{{Share: (float32(status.Done) + float32(status.Share)) / float32(max(1, total)), Color: look.Accent}},
	})
	b.pause.SetLabel(words.Get(map[bool]string{false: "play.button.pause", true: "play.button.resume"}[status.IsPaused]))
	look.SetVisible(b.progress, status.Left > 0 && text == "")
	look.SetVisible(b.pause, status.Left > 0)
	b.content.Refresh()
	if isShown := status.Left > 0 || s.page == showsWeaknesses && !s.empty.Visible(); isShown != b.content.Visible() {
		look.SetVisible(b.content, isShown)
		s.content.Refresh()
	}
}
