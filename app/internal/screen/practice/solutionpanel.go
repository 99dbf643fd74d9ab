package practice

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// solutionPanel holds the line, and under it the other defences or why it is mate.
type solutionPanel struct {
	content           *fyne.Container
	solution          *solution
	moves, variations *movelist.List
	rows, others      []movelist.Row
	heading, text     *look.Paragraph
}

var explanationStyle = look.Style{Size: 13, Color: look.Ink}

func newSolutionPanel(s *exercisePage) *solutionPanel {
	p := &solutionPanel{heading: look.NewHeading(""), text: look.NewParagraph("", explanationStyle, 0)}
	p.moves = movelist.New(func() int { return len(p.rows) }, func(i int) movelist.Row { return p.rows[i] })
	p.moves.OnTapped = func(i int) { p.solution.Step(i - p.solution.Node().Ply()) }
	p.variations = movelist.New(func() int { return len(p.others) }, func(i int) movelist.Row { return p.others[i] })
	p.variations.OnTapped = func(i int) { p.solution.GoTo(p.solution.Alternatives()[i]) }
	next := look.NewButton(words.Get("practice.button.next"), nil, s.Next)
	next.Importance = widget.HighImportance
	buttons := container.NewGridWithColumns(2,
		look.NewButton(words.Get("practice.button.open"), nil, s.OpenAsRecord), look.NewButton(words.Get("practice.button.close_review"), nil, s.ToggleSolution),
		look.NewButton(words.Get("practice.button.retry"), nil, s.Retry), next)
	steps := container.NewGridWithColumns(4, movelist.StepButtons(s.Step)...)
	moves, lower := look.NewBox(p.moves, 5), look.NewBox(p.variations, 5)
	arrange := func(size fyne.Size) {
		const inset, stepsHeight, headingHeight = 10, 30, 26
		y := size.Height
		stack := func(o fyne.CanvasObject, height float32) {
			y -= height
			look.Place(o, 0, y, size.Width, height)
		}
		stack(buttons, 2*buttonHeight+4)
		y -= look.Gap - 4
		stack(steps, stepsHeight)
		y -= look.Gap - 4
		// The lower box grows for an explanation, which shrinks if that is not enough.
		style, least := explanationStyle, movelist.HeightOf(max(3, int(size.Height/130)))+10
		needed := func() float32 { return style.Height(p.text.Text(), size.Width-2*inset) + inset }
		for style.Size > 10 && needed() > y*0.6 {
			style.Size--
		}
		stack(lower, max(least, needed()))
		p.text.Set(p.text.Text(), style)
		look.Place(p.text, inset, y, size.Width-2*inset, lower.Size().Height)
		stack(p.heading, headingHeight)
		y -= 2
		stack(moves, y)
	}
	p.content = container.New(look.Arrangement{Arrange: arrange}, moves, steps, p.heading, lower, p.text, buttons)
	return p
}

// show shows a review; why explains the position at its cursor, if that is mate.
func (p *solutionPanel) show(r *solution, why string) {
	p.solution, p.rows, p.others = r, []movelist.Row{{Number: " ", Name: words.Get("practice.review.start"), Selected: r.Node().Ply() == 0}}, nil
	for _, n := range r.Line()[1:] {
		row := p.row(n)
		row.Forked = len(n.Siblings()) > 1
		if row.Forked && row.Note == "" {
			row.Note = words.Get("practice.review.others", len(n.Siblings())-1)
		}
		p.rows = append(p.rows, row)
		if r.isMate(n) {
			p.rows = append(p.rows, movelist.Row{Number: " ", Name: closingWords(n.Ply())})
		}
	}
	for _, n := range r.Alternatives() {
		p.others = append(p.others, p.defenceRow(n))
	}
	heading, text := words.Get("practice.review.variations"), ""
	switch {
	case why != "":
		heading, text = words.Get("practice.review.why"), why
	case len(p.others) > 0 && isCheck(r.Alternatives()[0]):
		heading = words.Get("practice.review.checks")
	case len(p.others) > 0:
	case r.Node().Annotation().Prose != "":
		heading, text = words.Get("practice.review.comment"), r.Node().Annotation().Prose
	case r.searching():
		text = words.Get("practice.review.searching")
	case r.Node().Ply() == 0:
		text = words.Get("practice.review.begin")
	default:
		text = words.Get("practice.review.forced")
	}
	p.heading.Set(heading, look.Heading)
	p.text.Set(text, explanationStyle)
	look.Rearrange(p.content)
	p.moves.Update(r.Node().Ply())
	p.variations.Update(max(0, slices.Index(r.Alternatives(), r.Node())))
}

func (p *solutionPanel) row(n *record.Node) movelist.Row {
	row := rowOf(n.Ply(), p.solution.Name(n))
	row.Note, row.Selected = n.Annotation().Prose, n == p.solution.Node()
	return row
}

// defenceRow shows a reply with the moves that answer it, and where they end.
func (p *solutionPanel) defenceRow(n *record.Node) movelist.Row {
	row := p.row(n)
	row.Number, row.Trailer = "", ""
	if p.solution.isMate(n.Last()) {
		row.Trailer = words.Get("practice.task.length", n.Last().Ply())
	}
	if row.Note == "" {
		var names []string
		for _, next := range slices.Collect(n.Line())[1:] {
			names = append(names, words.Move(p.solution.Name(next)))
		}
		row.Note = strings.Join(names, " ")
	}
	return row
}
