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
)

// report sums up each side's play, and leads to the moves that mattered.
type report struct {
	panel *Panel
	page  *look.Scroller
	// brief sums up the side in view in a few words. It is "" if both are in view.
	brief string
	// engines chooses whose scores are shown, where there are several.
	engines, graph *look.Button
	legend         *look.Paragraph
	cells          [3][len(reportColumns) + 1]*look.Paragraph
	turningPoint   *chip
	costliest      [3]*chip
	withoutMistake *look.Paragraph
}

// reportColumns holds each column's heading, as a key or a sign, and its width.
var reportColumns = [...]struct {
	heading string
	width   float32
}{{"review.report.accuracy", 58}, {"review.report.match", 46}, {"??", 24}, {"?", 24}, {"?!", 24}, {"review.report.mates", 36}}

func newReport(p *Panel) *report {
	r := &report{
		panel: p, turningPoint: newChip(p.doc), withoutMistake: look.NewHeading(""), legend: look.NewParagraph(words.Get("review.legend"), noteStyle, 0),
		engines: look.NewMenuButton("", func(b *look.Button) { look.ShowMenuUnder(b, p.engineMenu()) }),
		graph:   look.NewButton(words.Get("menu.review_graph"), nil, p.toggleGraph),
	}
	objects := []fyne.CanvasObject{r.turningPoint.content, r.withoutMistake, r.legend, r.engines, r.graph}
	for row := range r.cells {
		for column := range r.cells[row] {
			r.cells[row][column] = look.NewHeading("")
			objects = append(objects, r.cells[row][column])
		}
	}
	for i := range r.costliest {
		r.costliest[i] = newChip(p.doc)
		objects = append(objects, r.costliest[i].content)
	}
	r.page = look.NewScroller(r.arrange, objects...)
	return r
}

func (r *report) arrange(width float32) (height float32) {
	const rowHeight, chipHeight = 18, 24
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
	width -= 2 * inset
	put := func(o fyne.CanvasObject, tall float32) {
		if o.Visible() {
			look.Place(o, inset, height+edge, width, tall)
			height += edge + tall
		}
	}
	put(r.withoutMistake, noteStyle.Height(r.withoutMistake.Text(), width))
	put(r.turningPoint.content, max(chipHeight, headlineStyle.Height(r.turningPoint.label.Text(), width*15/13)))
	x := width
	for _, c := range r.costliest {
		wide := noteStyle.Width(c.label.Text()) + 3*edge
		if !c.content.Visible() {
			continue
		}
		if x+wide > width {
			x, height = 0, height+edge+chipHeight
		}
		look.Place(c.content, inset+x, height-chipHeight, wide, chipHeight)
		x += wide + edge
	}
	put(r.legend, noteStyle.Height(r.legend.Text(), width))
	put(r.engines, chipHeight)
	put(r.graph, chipHeight)
	return height + edge
}

// fill reads the game's first page of moves, which is all of any real game.
func (r *report) fill() {
	p := r.panel
	summary := review.GameTo(p.doc.Record(), p.line[min(len(p.line), pagePlies)-1]).Summary(p.series.engine)
	r.brief = ""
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
			r.brief = fmt.Sprintf("%s %.0f", words.Get("review.report.accuracy"), side.Accuracy)
		}
	}
	slices.SortStableFunc(mistakes, func(a, b review.MoveSummary) int { return cmp.Compare(b.Loss, a.Loss) })
	for i, c := range r.costliest {
		look.SetVisible(c.content, i < len(mistakes))
		if i < len(mistakes) {
			c.set(mistakes[i].Node, r.describe(mistakes[i]), look.Style{Size: 12, Color: look.Ink})
		}
	}
	if turn != nil {
		r.turningPoint.set(turn.Node, words.Get("review.report.turning_point", r.describe(*turn)), look.Style{Size: 13, Color: look.Alarm, Bold: true})
	} else {
		r.turningPoint.set(nil, words.Get("review.report.no_turning_point"), look.Style{Size: 12, Color: look.Muted})
	}
	empty := turn == nil && len(mistakes) == 0
	look.SetVisible(r.turningPoint.content, !empty)
	look.SetVisible(r.withoutMistake, empty)
	r.withoutMistake.Set(words.Get(emptyReport(summary)), look.Style{Size: 12, Color: look.Muted})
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
