package review

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/engine/review"
)

// report sums up each side's play, and leads to the moves that mattered. It has a place of its own in the dock.
type report struct {
	panel *Panel
	// content is nil until the report is shown.
	content        *fyne.Container
	whose, retry   *look.Button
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

// Title implements dock.Panel.
func (*report) Title() string { return words.Get("review.report") }

// Heights implements dock.Panel.
func (*report) Heights() (least, usual float32) { return 128, 128 }

// Content implements dock.Panel.
func (r *report) Content() fyne.CanvasObject {
	if r.content == nil {
		r.build()
	}
	r.fill()
	return r.content
}

func (r *report) open() {
	r.panel.dismissed.Report = false
	r.panel.host.Dock.Show(r)
}

func (r *report) dismiss() {
	r.panel.dismissed.Report = true
	r.panel.host.Dock.Hide(r)
}

func (r *report) toggle() {
	if r.panel.host.Dock.Shows(r) {
		r.dismiss()
	} else {
		r.open()
	}
}

func (r *report) update(changed bool) {
	if changed && r.content != nil && r.panel.host.Dock.IsOpen(r) {
		r.fill()
	}
}

func (r *report) build() {
	p, back := r.panel, look.NewCard(container.NewWithoutLayout(), 0)
	r.whose = look.NewMenuButton("", func(b *look.Button) { command.ShowMenu(b, p.sideChoices()) })
	r.retry = look.NewButton(words.Get("review.button.retry"), nil, p.tryAgain)
	r.retry.Importance = widget.HighImportance
	closer := look.NewQuietButton("", theme.CancelIcon(), r.dismiss)
	r.turningPoint, r.withoutMistake = newChip(p.doc), look.NewHeading("")
	objects := []fyne.CanvasObject{back, r.whose, r.retry, closer, r.turningPoint.content, r.withoutMistake}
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
	r.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const inset, button, rowHeight = 10, 24, 17
		back.Resize(size)
		look.Place(closer, size.Width-edge-button, edge, button, button)
		look.Place(r.retry, size.Width-2*edge-button-r.retry.MinSize().Width, edge, r.retry.MinSize().Width, button)
		look.Place(r.whose, edge, edge, r.whose.MinSize().Width, button)
		stretch := min(1.4, max(1, size.Width/330))
		for row, cells := range r.cells {
			x, y := size.Width-inset, float32(headHeight+1+row*rowHeight)
			for column, c := range slices.Backward(reportColumns[:]) {
				x -= c.width * stretch
				look.Place(cells[column+1], x, y, c.width*stretch, rowHeight)
			}
			look.Place(cells[0], inset, y, x-inset, rowHeight)
		}
		top := float32(headHeight + 3*rowHeight + 4)
		height, third := min(32, (size.Height-top-edge-3)/2), (size.Width-4*edge)/3
		look.Place(r.turningPoint.content, edge, top, size.Width-2*edge, height)
		look.Place(r.withoutMistake, inset, top, size.Width-2*inset, 2*height)
		for i, c := range r.costliest {
			look.Place(c.content, edge+float32(i)*(third+edge), top+height+3, third, height)
		}
	}}, objects...)
}

// fill reads the game's first page of moves, which is all of any real game.
func (r *report) fill() {
	p := r.panel
	summary := review.GameTo(p.doc.Record(), p.line[min(len(p.line), pagePlies)-1]).Summary(p.series.engine)
	r.whose.SetLabel(p.sidesLabel())
	look.SetEnabled(r.retry, len(p.retries()) > 0)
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
	}
	slices.SortStableFunc(mistakes, func(a, b review.MoveSummary) int { return cmp.Compare(b.Loss, a.Loss) })
	for i, c := range r.costliest {
		look.SetVisible(c.content, i < len(mistakes))
		if i < len(mistakes) {
			c.set(mistakes[i].Node, r.describe(mistakes[i]), look.Style{Size: 11, Color: look.Ink})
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
	look.Rearrange(r.content)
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
