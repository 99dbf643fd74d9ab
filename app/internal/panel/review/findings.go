package review

import (
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
)

var toneColors = map[findings.Tone]fyne.ThemeColorName{findings.Bad: look.Alarm, findings.Doubtful: look.Variation, findings.Helpful: look.Accent}

// stepFinding goes to the game's next finding of the sides in view, or with -1 the previous one.
func (p *Panel) stepFinding(step int) {
	// Inside a suggestion, the move that it replaces is the nearest one back.
	first := p.ply + step
	if p.inSuggestion && step < 0 {
		first = p.ply
	}
	for ply := first; ply >= 0 && ply < len(p.line); ply += step {
		if n := p.line[ply]; p.shows(n) && len(findings.Verdicts(review.FindingsBy(n, p.series.engine))) > 0 {
			p.doc.GoTo(n)
			return
		}
	}
	if step > 0 {
		p.host.Say(words.Get("review.no_later"))
	} else {
		p.host.Say(words.Get("review.no_earlier"))
	}
}

// shows reports whether a move is by a side whose findings are in view.
func (p *Panel) shows(n *record.Node) bool {
	return n.Move() != board.NoMove && p.sides[n.Piece().Color()]
}

func (p *Panel) labelRow(n *record.Node, row *movelist.Row) {
	text, tone := findings.Label(review.FindingsBy(n, p.series.engine))
	if text == "" || row.NoteColor != "" {
		return
	}
	if p.inBook[n] {
		text = words.Get("review.in_book.short", text)
	}
	row.Note, row.NoteColor = strings.TrimSpace(text+"  "+row.Note), look.Muted
	if p.shows(n) || tone == findings.Helpful {
		row.NoteColor = toneColors[tone]
	}
}

// tell says the findings at the cursor and, for a mistake, why it is one. Any other move has no reason.
func (p *Panel) tell() (told string, c *coach.Reason) {
	n := p.doc.Node()
	told = findings.Tell(n, p.series.engine, words.SidesOf(p.doc.Record().IsHandicap()))
	if p.inBook[n] {
		told = words.Sentences(words.Get("review.in_book"), told)
	}
	r, _ := p.reasonAt(n)
	if told = words.Sentences(told, findings.Say(r.Text)); !review.IsMistake(n, p.series.engine) {
		return told, nil
	}
	return told, &r
}

// overlay tells a move's findings and, at a mistake, draws the better move and the reply.
func (p *Panel) overlay(scene *boardview.Scene, message *boardpane.Message) {
	told, c := p.tell()
	if c == nil {
		message.Text = words.Sentences(told, message.Text)
		return
	}
	n := p.doc.Node()
	before, better, arrows := *p.doc.Before(n), "", []boardview.Shape{}
	if len(c.Reply) > 0 {
		arrows = append(arrows, boardview.ArrowFor(&scene.Position, c.Reply[0], boardview.Red))
	}
	if len(c.Better) > 0 {
		arrows = append(arrows, boardview.ArrowFor(&before, c.Better[0], boardview.Green))
		if c.Kind == "" {
			better = words.Get("review.better", words.Move(notation.Describe(&before, c.Better[0], n.Parent().Move())))
		}
	}
	scene.Shapes, message.Text = append(arrows, scene.Shapes...), words.Sentences(told, better)
	if len(c.Reply) > 0 && message.Detail != "" { // A beginner is told of the arrows, in place of the notation.
		message.Detail, message.Squares = words.Get("review.arrows", words.Move(p.doc.Names(c.Reply[:1])[0])), nil
	}
}

// storedLine returns the line that the graph's engine expects from the cursor.
func (p *Panel) storedLine() []board.Move {
	if n := p.doc.Node(); n.Ending() == record.NoEnding && !n.IsFoul() {
		return review.LineBy(n, *p.doc.Position(), p.series.engine)
	}
	return nil
}

func (p *Panel) previewLine() {
	switch line := p.storedLine(); {
	case p.host.Preview.IsActive():
		p.host.Preview.ReturnToMainLine()
	case len(line) == 0:
		p.host.Say(words.Get("review.no_line"))
	default:
		p.host.Preview.Show([][]board.Move{line}, 0)
	}
}

// retries returns the mistakes of the sides in view that have a better move, in the order of the game.
func (p *Panel) retries() (entries []practice.Exercise) {
	for _, n := range p.line[:min(len(p.line), pagePlies)] {
		if !p.shows(n) || !review.IsMistake(n, p.series.engine) {
			continue
		}
		before := *p.doc.Before(n)
		c, _ := review.QuestionAt(n, before, p.series.engine)
		if problem := practice.FromMistake(&before, n.Move(), c.Better, c.MissesMate); problem != nil {
			entries = append(entries, practice.Exercise{Name: words.Get("review.retry.entry", p.host.TabTitle(), p.doc.Number(n)), Problem: problem})
		}
	}
	return entries
}

func (p *Panel) tryAgain() {
	if entries := p.retries(); len(entries) > 0 {
		p.host.Practise(practice.Series{Title: words.Get("review.button.retry"), Exercises: entries, JoinsReviews: true})
	} else {
		p.host.Say(words.Get("review.no_retries"))
	}
}
