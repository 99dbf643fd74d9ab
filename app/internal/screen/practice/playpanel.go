package practice

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/platform/sound"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

const buttonHeight = 34

var detailStyle = look.Style{Size: 13, Color: look.Ink}

// playPanel holds the verdict, the moves played and what the learner can do. A
// rush has its clock above them, and a lesson the list of lessons in place of the moves.
type playPanel struct {
	content          *fyne.Container
	clock            *rushClock
	headline, detail *look.Paragraph
	rows             []movelist.Row
	moves            *movelist.List
	lessons          *lessonList
	// verdictCard, movesCard and buttons are laid out by arrange.
	verdictCard, movesCard *look.Box
	buttons                *fyne.Container
	// choices holds a button for each of the view's, and offered what they do.
	choices *fyne.Container
	offered []choice
	// help asks for a hint or, after the end, opens the solution.
	help, takeBack, retry, settings, previous, next *look.Button
}

func newPlayPanel(s *exercisePage) *playPanel {
	p := &playPanel{headline: look.NewHeading(""), detail: look.NewHeading(""), lessons: newLessonList(s)}
	p.clock = newRushClock(func() { s.host.PlaySound(sound.Warning) })
	p.moves = movelist.New(func() int { return len(p.rows) }, func(i int) movelist.Row { return p.rows[i] })
	p.moves.OnTapped = func(i int) { s.View(i + 1) }
	p.help = look.NewButton("", nil, func() {
		if s.session.Status().Ended {
			s.ToggleSolution()
		} else {
			s.Hint()
		}
	})
	button := func(key string, tapped func()) *look.Button { return look.NewButton(words.Get(key), nil, tapped) }
	p.takeBack, p.retry = button("practice.button.take_back", s.TakeBack), button("practice.button.retry", s.Retry)
	p.previous, p.next = button("practice.button.previous", s.Previous), button("practice.button.next", s.Next)
	p.settings = button("practice.button.settings", s.AskSettings)
	p.buttons = container.NewGridWithColumns(2, p.help, p.takeBack, p.retry, p.settings, p.previous, p.next)
	p.choices = container.NewGridWithRows(1)
	for i := range 2 {
		p.choices.Add(look.NewButton("", nil, func() { p.offered[i].do(s) }))
	}
	p.verdictCard, p.movesCard = look.NewBox(container.NewWithoutLayout(), 0), look.NewBox(p.moves, 5)
	p.content = container.New(look.Arrangement{Arrange: p.arrange}, p.clock.content, p.verdictCard, p.headline, p.detail, p.movesCard, p.lessons.box, p.choices, p.buttons)
	return p
}

func (p *playPanel) arrange(size fyne.Size) {
	const inset, leastHeight, headlineHeight, lessonSize = 14, 116, 48, 20
	var top float32
	if p.clock.content.Visible() {
		look.Place(p.clock.content, 0, 0, size.Width, rushClockHeight)
		top = rushClockHeight + look.Gap
	}
	buttonsHeight := p.buttons.MinSize().Height
	bottom, width := size.Height-buttonsHeight-look.Gap, size.Width-2*inset
	// The box grows for a long text, but leaves the list two rows.
	room := bottom - top - movelist.HeightOf(2) - 2*look.Gap
	style := detailStyle
	var choicesHeight float32
	if len(p.offered) > 0 {
		choicesHeight = buttonHeight + look.Gap
	}
	room -= choicesHeight
	// A lesson's instruction is as large as leaves its list one row more.
	if p.lessons.box.Visible() {
		for style.Size = lessonSize; style.Size > detailStyle.Size && style.Height(p.detail.Text(), width)+headlineHeight > room-movelist.HeightOf(1); {
			style.Size--
		}
	}
	p.detail.Set(p.detail.Text(), style)
	height := max(leastHeight, min(style.Height(p.detail.Text(), width)+headlineHeight, room))
	look.Place(p.verdictCard, 0, top, size.Width, height)
	look.Place(p.headline, inset, top+8, width, 28)
	look.Place(p.detail, inset, top+36, width, height-42)
	top += height + look.Gap
	look.Place(p.choices, 0, top, size.Width, buttonHeight)
	top += choicesHeight
	look.Place(p.movesCard, 0, top, size.Width, bottom-top)
	look.Place(p.lessons.box, 0, top, size.Width, bottom-top)
	look.Place(p.buttons, 0, size.Height-buttonsHeight, size.Width, buttonsHeight)
}

var hintLabels = map[practice.HintStep]string{practice.MoveHint: "practice.button.hint_move", practice.AnswerHint: "practice.button.hint_answer"}

func (p *playPanel) show(v *view, session *practice.Session) {
	s, mayHelp := v.status, session.AllowsHelp()
	p.headline.Set(v.verdict.headline, look.Style{Size: 17, Color: v.verdict.color, Bold: true})
	p.detail.Set(v.verdict.detail, detailStyle)
	isLesson := session.Exercise().Lesson != nil
	p.rows, p.offered = v.rows, v.choices
	for i, b := range p.choices.Objects {
		if look.SetVisible(b, i < len(p.offered)); b.Visible() {
			b.(*look.Button).SetLabel(words.Get(p.offered[i].label))
		}
	}
	look.SetVisible(p.choices, len(p.offered) > 0)
	p.clock.follow(session)
	look.SetVisible(p.lessons.box, isLesson)
	look.SetVisible(p.movesCard, !isLesson && len(p.rows) > 0)
	for _, b := range []*look.Button{p.help, p.takeBack, p.previous} {
		look.SetVisible(b, mayHelp)
	}
	// A lesson has no settings, and starts again from the list.
	look.SetVisible(p.retry, mayHelp && !isLesson)
	look.SetVisible(p.settings, mayHelp && !isLesson)
	look.Rearrange(p.content)
	look.Rearrange(p.buttons)
	look.Rearrange(p.choices)
	if isLesson {
		p.lessons.show(session.Index())
	}
	p.moves.Update(slices.IndexFunc(p.rows, func(row movelist.Row) bool { return row.Selected }))

	help, next := cmp.Or(hintLabels[s.NextHint], "practice.button.hint"), "practice.button.next"
	if s.Ended {
		help = "practice.button.review"
	} else if session.Series().Set.HasSummary() {
		next = "practice.button.skip"
	}
	hasMoved := len(p.rows) > 0 && !s.Untouched
	p.help.SetLabel(words.Get(help))
	p.next.SetLabel(words.Get(next))
	p.next.SetChosen(s.Ended)
	look.SetEnabled(p.help, s.Ended || s.NextHint != practice.NoHint)
	look.SetEnabled(p.takeBack, hasMoved)
	look.SetEnabled(p.retry, hasMoved || s.Ended)
	look.SetEnabled(p.previous, session.Index() > 0)
}
