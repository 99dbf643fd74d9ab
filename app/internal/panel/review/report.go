package review

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

// report sums up each side's play, and leads to the moves that mattered.
type report struct {
	panel *Panel
	page  *look.Scroller
	// briefs sum up the side in view, each in more words than the last. There are none if both are in view.
	briefs []string
	// engines chooses whose scores are shown, where there are several.
	engines, graph *look.Button
	// win plays on from won, which is nil unless the game was lost from a winning position.
	win, guess      *look.Button
	won             *record.Node
	story, legend   *look.Paragraph
	cells           [3][len(reportColumns) + 1]*look.Paragraph
	turningPoint    *chip
	costliest, good *chipRow
}

// reportColumns holds each column's heading, as a key or a sign, and its width.
var reportColumns = [...]struct {
	heading string
	width   float32
}{{"review.report.accuracy", 58}, {"review.report.match", 46}, {"??", 24}, {"?", 24}, {"?!", 24}, {"review.report.mates", 42}}

func newReport(p *Panel) *report {
	r := &report{
		panel: p, turningPoint: newChip(p.doc), story: look.NewHeading(""), costliest: newChipRow(p.doc, 3), good: newChipRow(p.doc, 6),
		legend:  look.NewParagraph(words.Get("review.legend"), noteStyle, 0),
		engines: look.NewMenuButton("", func(b *look.Button) { look.ShowMenuUnder(b, p.engineMenu()) }),
		graph:   look.NewButton(words.Get("menu.review_graph"), nil, p.toggleGraph),
		guess:   look.NewButton(words.Get("guess.title"), nil, p.guessMoves),
	}
	r.win = look.NewButton("", nil, func() { p.playWonPosition(r.won) })
	objects := slices.Concat([]fyne.CanvasObject{r.story, r.turningPoint.content, r.legend, r.engines, r.graph, r.win, r.guess}, r.costliest.objects(), r.good.objects())
	for row := range r.cells {
		for column := range r.cells[row] {
			r.cells[row][column] = look.NewHeading("")
			objects = append(objects, r.cells[row][column])
		}
	}
	r.page = look.NewScroller(r.arrange, objects...)
	return r
}

func (r *report) arrange(width float32) (height float32) {
	const rowHeight = 18
	inner := width - 2*inset
	put := func(o fyne.CanvasObject, tall float32) {
		if o.Visible() {
			look.Place(o, inset, height, inner, tall)
			height += tall + edge
		}
	}
	put(r.win, chipHeight)
	put(r.story, sentenceStyle.Height(r.story.Text(), inner))
	put(r.turningPoint.content, max(chipHeight, headlineStyle.Height(r.turningPoint.label.Text(), inner*15/13)))
	stretch := min(1.4, max(1, width/350))
	for _, cells := range r.cells {
		x := width - inset
		for column, c := range slices.Backward(reportColumns[:]) {
			x -= c.width * stretch
			look.Place(cells[column+1], x, height, c.width*stretch, rowHeight)
		}
		// A long name has a row of its own.
		if name := cells[0]; (look.Style{Size: 12, Bold: true}).Width(name.Text()) > x-inset {
			look.Place(name, inset, height, width-2*inset, rowHeight)
			height += rowHeight
			for _, cell := range cells[1:] {
				cell.Move(cell.Position().AddXY(0, rowHeight))
			}
		} else {
			look.Place(name, inset, height, x-inset, rowHeight)
		}
		height += rowHeight
	}
	height = r.good.arrange(r.costliest.arrange(height+edge, inner), inner)
	put(r.legend, noteStyle.Height(r.legend.Text(), inner))
	put(r.guess, chipHeight)
	put(r.engines, chipHeight)
	put(r.graph, chipHeight)
	return height + edge
}

// fill reads the game afresh.
func (r *report) fill() {
	p := r.panel
	game := p.game()
	summary := game.Summary(p.series.engine)
	reason, _ := p.reasonAt(p.turningPoint)
	r.story.Set(findings.Story(p.sideNames(), game.Story(summary), reason), sentenceStyle)
	r.briefs, r.won = nil, p.lastWinning(summary)
	if look.SetVisible(r.win, r.won != nil); r.won != nil {
		r.win.SetLabel(words.Get("play.won.from", p.doc.Number(r.won)+1))
	}
	r.engines.SetLabel(engineLabel(p.series.engine))
	look.SetVisible(r.engines, len(p.series.engines) > 1)
	for column, c := range reportColumns {
		r.cells[0][column+1].Set(words.Get(c.heading), look.Style{Size: 11, Color: look.Muted, Align: fyne.TextAlignTrailing})
	}
	var mistakes []review.MoveSummary
	var turn *review.MoveSummary
	for c, side := range summary.Sides {
		r.fillSide(board.Color(c), side)
		if side.TurningPoint > 0 {
			turn = &summary.Moves[side.TurningPoint-1]
		}
		if p.sides[c] {
			mistakes = append(mistakes, side.Mistakes...)
		}
		if p.sides[c] && !p.sides[1-c] && side.Scored > 0 {
			accuracy := fmt.Sprintf("%s %.0f", words.Get("review.report.accuracy"), side.Accuracy)
			r.briefs = []string{accuracy, accuracy + "   " + words.Get("review.report.mistakes", len(side.Mistakes))}
		}
	}
	slices.SortStableFunc(mistakes, func(a, b review.MoveSummary) int { return cmp.Compare(b.Loss, a.Loss) })
	heading := "review.report.costliest"
	if len(mistakes) == 0 {
		heading = emptyReport(summary)
	}
	r.costliest.set(words.Get(heading), mistakes, r.describe)
	good := slices.DeleteFunc(slices.Clone(summary.Moves), func(m review.MoveSummary) bool {
		isGood := func(f review.Finding) bool { return f.Kind == review.GoodMove || f.Kind == review.Brinkmate }
		return !p.shows(m.Node) || !slices.ContainsFunc(m.Findings, isGood) || review.IsMistake(m.Node, p.series.engine)
	})
	if heading = ""; len(good) > 0 {
		heading = words.Get("review.report.good")
	}
	r.good.set(heading, good, r.describe)
	look.SetVisible(r.turningPoint.content, turn != nil)
	if turn != nil {
		r.turningPoint.set(turn.Node, words.Get("review.report.turning_point", r.describe(*turn)), look.Style{Size: 13, Color: look.Alarm, Bold: true})
	}
}

// emptyReport returns the key of what may be said of a game without a marked mistake.
func emptyReport(s review.Summary) string {
	if s.Sides[board.Black].Scored+s.Sides[board.White].Scored == 0 {
		return "review.report.unscored"
	}
	return "review.report.unmarked"
}

func (r *report) fillSide(c board.Color, side review.SideSummary) {
	game := r.panel.doc.Record()
	// What was not measured is a dash, not a zero.
	measured := func(text string, of int) string {
		if of == 0 {
			return "–"
		}
		return text
	}
	count := func(kind review.Kind) string {
		return measured(strconv.Itoa(side.Counts[kind]), side.Scored+side.Counts[kind])
	}
	texts := []string{
		artwork.SideMark(c) + cmp.Or(game.Player(c), r.panel.sideName(c)),
		measured(fmt.Sprintf("%.0f", side.Accuracy), side.Scored), measured(fmt.Sprintf("%.0f%%", side.Match), side.Compared),
		count(review.Blunder), count(review.Mistake), count(review.Inaccuracy), strconv.Itoa(side.Counts[review.MissedMate] + side.Counts[review.AllowedMate]),
	}
	style := look.Style{Size: 12, Color: look.Ink, Bold: r.panel.sides[c] && !r.panel.sides[c.Other()]}
	for column, text := range texts {
		r.cells[1+c][column].Set(text, style)
		style.Align = fyne.TextAlignTrailing
	}
}

func (r *report) describe(m review.MoveSummary) string {
	doc := r.panel.doc
	text := fmt.Sprint(doc.Number(m.Node), " ", words.Move(doc.Name(m.Node)), findings.Verdicts(m.Findings)[0].Sign)
	if r.panel.inBook[m.Node] {
		return words.Get("review.in_book.short", text)
	}
	return text
}
