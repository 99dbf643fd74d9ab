package repertoire

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/chart"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/tsume/practice"
	"tsugiban/tsume/repertoire"
)

var textStyle = look.Style{Size: 12, Color: look.Ink}

// view is the panel's widgets: a heading, a sentence, a list and some buttons.
type view struct {
	panel         *Panel
	content       *fyne.Container
	heading, text *look.Paragraph
	list          *widget.List
	rows          []chart.Row
	buttons       *look.ButtonRow
	// byKey holds each button that has been shown, by the key of its label.
	byKey map[string]*look.Button
}

// page is what the view holds.
type page struct {
	heading, text string
	color         fyne.ThemeColorName
	rows          []chart.Row
	buttons       []fyne.CanvasObject
}

func newView(p *Panel) *view {
	v := &view{panel: p, heading: look.NewHeading(""), text: look.NewHeading(""), buttons: look.NewButtonRow(), byKey: map[string]*look.Button{}}
	v.list = chart.NewList(&v.rows, 110, 76)
	v.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const edge, inset, button = 4, 12, 28
		look.Place(v.heading, inset, edge+3, size.Width-2*inset, button-4)
		top, bottom := float32(edge+button), size.Height-2*edge-button
		height := min(textStyle.Height(v.text.Text(), size.Width-2*inset)+2, bottom-top)
		look.Place(v.text, inset, top, size.Width-2*inset, height)
		look.Place(v.list, edge, top+height, size.Width-2*edge, bottom-top-height)
		look.Place(v.buttons.Container, edge, bottom+edge, size.Width-2*edge, button)
	}}, v.heading, v.text, v.list, v.buttons.Container)
	return v
}

func (v *view) update() {
	shown := v.otherPage
	switch p := v.panel; {
	case p.choice.node != nil:
		shown = v.answerPage
	case p.summary.own != nil:
		shown = v.ownPage
	case p.summary.departure != nil && p.host.Doc.Holds(p.summary.departure.Node):
		shown = v.departurePage
	}
	page := shown()
	v.heading.Set(page.heading, look.Style{Size: 14, Color: page.color, Bold: true})
	v.text.Set(page.text, textStyle)
	v.rows = page.rows
	v.buttons.Set(page.buttons...)
	look.Rearrange(v.content)
	v.list.Refresh()
}

func (v *view) button(key string, enabled bool, tapped func(), args ...any) *look.Button {
	if v.byKey[key] == nil {
		v.byKey[key] = look.NewButton("", nil, nil)
	}
	b := v.byKey[key]
	b.OnTapped = tapped
	b.SetLabel(words.Get(key, args...))
	look.SetEnabled(b, enabled && !v.panel.host.Playing)
	return b
}

func (v *view) mainButton(key string, enabled bool, tapped func(), args ...any) *look.Button {
	b := v.button(key, enabled, tapped, args...)
	b.SetChosen(true)
	return b
}

func (p *Panel) sideName(side board.Color) string {
	return words.SidesOf(p.host.Doc.Record().IsHandicap())[side]
}

func (p *Panel) drill(entries []practice.Exercise) {
	p.host.Practise(practice.Series{Set: practice.Repertoire, Exercises: entries})
}

func (v *view) ownPage() page {
	p, s := v.panel, &v.panel.summary
	shown := page{heading: words.Get("repertoire.own", p.sideName(s.own.Side)), text: words.Get("repertoire.known", s.known, len(s.own.Cards), s.due), color: look.Ink}
	lineRow := func(line []board.Move, figure string) chart.Row {
		names := lastNames(s.own.Start(), line)
		last := len(names) - 1
		return chart.Row{Label: fmt.Sprint(len(line), " ", names[last]), Note: strings.Join(names[:last], " "), Figure: figure, Tapped: func() { p.addLine(line) }}
	}
	if len(s.flagged) > 0 {
		shown.rows = []chart.Row{{Heading: words.Get("repertoire.flagged")}}
	}
	for _, line := range s.flagged {
		shown.rows = append(shown.rows, lineRow(line, ""))
	}
	if s.err != nil {
		shown.text = words.Sentences(shown.text, words.Error(s.err))
	} else if len(s.replies) > 0 {
		shown.rows = append(shown.rows, chart.Row{Heading: words.Get("repertoire.replies")})
	}
	for _, reply := range s.replies {
		shown.rows = append(shown.rows, lineRow(reply.Line, words.Get("repertoire.games", reply.Games)))
	}
	branch := s.own.CardsFrom(p.host.Doc.Position())
	shown.buttons = []fyne.CanvasObject{
		v.mainButton("repertoire.drill", len(s.own.Cards) > 0, func() { p.drill(p.host.Learner.Drill(s.own.Cards)) }),
		v.button("repertoire.drill_here", len(branch) > 0, func() { p.drill(practice.CardExercises(branch)) }),
		v.button("repertoire.forget", true, func() { p.askToForget(s.own, words.Get("repertoire.forget.detail")) }),
	}
	return shown
}

// lastNames names a line's last three moves.
func lastNames(p board.Position, line []board.Move) (names []string) {
	previous := board.NoMove
	for i, m := range line {
		if i >= len(line)-3 {
			names = append(names, words.Move(notation.Describe(&p, m, previous)))
		}
		p.Make(m)
		previous = m
	}
	return names
}

func (p *Panel) askToForget(r *repertoire.Repertoire, text string) {
	p.host.Dialogs.Ask(r.Name(), text, prompt.Cancel(), prompt.Choice{Label: words.Get("repertoire.forget"), Do: func() { p.forget(r.Path) }})
}

func (v *view) answerPage() page {
	p := v.panel
	shown := page{heading: words.Get("repertoire.no_answer"), text: words.Get("repertoire.no_answer.detail"), color: look.Variation}
	name, m := "…", p.choice.move
	if p.choice.err != nil {
		shown.text = words.Sentences(shown.text, words.Error(p.choice.err))
	} else if m != board.NoMove {
		name = words.Move(p.host.Doc.Names([]board.Move{m})[0])
	}
	shown.buttons = []fyne.CanvasObject{v.mainButton("repertoire.take_choice", m != board.NoMove, func() {
		p.host.Preview.ReturnToMainLine()
		p.host.Pane.Accepts(p.host.Doc.Play(m))
	}, name)}
	return shown
}

// preparedName names the move that the user forgot.
func (p *Panel) preparedName() string {
	card := p.summary.departure.Forgotten
	return words.Move(notation.Describe(card.Problem.Start(), card.Answer(), p.summary.departure.Node.Parent().Move()))
}

func (v *view) departurePage() page {
	p, doc := v.panel, v.panel.host.Doc
	d, n := p.summary.departure, p.summary.departure.Node
	number, played := doc.Number(n), words.Move(doc.Name(n))
	shown := page{heading: words.Get("repertoire.ends", number), text: words.Get("repertoire.ends.detail"), color: look.Variation}
	action := v.mainButton("repertoire.add_answer", true, p.addAnswer)
	if d.Forgotten != nil {
		shown = page{heading: words.Get("repertoire.i_left", number), text: words.Get("repertoire.i_left.detail", played, p.preparedName()), color: look.Alarm}
		action = v.mainButton("repertoire.drill", true, func() { p.drill(practice.CardExercises(d.Repertoire.CardsFrom(d.Forgotten.Problem.Start()))) })
	} else if d.ByOpponent {
		shown.heading, shown.text = words.Get("repertoire.they_left", number), words.Get("repertoire.they_left.detail", played)
	}
	shown.buttons = []fyne.CanvasObject{v.button("repertoire.show", true, func() {
		p.host.Preview.ReturnToMainLine()
		doc.GoTo(n)
	}), action}
	if d.Forgotten != nil {
		shown.buttons = append(shown.buttons, v.button("repertoire.queue", !p.isQueued(), p.queueForgotten))
		if p.isQueued() {
			shown.text = words.Sentences(shown.text, words.Get("repertoire.queued"))
		}
	}
	return shown
}

// otherPage lists the repertoires, and offers to make the record one.
func (v *view) otherPage() page {
	p := v.panel
	shown := page{heading: p.Title(), text: words.Get("repertoire.about"), color: look.Ink}
	for _, r := range p.summary.all {
		row := chart.Row{Label: words.SidesOf(false)[r.Side], Note: r.Name(), Tapped: func() { p.host.OpenFile(r.Path, func([]panel.Panel) {}) }}
		if r.Err != nil {
			row.Figure, row.Tapped = words.Get("repertoire.missing"), func() {
				p.askToForget(r, words.Sentences(words.Error(r.Err), words.Get("repertoire.missing.detail", r.Path)))
			}
		}
		shown.rows = append(shown.rows, row)
	}
	shown.rows = append(shown.rows, chart.Row{Heading: "→ " + words.Get("repertoire.make"), Tapped: func() { MakeFromGames(p.host.Shell) }})
	for side, key := range [...]string{"repertoire.mark.black", "repertoire.mark.white"} {
		shown.buttons = append(shown.buttons, v.button(key, true, func() { p.mark(board.Color(side)) }))
	}
	return shown
}
