package practice

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
)

const buttonHeight = 34

// playPanel holds the verdict, the moves played and what the learner can do.
type playPanel struct {
	content          fyne.CanvasObject
	headline, detail *look.Paragraph
	rows             []movelist.Row
	moves            *movelist.List
	// help asks for a hint or, after the end, opens the review.
	help, takeBack, retry, next *look.Button
}

func newPlayPanel(s *problemPage) *playPanel {
	p := &playPanel{headline: look.NewHeading(""), detail: look.NewHeading("")}
	p.moves = movelist.New(func() int { return len(p.rows) }, func(i int) movelist.Row { return p.rows[i] })
	p.help = look.NewButton("", nil, func() {
		if s.state.ended() {
			s.Review()
		} else {
			s.Hint()
		}
	})
	p.takeBack = look.NewButton(words.Get("practice.button.take_back"), nil, s.TakeBack)
	p.retry = look.NewButton(words.Get("practice.button.retry"), nil, s.Retry)
	p.next = look.NewButton(words.Get("practice.button.next"), nil, s.Next)
	buttons := container.NewGridWithColumns(2, p.help, p.takeBack, p.retry, p.next)
	verdict, moves := look.NewCard(container.NewWithoutLayout(), 0), look.NewCard(p.moves, 5)
	arrange := func(size fyne.Size) {
		const inset, verdictHeight, buttonsHeight = 14, 116, 2*buttonHeight + 4
		look.Place(verdict, 0, 0, size.Width, verdictHeight)
		look.Place(p.headline, inset, 8, size.Width-2*inset, 28)
		look.Place(p.detail, inset, 36, size.Width-2*inset, verdictHeight-42)
		look.Place(moves, 0, verdictHeight+look.Gap, size.Width, size.Height-verdictHeight-buttonsHeight-2*look.Gap)
		look.Place(buttons, 0, size.Height-buttonsHeight, size.Width, buttonsHeight)
	}
	p.content = container.New(look.Arrangement{Arrange: arrange}, verdict, p.headline, p.detail, moves, buttons)
	return p
}

var hintLabels = [...]string{pieceHint: "practice.button.hint", moveHint: "practice.button.hint_move", answerHint: "practice.button.hint_answer"}

func (p *playPanel) show(s exercise) {
	verdict := s.verdict()
	p.headline.Set(verdict.headline, look.Style{Size: 17, Color: verdict.color, Bold: true})
	p.detail.Set(verdict.detail, look.Style{Size: 13, Color: look.Ink})
	p.rows = s.rows()
	p.moves.Update(len(p.rows) - 1)

	help, importance := hintLabels[s.nextHint()], widget.MediumImportance
	if s.ended() {
		help, importance = "practice.button.review", widget.HighImportance
	}
	p.help.SetText(words.Get(help))
	look.SetEnabled(p.help, s.ended() || s.offersHint())
	look.SetEnabled(p.takeBack, len(p.rows) > 0)
	look.SetEnabled(p.retry, len(p.rows) > 0 || s.ended())
	p.next.Importance = importance
	p.next.Refresh()
}
