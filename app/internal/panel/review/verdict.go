package review

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/moveline"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

var (
	headlineStyle  = look.Style{Size: 15, Color: look.Ink, Bold: true}
	sentenceStyle  = look.Style{Size: 13, Color: look.Ink}
	techniqueStyle = look.Style{Size: 13, Color: look.Accent}
	noteStyle      = look.Style{Size: 12, Color: look.Muted}
)

// verdict says what the coach makes of the move at the cursor.
type verdict struct {
	panel                                *Panel
	page                                 *look.Scroller
	headline, score, sentence, technique *look.Paragraph
	better, threat, follows              *labelledLine
	// questions ends the page if the panel has no room for its own row.
	questions *look.ButtonRow
	// node is the move that is told.
	node           *record.Node
	isAboutMistake bool
}

// labelledLine is a line of moves under its heading. Without moves it takes no room.
type labelledLine struct {
	*moveline.Line
	label *look.Paragraph
	start board.Position
	moves []board.Move
}

func newVerdict(p *Panel) *verdict {
	v := &verdict{panel: p, headline: look.NewHeading(""), score: look.NewHeading(""), sentence: look.NewHeading(""), technique: look.NewHeading(""), questions: p.newQuestionRow()}
	preview := p.host.Preview
	fromCursor := func() (l *labelledLine) {
		return &labelledLine{label: look.NewHeading(""), Line: moveline.New(p.host.Pane, func(shown int) {
			preview.ReturnToMainLine()
			preview.ShowFrom(&l.start, [][]board.Move{l.moves}, 0, shown)
		})}
	}
	v.threat, v.follows = fromCursor(), fromCursor()
	v.better = &labelledLine{label: look.NewHeading(""), Line: moveline.New(p.host.Pane, func(shown int) {
		preview.ReturnToMainLine()
		preview.ShowInstead(v.better.moves, shown)
	})}
	v.better.Lead = look.Accent
	v.page = look.NewScroller(v.arrange, v.headline, v.score, v.sentence, v.technique, v.questions.Container,
		v.better.label, v.better.Line, v.threat.label, v.threat.Line, v.follows.label, v.follows.Line)
	return v
}

func (v *verdict) update() {
	p, n := v.panel, v.panel.doc.Node()
	if n != v.node {
		v.node = n
		v.page.ScrollToTop()
	}
	c := p.commentAtCursor()
	v.follows.Lead, v.threat.Lead, v.isAboutMistake = look.Muted, look.Muted, c.isAboutMistake()
	if v.isAboutMistake {
		v.follows.Lead = look.Alarm
	}
	if c.isAfterPass {
		v.threat.Lead = look.Alarm
	}
	v.set(v.follows, "review.follows", p.doc.Position(), n.Move(), c.follows)
	v.set(v.threat, "review.threat_line", p.threatStart(&c), n.Move(), c.threat)
	if len(c.better) > 0 {
		v.set(v.better, "review.better_line", p.doc.Before(n), n.Parent().Move(), c.better)
	} else {
		v.set(v.better, "", p.doc.Position(), board.NoMove, nil)
	}
	headline, sentence := headlineStyle, sentenceStyle
	headline.Color = cmp.Or(toneColors[c.tone], look.Ink)
	switch {
	case c.isThinking:
		c.sentence, sentence.Color = words.Get("review.thinking"), look.Muted
	case c.sentence == "" && n.IsLegalMove():
		played := boardpane.Played(p.doc.Before(n), p.doc.Name(n), p.sideNames())
		c.sentence = words.Sentences(played.Text, played.Detail)
	}
	v.headline.Set(c.headline, headline)
	v.score.Set(c.score, noteStyle)
	v.sentence.Set(c.sentence, sentence)
	v.technique.Set(findings.Technique(c.technique), techniqueStyle)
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
	l.start, l.moves = *start, moves
	l.label.Set(words.Get(label), noteStyle)
	l.Set(start, previous, moves, shown)
}

func (v *verdict) arrange(width float32) (height float32) {
	width -= 2 * inset
	put := func(o fyne.CanvasObject, tall float32) {
		look.Place(o, inset, height, width, tall)
		height += tall
	}
	top := headlineStyle.Height(v.headline.Text(), width)
	put(v.headline, top)
	if wide := noteStyle.Width(v.score.Text()) + 2; headlineStyle.Width(v.headline.Text())+inset+wide <= width {
		look.Place(v.score, inset+width-wide, 0, wide, top)
	} else {
		put(v.score, noteStyle.Height(v.score.Text(), width))
	}
	height += edge
	put(v.sentence, sentenceStyle.Height(v.sentence.Text(), width))
	height += 2
	put(v.technique, techniqueStyle.Height(v.technique.Text(), width))
	height += edge
	for _, l := range []*labelledLine{v.threat, v.follows, v.better} {
		put(l.label, noteStyle.Height(l.label.Text(), width))
		put(l.Line, l.HeightFor(width))
		if len(l.moves) > 0 {
			height += edge + 2
		}
	}
	if v.questions.Visible() {
		put(v.questions.Container, buttonHeight)
	}
	return height
}
