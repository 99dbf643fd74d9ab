package practice

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

const buttonHeight = 34

var detailStyle = look.Style{Size: 13, Color: look.Ink}

// playPanel holds the verdict, the moves played and what the learner can do.
type playPanel struct {
	content          *fyne.Container
	headline, detail *look.Paragraph
	rows             []movelist.Row
	moves            *movelist.List
	// help asks for a hint or, after the end, opens the solution.
	help, takeBack, retry, next *look.Button
}

func newPlayPanel(s *exercisePage) *playPanel {
	p := &playPanel{headline: look.NewHeading(""), detail: look.NewHeading("")}
	p.moves = movelist.New(func() int { return len(p.rows) }, func(i int) movelist.Row { return p.rows[i] })
	p.moves.OnTapped = func(i int) { s.View(i + 1) }
	p.help = look.NewButton("", nil, func() {
		if s.session.Status().Ended {
			s.ToggleSolution()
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
		const inset, leastHeight, buttonsHeight = 14, 116, 2*buttonHeight + 4
		// The card grows for a long text, but leaves the list two rows.
		verdictHeight := max(leastHeight, min(detailStyle.Height(p.detail.Text(), size.Width-2*inset)+48, size.Height-buttonsHeight-movelist.HeightOf(2)-3*look.Gap))
		look.Place(verdict, 0, 0, size.Width, verdictHeight)
		look.Place(p.headline, inset, 8, size.Width-2*inset, 28)
		look.Place(p.detail, inset, 36, size.Width-2*inset, verdictHeight-42)
		look.Place(moves, 0, verdictHeight+look.Gap, size.Width, size.Height-verdictHeight-buttonsHeight-2*look.Gap)
		look.Place(buttons, 0, size.Height-buttonsHeight, size.Width, buttonsHeight)
	}
	p.content = container.New(look.Arrangement{Arrange: arrange}, verdict, p.headline, p.detail, moves, buttons)
	return p
}

var hintLabels = map[practice.HintStep]string{practice.MoveHint: "practice.button.hint_move", practice.AnswerHint: "practice.button.hint_answer"}

func (p *playPanel) show(v *view, session *practice.Session) {
	s, mayHelp := v.status, session.AllowsHelp()
	p.headline.Set(v.verdict.headline, look.Style{Size: 17, Color: v.verdict.color, Bold: true})
	p.detail.Set(v.verdict.detail, detailStyle)
	look.Rearrange(p.content)
	p.rows = v.rows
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
	look.SetEnabled(p.help, mayHelp && (s.Ended || s.NextHint != practice.NoHint))
	look.SetEnabled(p.takeBack, mayHelp && hasMoved)
	look.SetEnabled(p.retry, mayHelp && (hasMoved || s.Ended))
}
