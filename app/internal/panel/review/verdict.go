package review

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/moveline"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

var (
	headlineStyle = look.Style{Size: 15, Color: look.Ink, Bold: true}
	sentenceStyle = look.Style{Size: 13, Color: look.Ink}
	noteStyle     = look.Style{Size: 12, Color: look.Muted}
)

// verdict says what the review made of the move at the cursor.
type verdict struct {
	panel                     *Panel
	page                      *look.Scroller
	headline, score, sentence *look.Paragraph
	better, threat, follows   *labelledLine
	// node is the move that is told.
	node *record.Node
}

// labelledLine is a line of moves under its heading. Without moves it takes no room.
type labelledLine struct {
	*moveline.Line
	label *look.Paragraph
	moves []board.Move
}

func newVerdict(p *Panel) *verdict {
	v := &verdict{panel: p, headline: look.NewHeading(""), score: look.NewHeading(""), sentence: look.NewHeading("")}
	preview := p.host.Preview
	fromCursor := func() (l *labelledLine) {
		return &labelledLine{label: look.NewHeading(""), Line: moveline.New(p.host.Pane, func(shown int) {
			preview.ReturnToMainLine()
			preview.ShowFrom(p.doc.Position(), [][]board.Move{l.moves}, 0, shown)
		})}
	}
	v.threat, v.follows = fromCursor(), fromCursor()
	v.better = &labelledLine{label: look.NewHeading(""), Line: moveline.New(p.host.Pane, func(shown int) {
		preview.ReturnToMainLine()
		preview.ShowInstead(v.better.moves, shown)
	})}
	v.better.Lead, v.threat.Lead = look.Accent, look.Muted
	v.page = look.NewScroller(v.arrange, v.headline, v.score, v.sentence,
		v.better.label, v.better.Line, v.threat.label, v.threat.Line, v.follows.label, v.follows.Line)
	return v
}

func (v *verdict) update() {
	p, n := v.panel, v.panel.doc.Node()
	if n != v.node {
		v.node = n
		v.page.ScrollToTop()
	}
	follows, better := p.linesAtCursor()
	v.follows.Lead = look.Muted
	if review.IsMistake(n, p.series.engine) {
		v.follows.Lead = look.Alarm
	}
	v.set(v.follows, "review.follows", p.doc.Position(), n.Move(), follows)
	v.set(v.threat, "review.threat_line", p.doc.Position(), n.Move(), p.threatLine())
	if len(better) > 0 {
		v.set(v.better, "review.better_line", p.doc.Before(n), n.Parent().Move(), better)
	} else {
		v.set(v.better, "", p.doc.Position(), board.NoMove, nil)
	}
	headline, color := p.headline()
	style := headlineStyle
	style.Color = color
	v.headline.Set(headline, style)
	v.score.Set(p.scoreText(), noteStyle)
	v.sentence.Set(p.sentence(), sentenceStyle)
}

func (v *verdict) set(l *labelledLine, label string, start *board.Position, previous board.Move, moves []board.Move) {
	shown := 0
	if preview := v.panel.host.Preview; preview.IsActive() {
		if _, previewed, count := preview.Place(); slices.Equal(previewed, moves) {
			shown = count
		}
	}
	if len(moves) == 0 {
		label = ""
	}
	l.moves = moves
	l.label.Set(words.Get(label), noteStyle)
	l.Set(start, previous, moves, shown)
}

func (v *verdict) arrange(width float32) (height float32) {
	width -= 2 * inset
	put := func(o fyne.CanvasObject, tall float32) {
		look.Place(o, inset, height, width, tall)
		height += tall
	}
	put(v.headline, headlineStyle.Height(v.headline.Text(), width))
	put(v.score, noteStyle.Height(v.score.Text(), width))
	put(v.sentence, sentenceStyle.Height(v.sentence.Text(), width)+edge)
	for _, l := range []*labelledLine{v.better, v.threat, v.follows} {
		put(l.label, noteStyle.Height(l.label.Text(), width))
		put(l.Line, l.HeightFor(width))
		if len(l.moves) > 0 {
			height += edge
		}
	}
	return height
}

// linesAtCursor returns the line that is expected after the move at the cursor and, for a mistake, the one in its place.
func (p *Panel) linesAtCursor() (follows, better []board.Move) {
	n := p.doc.Node()
	if r, isMarked := p.reasonAt(n); isMarked {
		return r.Reply, r.Better
	}
	return p.storedLine(), nil
}

// threatLine returns the mate that the move at the cursor threatens, after a move that ignores it.
func (p *Panel) threatLine() []board.Move {
	n := p.doc.Node()
	isThreat := func(f review.Finding) bool { return f.Kind == review.Threat || f.Kind == review.Brinkmate }
	if !slices.ContainsFunc(review.FindingsBy(n, p.series.engine), isThreat) {
		return nil
	}
	return review.MateLineAfter(n)
}

// headline names the move at the cursor, with its weightiest finding.
func (p *Panel) headline() (text string, color fyne.ThemeColorName) {
	n := p.doc.Node()
	switch {
	case n.Parent() == nil:
		return words.Get("study.start_row"), look.Ink
	case n.Ending() != record.NoEnding:
		return n.Ending().String(), look.Ink
	}
	text = fmt.Sprint(p.doc.Number(n), " ", words.Move(p.doc.Name(n)))
	if label, tone := findings.Label(review.FindingsBy(n, p.series.engine)); label != "" {
		return text + "  " + label, toneColors[tone]
	}
	return text, look.Ink
}

func (p *Panel) scoreText() string {
	if p.inSuggestion {
		return words.Get("review.in_suggestion")
	}
	if here := p.series.points[p.ply-p.series.first]; here.scored {
		return findings.Score(here.score, words.SidesOf(p.doc.Record().IsHandicap()))
	}
	return ""
}

// sentence tells the findings at the cursor or, without any, what the move did.
func (p *Panel) sentence() string {
	n := p.doc.Node()
	if told, _ := p.tell(); told != "" || n.Move() == board.NoMove || n.IsFoul() {
		return told
	}
	played := boardpane.Played(p.doc.Before(n), p.doc.Name(n), words.SidesOf(p.doc.Record().IsHandicap()))
	return words.Sentences(played.Text, played.Detail)
}
