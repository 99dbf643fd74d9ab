package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

var detailStyle = look.Style{Size: 13, Color: look.Ink}

// view is the panel's widgets.
type view struct {
	panel            *Panel
	content          *fyne.Container
	headline, detail *look.Paragraph
	buttons          *look.ButtonRow

	close, pause, resume, hint, takeBack, resign, declare, abandon, review, again *look.Button
}

func newView(p *Panel) *view {
	g := p.game
	button := func(key string, tapped func()) *look.Button { return look.NewButton(words.Get(key), nil, tapped) }
	v := &view{
		panel: p, headline: look.NewHeading(""), detail: look.NewParagraph("", detailStyle, 0), buttons: look.NewButtonRow(),
		close: look.NewQuietButton("", theme.CancelIcon(), p.dismiss),
		pause: look.NewQuietButton(words.Get("play.button.pause"), theme.MediaPauseIcon(), g.pause), resume: button("play.button.resume", g.resume),
		hint: button("play.button.hint", g.askHint), takeBack: button("play.button.take_back", g.takeBack),
		resign:  button("play.button.resign", g.askToResign),
		declare: button("play.button.declare", func() { g.end(record.Declared) }),
		abandon: button("play.button.abandon", p.dismiss),
		again:   button("play.button.again", func() { OfferGame(p.host.Shell, nil) }),
		review: button("play.button.review", func() {
			p.dismiss()
			p.host.ReviewGame()
		}),
	}
	v.resume.Importance, v.review.Importance, v.declare.Importance = widget.HighImportance, widget.HighImportance, widget.HighImportance
	back := look.NewCard(container.NewWithoutLayout(), 0)
	v.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const edge, inset, top, buttonHeight = 4, 12, 32, 28
		back.Resize(size)
		pauseWidth, bottom := v.pause.MinSize().Width+inset, size.Height-edge-buttonHeight
		look.Place(v.close, size.Width-edge-buttonHeight, edge, buttonHeight, buttonHeight)
		look.Place(v.pause, size.Width-edge-pauseWidth, edge, pauseWidth, buttonHeight)
		look.Place(v.headline, inset, edge, size.Width-inset-pauseWidth, buttonHeight)
		look.Place(v.detail, inset, top, size.Width-2*inset, bottom-top-1)
		look.Place(v.buttons.Container, edge, bottom, size.Width-2*edge, buttonHeight)
	}}, back, v.headline, v.pause, v.close, v.detail, v.buttons.Container)
	return v
}

func (v *view) update() {
	g := v.panel.game
	headline, detail := g.status()
	style := look.Style{Size: 15, Color: look.Ink, Bold: true}
	if g.fault != nil && !g.isOver() {
		style.Color = look.Alarm
	}
	v.headline.Set(headline, style)
	v.detail.Set(detail, detailStyle)
	look.SetVisible(v.close, g.isOver())
	look.SetVisible(v.pause, !g.isOver() && !g.waits())
	look.SetEnabled(v.hint, g.personToMove() && g.stopHint == nil)
	look.SetEnabled(v.takeBack, g.lastPersonsMove() != nil)
	look.SetEnabled(v.resign, g.personToMove())
	switch {
	case g.isOver():
		v.buttons.Set(v.review, v.again)
	case g.paused, g.fault != nil:
		v.buttons.Set(v.resume, v.abandon)
	case g.waits():
		v.buttons.Set(v.abandon)
	case g.personToMove() && g.doc.Node() == g.tip() && g.doc.Position().CanDeclare():
		v.buttons.Set(v.declare, v.resign)
	default:
		v.buttons.Set(v.hint, v.takeBack, v.resign)
	}
}

func (g *game) status() (headline, detail string) {
	sides := words.SidesOf(g.doc.Record().IsHandicap())
	terms := words.Sentences(words.Get("play.terms", sides[g.User], g.opponentName()), g.clockText())
	if g.TwoPlayers {
		terms = g.clockText()
	}
	switch {
	case g.isOver():
		return g.result(sides)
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
	case g.answer != nil && g.host.IsBusy():
		return words.Get("play.state.waiting"), words.Get("play.waiting")
	}
	return words.Get("engine.state.thinking"), terms
}

func (g *game) clockText() string {
	switch c := g.Clock; {
	case c.IsNone():
		return ""
	case c.Byoyomi > 0:
		return words.Get("play.terms.byoyomi", c.Main/60, c.Byoyomi)
	case c.Increment > 0:
		return words.Get("play.terms.increment", c.Main/60, c.Increment)
	default:
		return words.Get("play.terms.sudden_death", c.Main/60)
	}
}

func (g *game) result(sides words.Sides) (headline, detail string) {
	detail = sides.Ending(g.tip().Ending(), g.turn())
	if next := suggestedLevel(g.host.Engines.Stored().Results); g.countsForLevel() && next != g.Level {
		detail = words.Sentences(detail, words.Get("play.next_level", next))
	}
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
