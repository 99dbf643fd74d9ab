package repertoire

import (
	"context"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// engineChoice is the built-in engine's move where the repertoire has no answer yet.
type engineChoice struct {
	// node is nil anywhere else, and move NoMove until the engine has one.
	node   *record.Node
	move   board.Move
	err    error
	cancel func()
}

// unanswered returns the cursor's node if the user is to move there and has no move prepared, or else nil.
func (p *Panel) unanswered() *record.Node {
	doc, s := p.host.Doc, &p.summary
	n := doc.Node()
	if s.own == nil || !p.host.Dock.Shows(p) || n.Next() != nil || n.Ending() != record.NoEnding || n.IsFoul() || doc.Result().Over() {
		return nil
	}
	if !s.own.NeedsAnswer(doc.Position()) {
		return nil
	}
	return n
}

func (p *Panel) askEngine() {
	const thinking = time.Second
	n := p.unanswered()
	if n == p.choice.node {
		return
	}
	p.choice.cancel()
	p.choice = engineChoice{node: n, cancel: func() {}}
	p.host.Pane.Redraw()
	if n == nil {
		return
	}
	request := usi.Request{Start: new(*p.host.Doc.Record().Start()), Moves: n.MovesFromStart(), Time: thinking}
	var answer usi.Answer
	p.choice.cancel = background.Run(p.host.Dispatch, func(ctx context.Context) (err error) {
		answer, err = engines.AskBuiltin(ctx, request)
		return err
	}, func(err error) {
		p.choice.move, p.choice.err = answer.Move, err
		p.host.Pane.Redraw()
		p.show()
	})
}

// addAnswer opens the repertoire that a game left, at the line that needs an answer.
func (p *Panel) addAnswer() {
	d := p.summary.departure
	p.host.OpenFile(d.Repertoire.Path, func(panels []panel.Panel) {
		for _, other := range panels {
			if there, is := other.(*Panel); is {
				there.addLine(d.Unanswered)
			}
		}
	})
}

// addLine adds what is new of a line from the start, and goes to its end.
func (p *Panel) addLine(line []board.Move) {
	doc := p.host.Doc
	p.host.Preview.ReturnToMainLine()
	doc.GoTo(doc.Record().Root())
	doc.Graft(study.LineOf(*doc.Record().Start(), line))
	p.open()
}

// overlay draws the engine's choice or, where a game left the repertoire, the move that was prepared.
func (p *Panel) overlay(scene *boardview.Scene, message *boardpane.Message) {
	n, d := p.host.Doc.Node(), p.summary.departure
	switch {
	case p.host.Playing, p.host.Preview.IsActive():
	case n == p.choice.node && p.choice.move != board.NoMove:
		scene.Shapes = append([]boardview.Shape{boardview.ArrowFor(&scene.Position, p.choice.move, boardview.Blue)}, scene.Shapes...)
	case p.summary.departsAt(n) && d.Forgotten != nil:
		scene.Shapes = append([]boardview.Shape{boardview.ArrowFor(d.Forgotten.Problem.Start(), d.Forgotten.Answer(), boardview.Blue)}, scene.Shapes...)
		message.Text = words.Sentences(words.Get("repertoire.prepared", p.preparedName()), message.Text)
	}
}
