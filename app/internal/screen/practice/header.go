package practice

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/progress"
)

// header stands above either panel: the way back, the place in the series, the
// task, and what is remembered of the problem.
type header struct {
	content        *fyne.Container
	place, skipped *look.Button
	task, about    *look.Paragraph
}

func newHeader(s *problemPage, panels ...fyne.CanvasObject) *header {
	h := &header{task: look.NewHeading(""), about: look.NewHeading("")}
	back := look.NewQuietButton(words.Get("practice.button.home"), theme.NavigateBackIcon(), s.showHome)
	h.place, h.skipped = look.NewQuietButton("", nil, s.AskNumber), look.NewQuietButton("", theme.WarningIcon(), s.ListSkipped)
	arrange := func(size fyne.Size) {
		const rowHeight, aboutHeight = 30, 38
		right := func(b *look.Button, y float32) (rest float32) {
			look.Place(b, size.Width-b.MinSize().Width, y, b.MinSize().Width, rowHeight)
			return b.Position().X
		}
		look.Place(back, 0, 0, back.MinSize().Width, rowHeight)
		right(h.place, 0)
		width := right(h.skipped, rowHeight)
		if h.skipped.Hidden {
			width = size.Width
		}
		look.Place(h.task, 2, rowHeight, width-2, rowHeight)
		look.Place(h.about, 2, 2*rowHeight, size.Width-2, aboutHeight)
		for _, panel := range panels {
			look.Place(panel, 0, 2*rowHeight+aboutHeight+2, size.Width, size.Height-2*rowHeight-aboutHeight-2)
		}
	}
	h.content = container.New(look.Arrangement{Arrange: arrange}, append(panels, back, h.place, h.skipped, h.task, h.about)...)
	return h
}

func (h *header) show(s *problemPage) {
	h.task.Set(s.state.task(), look.Style{Size: 20, Color: look.Ink, Bold: true})
	h.about.Set(s.about(), look.Style{Size: 12, Color: look.Muted})
	h.place.SetText(fmt.Sprintf("%d / %d", s.index+1, len(s.series.Entries)))
	look.SetVisible(h.place, len(s.series.Entries) > 1)
	skipped := len(s.series.Skipped())
	h.skipped.SetText(words.Get("practice.button.skipped", skipped))
	look.SetVisible(h.skipped, skipped > 0 && len(s.series.Entries) > 1)
	look.Rearrange(h.content)
}

// about names the problem's file, or after the end its themes, and gives its history.
func (s *problemPage) about() string {
	entry := s.series.Entries[s.index]
	first := entry.Name
	if first == "" && s.state.isAnswered() && entry.Problem.ID() != "" {
		var themes []string
		for _, theme := range entry.Problem.Themes() {
			themes = append(themes, words.Get("practice.theme."+string(theme)))
		}
		first = strings.Join(themes, words.Get("note.separator"))
	}
	store := s.host.Memory.Progress
	return strings.TrimSpace(first + "\n" + history(store.Standing(entry.Problem), store.Today()))
}

func history(standing progress.Standing, today progress.Day) string {
	var parts []string
	add := func(key string, count int) {
		if count > 0 {
			parts = append(parts, words.Get(key, count))
		}
	}
	add("practice.history.solved", standing.Solved)
	add("practice.history.hinted", standing.Hinted)
	add("practice.history.failed", standing.Failed)
	switch {
	case standing.Attempts() == 0:
		return words.Get("practice.history.new")
	case standing.State == progress.ToReview && standing.Due <= today:
		parts = append(parts, words.Get("practice.history.due"))
	case standing.State == progress.ToReview:
		add("practice.history.returns", int(standing.Due-today))
	case standing.Solved > 0:
		parts = append(parts, words.Get("practice.history.time", words.Clock(int(standing.Latest.Seconds()))))
	}
	return strings.Join(parts, words.Get("practice.history.separator"))
}
