package practice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
	"tsugiban/tsume/progress"
)

var aboutStyle = look.Style{Size: 12, Color: look.Muted}

// header stands above either panel: the way back, the place in the series, the
// task, and what is remembered of the problem.
type header struct {
	content                   *fyne.Container
	place, skipped, favourite *look.Button
	task, about               *look.Paragraph
}

func newHeader(s *exercisePage, panels ...fyne.CanvasObject) *header {
	h := &header{task: look.NewHeading(""), about: look.NewHeading("")}
	back := look.NewQuietButton(words.Get("practice.button.home"), theme.NavigateBackIcon(), func() { s.back() })
	h.favourite = look.NewQuietButton("", nil, s.ToggleFavourite)
	h.place, h.skipped = look.NewMenuButton("", func(*look.Button) { s.AskNumber() }), look.NewQuietButton("", theme.WarningIcon(), s.ListSkipped)
	arrange := func(size fyne.Size) {
		const rowHeight = 30
		aboutHeight := min(max(38, aboutStyle.Height(h.about.Text(), size.Width-2)), 74)
		if h.about.Text() == "" {
			aboutHeight = 0
		}
		right := func(b *look.Button, y float32) (rest float32) {
			look.Place(b, size.Width-b.MinSize().Width, y, b.MinSize().Width, rowHeight)
			return b.Position().X
		}
		look.Place(back, 0, 0, back.MinSize().Width, rowHeight)
		right(h.place, 0)
		width := right(h.skipped, rowHeight)
		if h.skipped.Hidden {
			width = right(h.favourite, rowHeight)
		}
		look.Place(h.task, 2, rowHeight, width-2, rowHeight)
		look.Place(h.about, 2, 2*rowHeight, size.Width-2, aboutHeight)
		for _, panel := range panels {
			look.Place(panel, 0, 2*rowHeight+aboutHeight+2, size.Width, size.Height-2*rowHeight-aboutHeight-2)
		}
	}
	h.content = container.New(look.Arrangement{Arrange: arrange}, append(panels, back, h.place, h.skipped, h.favourite, h.task, h.about)...)
	return h
}

func (h *header) show(s *exercisePage, task string) {
	problem := s.session.Exercise().Problem
	h.task.Set(task, look.Style{Size: 20, Color: look.Ink, Bold: true})
	h.about.Set(s.about(), aboutStyle)
	h.favourite.SetLabel(map[bool]string{true: "★", false: "☆"}[s.host.Learner.Progress.IsFavourite(problem)])
	look.SetVisible(h.favourite, problem.ID() != "")
	h.showPlace(s.session)
}

// showPlace shows the place in the series, and how many exercises are skipped.
func (h *header) showPlace(session *practice.Session) {
	total, skipped := len(session.Series().Exercises), len(session.Series().Skipped())
	h.place.SetLabel(fmt.Sprintf("%d / %d", session.Index()+1, total))
	look.SetVisible(h.place, total > 1 && session.AllowsHelp())
	if text := words.Get("practice.button.skipped", skipped); text != h.skipped.Text {
		h.skipped.SetText(text)
	}
	look.SetVisible(h.skipped, skipped > 0 && total > 1)
	look.Rearrange(h.content)
}

// about names the problem: by its file's title, composer and source, or after the end
// by its themes and difficulty. It then gives its history.
func (s *exercisePage) about() string {
	entry, store := s.session.Exercise(), s.host.Learner.Progress
	separator, first := words.Get("practice.history.separator"), entry.Name
	switch r := entry.Record; {
	case entry.Lesson != nil:
		return words.Get("course.point")
	case !s.session.AllowsHelp():
		return ""
	case entry.Problem.IsFromGame():
		first = words.Get("practice.origin", entry.Problem.Origin().Game, entry.Problem.Origin().Number)
	case r != nil:
		credits := []string{cmp.Or(r.Header("作品名", "表題"), entry.Name), r.Header("作者"), r.Header("出典", "発表誌", "掲載")}
		first = strings.Join(slices.DeleteFunc(credits, func(credit string) bool { return credit == "" }), separator)
	case s.session.Status().Answered && entry.Problem.ID() != "":
		parts := []string{words.Get("practice.difficulty", entry.Problem.Difficulty())}
		for _, theme := range entry.Problem.Themes() {
			parts = append(parts, words.Theme(theme))
		}
		first = strings.Join(parts, separator)
	}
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
