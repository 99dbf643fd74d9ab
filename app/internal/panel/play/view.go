package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// panelHeight has room for the headline, two lines of detail and two rows of buttons.
const panelHeight = 148

var detailStyle = look.Style{Size: 13, Color: look.Ink}

// view is the panel's widgets.
type view struct {
	panel            *Panel
	content          *fyne.Container
	headline, detail *look.Paragraph
	// upper holds the buttons for the move to come, and lower those for the game as a whole.
	upper, lower *look.ButtonRow

	close, pause, resume, hint, takeBack, resign, declare, abandon, review, again, retry, playOn *look.Button
}

func newView(p *Panel) *view {
	g := p.game
	button := func(key string, tapped func()) *look.Button { return look.NewButton(words.Get(key), nil, tapped) }
	v := &view{
		panel: p, headline: look.NewHeading(""), detail: look.NewParagraph("", detailStyle, 0), upper: look.NewButtonRow(), lower: look.NewButtonRow(),
		close: look.NewQuietButton("", theme.CancelIcon(), p.dismiss),
		pause: button("play.button.pause", g.pause), resume: button("play.button.resume", g.resume),
		hint: button("play.button.hint", g.askHint), takeBack: button("play.button.take_back", g.takeBack),
		resign:  button("play.button.resign", g.askToResign),
		declare: look.NewButton(words.Get("play.button.declare"), nil, func() { g.end(record.Declared) }),
		abandon: button("play.button.abandon", p.dismiss),
		retry:   button("play.button.retry", g.takeBack), playOn: button("play.button.play_on", g.playOn),
		again: button("play.button.again", p.host.ShowPlay),
		review: button("play.button.review", func() {
			p.dismiss()
			p.host.ReviewGame()
		}),
	}
	v.resume.Importance, v.review.Importance, v.declare.Importance = widget.HighImportance, widget.HighImportance, widget.HighImportance
	v.retry.Importance = widget.HighImportance
	back := look.NewBox(container.NewWithoutLayout(), 0)
	v.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const edge, inset, buttonHeight = 4, 12, 30
		back.Resize(size)
		// A result takes the room of the upper row for its larger headline.
		var headlineHeight, rows, corner float32 = buttonHeight, 2, 0
		switch {
		case g.isOver():
			headlineHeight, rows, corner = 44, 1, buttonHeight
		case g.objection != nil:
			rows = 1
		case v.declare.Visible():
			corner = v.declare.MinSize().Width
		}
		top, width := edge+headlineHeight, size.Width-2*inset
		height := min(max(detailStyle.Height(v.detail.Text(), width), 40), size.Height-top-rows*(buttonHeight+edge)-edge)
		look.Place(v.close, size.Width-edge-corner, edge, corner, buttonHeight)
		look.Place(v.declare, size.Width-edge-corner, edge, corner, buttonHeight)
		look.Place(v.headline, inset, edge, width-corner, headlineHeight)
		look.Place(v.detail, inset, top, width, height)
		top += height + edge
		look.Place(v.upper.Container, edge, top, size.Width-2*edge, buttonHeight)
		look.Place(v.lower.Container, edge, top+(rows-1)*(buttonHeight+edge), size.Width-2*edge, buttonHeight)
	}}, back, v.headline, v.close, v.declare, v.detail, v.upper.Container, v.lower.Container)
	return v
}

func (v *view) update() {
	g := v.panel.game
	headline, detail := g.status()
	v.headline.Set(headline, g.headlineStyle())
	v.detail.Set(detail, detailStyle)
	look.SetVisible(v.close, g.isOver())
	look.SetVisible(v.declare, g.personToMove() && g.doc.Node() == g.tip() && g.doc.Position().CanDeclare())
	look.SetEnabled(v.hint, g.offersHint())
	if g.hint != nil && g.offersHint() {
		v.hint.SetLabel(words.Get("play.button.hint_move"))
	} else {
		v.hint.SetLabel(words.Get("play.button.hint"))
	}
	look.SetEnabled(v.takeBack, g.lastPersonsMove() != nil)
	look.SetEnabled(v.resign, g.personToMove())
	switch {
	case g.isOver():
		v.upper.Set()
		v.lower.Set(v.review, v.again)
	case g.objection != nil:
		v.upper.Set()
		v.lower.Set(v.retry, v.playOn)
	case g.paused, g.fault != nil:
		v.upper.Set(v.hint, v.takeBack, v.resign)
		v.lower.Set(v.resume, v.abandon)
	default:
		v.upper.Set(v.hint, v.takeBack, v.resign)
		v.lower.Set(v.pause, v.abandon)
	}
	look.Rearrange(v.content)
}

func (g *game) headlineStyle() look.Style {
	style := look.Style{Size: 15, Color: look.Ink, Bold: true}
	if !g.isOver() {
		if g.fault != nil || g.objection != nil {
			style.Color = look.Alarm
		}
		return style
	}
	style.Size = 28
	switch winner, decided := g.winner(); {
	case g.TwoPlayers: // The side's name makes the headline longer.
		style.Size = 19
	case decided && winner == g.User:
		style.Color = look.Accent
	case decided:
		style.Color = look.Alarm
	}
	return style
}

func (g *game) status() (headline, detail string) {
	sides := words.SidesOf(g.doc.Record().IsHandicap())
	terms := words.Sentences(words.Get("play.terms", sides[g.User], g.OpponentName()), g.PlanText(), g.ClockText())
	if g.Teaching {
		terms = words.Sentences(words.Get("play.terms.teaching"), terms)
	}
	if g.TwoPlayers {
		terms = g.ClockText()
	} else if g.Toss != nil && g.lastPersonsMove() == nil {
		terms = words.Get("play.tossed", int(*g.Toss), board.TossedPawns-int(*g.Toss), sides[g.User])
	}
	switch {
	case g.isOver():
		return g.result(sides)
	case g.objection != nil:
		return words.Get("play.state.stopped", words.Move(g.doc.Name(g.tip()))), g.objectionText()
	case g.fault != nil:
		return words.Get("engine.state.failed"), words.Error(g.fault)
	case g.stalled:
		return words.Get("play.state.paused"), words.Get("play.stalled")
	case g.paused:
		return words.Get("play.state.paused"), terms
	case g.waits():
		return words.Get("engine.state.preparing"), terms
	case g.TwoPlayers:
		return words.Get("play.state.turn", sides[g.turn()]), terms
	case g.personToMove():
		return words.Get("play.state.your_move"), terms
	case g.awaitsCoach:
		return words.Get("review.thinking"), terms
	case g.answer != nil && g.host.IsBusy():
		return words.Get("play.state.waiting"), words.Get("play.waiting")
	}
	return words.Get("engine.state.thinking"), terms
}

func (g *game) result(sides words.Sides) (headline, detail string) {
	detail = words.Sentences(sides.Ending(g.tip().Ending(), g.turn()), g.ratingText())
	switch winner, decided := g.winner(); {
	case !decided:
		return words.Get("play.state.draw"), detail
	case g.TwoPlayers:
		return words.Get("review.score.wins", sides[winner]), detail
	case winner == g.User:
		return words.Get("play.state.won"), detail
	}
	return words.Get("play.state.lost"), detail
}
