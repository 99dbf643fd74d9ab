package variant

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	engine "tsugiban/engine/variant"
)

var (
	titleStyle  = look.Style{Size: 17, Color: look.Ink, Bold: true}
	legendStyle = look.Style{Size: 12, Color: look.Muted}
	taskStyle   = look.Style{Size: 16, Color: look.Ink}
)

// sidebar holds a text, which is the board's legend or the lesson's task, above the history.
type sidebar struct {
	owner                *Screen
	content              *fyne.Container
	heading, title, text *look.Paragraph
	textStyle            look.Style
	history              *movelist.List
	// A game has these buttons, and the lessons have previous and next.
	opponent, side, takeBack, resign *look.Button
	previous, next                   *look.Button
}

func newSidebar(s *Screen) *sidebar {
	p := &sidebar{
		owner: s, textStyle: legendStyle, heading: look.NewHeading(""),
		title: look.NewParagraph("", titleStyle, 0), text: look.NewParagraph("", legendStyle, 0),
	}
	p.history = movelist.New(func() int { return s.doc.End() + 1 }, p.row)
	p.history.OnTapped = func(ply int) { s.change(func() { s.doc.GoTo(ply) }) }
	if s.lesson == nil {
		p.resign = look.NewButton(words.Get("variant.resign"), nil, s.askToResign)
		lessons := look.NewButton(words.Get("variant.lessons"), nil, func() { openLessons(s.host, variant.FirstLesson(s.Surface())) })
		p.opponent, p.side = look.NewMenuButton("", p.listOpponents), look.NewMenuButton("", p.listSides)
		p.takeBack = look.NewButton(words.Get("variant.take_back"), nil, s.TakeBack)
		p.assemble(container.NewVBox(p.opponent, container.NewGridWithColumns(2, p.side, p.takeBack, lessons, p.resign)))
		return p
	}
	turn := func(key string, places int) *look.Button {
		return look.NewButton(words.Get(key), nil, func() { s.openLesson(s.lesson.Index + places) })
	}
	p.textStyle, p.previous, p.next = taskStyle, turn("variant.previous", -1), turn("variant.next", 1)
	p.assemble(container.NewVBox(
		look.NewMenuButton(words.Get("variant.all_lessons"), p.listLessons),
		container.NewGridWithColumns(3, p.previous, turn("variant.again", 0), p.next)))
	return p
}

func (p *sidebar) listLessons(under *look.Button) {
	menu := fyne.NewMenu("")
	for i, l := range variant.Lessons() {
		menu.Items = append(menu.Items, &fyne.MenuItem{
			Label: strconv.Itoa(i+1) + ". " + words.Get("lesson."+l.ID), Checked: i == p.owner.lesson.Index, Action: func() { p.owner.openLesson(i) },
		})
	}
	look.ShowMenuUnder(under, menu)
}

func (p *sidebar) listOpponents(under *look.Button) {
	menu, terms := fyne.NewMenu(""), p.owner.terms
	for level, key := range [engine.MaxLevel + 1]string{"variant.choice.people", "variant.choice.gentle", "variant.choice.middle", "variant.choice.strong"} {
		menu.Items = append(menu.Items, &fyne.MenuItem{
			Label: words.Get(key), Checked: level == terms.Level, Action: func() { p.owner.choose(store.VariantTerms{Level: level, User: terms.User}) },
		})
	}
	look.ShowMenuUnder(under, menu)
}

func (p *sidebar) listSides(under *look.Button) {
	menu, terms := fyne.NewMenu(""), p.owner.terms
	for side := range board.White + 1 {
		menu.Items = append(menu.Items, &fyne.MenuItem{
			Label: words.Get("variant.play_as", words.SidesOf(false)[side]), Checked: side == terms.User,
			Action: func() { p.owner.choose(store.VariantTerms{Level: terms.Level, User: side}) },
		})
	}
	look.ShowMenuUnder(under, menu)
}

func (p *sidebar) assemble(actions fyne.CanvasObject) {
	const inset, buttonHeight, headingHeight, gap = 12, 32, 20, look.Gap - 2
	box, history := look.NewBox(container.NewStack(), 0), look.NewBox(p.history, 5)
	steps := container.NewGridWithColumns(4, movelist.StepButtons(p.owner.Step)...)
	arrange := func(size fyne.Size) {
		y, width := float32(0), size.Width-2*inset
		stack := func(o fyne.CanvasObject, x, height, after float32) {
			look.Place(o, x, y, size.Width-2*x, height)
			y += height + after
		}
		// The buttons come first, so that they keep still as the text changes.
		stack(actions, 0, actions.MinSize().Height, gap)
		top := y
		y += inset - 2
		if p.heading.Text() != "" {
			stack(p.heading, inset, headingHeight, 0)
		}
		stack(p.title, inset, titleStyle.Height(p.title.Text(), width), 4)
		stack(p.text, inset, p.textStyle.Height(p.text.Text(), width), inset)
		look.Place(box, 0, top, size.Width, y-top)
		y += gap
		stack(history, 0, size.Height-y-gap-buttonHeight, gap)
		stack(steps, 0, buttonHeight, 0)
	}
	p.content = container.New(look.Arrangement{Arrange: arrange}, box, p.heading, p.title, p.text, actions, history, steps)
}

func (p *sidebar) row(ply int) movelist.Row {
	doc := p.owner.doc
	row := movelist.Row{Name: words.Get("variant.start"), Selected: ply == doc.Ply()}
	if ply > 0 {
		row.Number, row.Name = strconv.Itoa(ply), plyLabel(doc.Game(), ply)
	}
	return row
}

func (p *sidebar) update() {
	if s := p.owner; s.lesson == nil {
		p.title.Set(boardName(s.Surface()), titleStyle)
		p.text.Set(words.Sentences(words.Get("variant.legend."+s.Surface().String()), words.Get("variant.legend")), p.textStyle)
		p.opponent.SetText(words.Get("variant.opponent", opponentName(s.terms.Level)))
		p.side.SetText(words.Get([...]string{"variant.as_black", "variant.as_white"}[s.terms.User]))
		look.SetEnabled(p.side, s.terms.Level > 0)
		look.SetEnabled(p.takeBack, s.takeBackPly() >= 0)
		look.SetEnabled(p.resign, s.CanResign())
	} else {
		p.updateLesson(s.lesson)
	}
	if size := p.content.Size(); !size.IsZero() {
		p.content.Layout.Layout(nil, size)
	}
	p.history.Update(p.owner.doc.Ply())
}

func (p *sidebar) updateLesson(l *variant.Lesson) {
	text, done := p.owner.instruction()
	title, style, importance := words.Get("lesson."+l.ID), titleStyle, widget.MediumImportance
	if done {
		title, style.Color, importance = words.Get("variant.done", title), theme.ColorNamePrimary, widget.HighImportance
	}
	p.heading.Set(words.Get("variant.lesson_of", l.Index+1, len(variant.Lessons()), boardName(p.owner.Surface())), look.Heading)
	p.title.Set(title, style)
	p.text.Set(text, p.textStyle)
	look.SetEnabled(p.previous, l.Index > 0)
	look.SetEnabled(p.next, l.Index < len(variant.Lessons())-1)
	if p.next.Importance != importance {
		p.next.Importance = importance
		p.next.Refresh()
	}
}
