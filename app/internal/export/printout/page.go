// Package printout turns a record into files for readers: diagrams with their
// captions, and the annotated game as one page.
package printout

import (
	"bytes"
	"cmp"
	"context"
	_ "embed" // for the template
	"html/template"
	"slices"
	"strings"

	"tsugiban/app/internal/export/diagram"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

//go:embed page.html
var layout string

type page struct {
	Language     words.Language
	Title, Story string
	Headers      []record.Header
	Lines        []*line

	record   *record.Record
	replay   *record.Replay
	style    diagram.Style
	outlines diagram.Page
	// reasons holds the coach's for the main line, by ply.
	reasons map[int]coach.Reason
}

// line is the main line, number 0, or a variation. Lines are printed one after
// another, not nested, so that deep variations still fit the paper.
type line struct {
	Number, Parent  int
	Heading, Origin string
	Passages        []*passage
	first           *record.Node
}

// passage is a run of moves, with the reason, the comment and the diagram that follow the last.
type passage struct {
	Moves           []move
	Reason, Comment string
	Diagram         template.HTML
}

type move struct {
	Number     int
	Name       string
	Findings   string
	Variations []*line
}

// Page returns the record as an HTML page that needs no other file. It has a
// diagram at each bookmark, wherever shapes are drawn, at a start that is not
// the even one, and at the end of the main line.
func Page(ctx context.Context, r *record.Record, name string, style diagram.Style) ([]byte, error) {
	p := &page{
		Language: words.Current(), Title: cmp.Or(r.Header("表題", "作品名", "棋戦"), name), Lines: []*line{{first: r.Root()}},
		record: r, replay: record.NewReplay(r), style: style, outlines: diagram.Page{},
	}
	for _, h := range r.Headers() {
		if h.Value != "" {
			p.Headers = append(p.Headers, record.Header{Key: words.Header(h.Key), Value: h.Value})
		}
	}
	if err := p.askCoach(ctx); err != nil {
		return nil, err
	}
	for i := 0; i < len(p.Lines); i++ {
		if err := p.addPassages(ctx, p.Lines[i]); err != nil {
			return nil, err
		}
	}
	var out bytes.Buffer
	err := template.Must(template.New("").Parse(layout)).Execute(&out, p)
	return out.Bytes(), err
}

// askCoach finds the reasons for the main line's marked moves and, if it has scores, its story.
func (p *page) askCoach(ctx context.Context) (err error) {
	game := review.GameTo(p.record, p.record.Root().Last())
	engines, engine := review.Engines(slices.Collect(p.record.Root().Line()))
	if p.reasons, err = review.AskAll(ctx, game.Questions(engine)); err == nil && len(engines) > 0 {
		story := game.Story(game.Summary(engine))
		p.Story = findings.Story(words.SidesOf(p.record.IsHandicap()), story, p.reasons[story.TurningPoint])
	}
	return err
}

func (p *page) addPassages(ctx context.Context, l *line) error {
	current := &passage{}
	for n := range l.first.Line() {
		if err := ctx.Err(); err != nil {
			return err
		}
		notes := n.Annotation()
		if n.Parent() != nil {
			current.Moves = append(current.Moves, p.move(l, n, notes.Mark))
		}
		if len(n.Bookmarks()) > 0 || len(notes.Shapes) > 0 || l.Number == 0 && n.Next() == nil || n.Parent() == nil && *p.record.Start() != board.Even.Position() {
			d := diagram.At(p.record, n, p.replay.At(n), p.style)
			d.Caption, d.Players = Caption(p.record, p.replay, n), [2]string{}
			current.Diagram = template.HTML(d.Inline(p.outlines)) // The diagram escapes its own text.
		}
		current.Comment = strings.TrimSpace(notes.Prose)
		if l.Number == 0 {
			current.Reason = findings.Explain(p.reasons[n.Ply()])
		}
		if current.Reason != "" || current.Comment != "" || current.Diagram != "" || n.Next() == nil {
			l.Passages, current = append(l.Passages, current), &passage{}
		}
	}
	return nil
}

// move names a node, and queues the variations that leave the line there.
func (p *page) move(l *line, n *record.Node, mark record.Mark) move {
	var m move
	if n.Ending() == record.NoEnding {
		m.Number, m.Name = numberOf(p.record, n), words.Move(p.replay.Name(n))
	} else {
		m.Name = words.Ending(n.Ending())
	}
	if n != l.first {
		for _, other := range n.Siblings()[1:] {
			v := &line{Number: len(p.Lines), Parent: l.Number, first: other}
			v.Heading = words.Get("export.variation", v.Number)
			v.Origin = words.Get("export.instead", numberOf(p.record, n), m.Name, cmp.Or(l.Heading, words.Get("export.main_line")))
			p.Lines, m.Variations = append(p.Lines, v), append(m.Variations, v)
		}
	}
	if mark != "" {
		m.Name += " " + words.Mark(mark)
	}
	m.Findings, _ = findings.Label(review.FindingsAt(n))
	return m
}

// HideNames puts the words for the sides in place of the players' names, all through a record.
func HideNames(r *record.Record) { r.HideNames(words.SidesOf(r.IsHandicap())) }
