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
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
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
	found := review.FindingsBy(n, p.series.engine)
	r, isThinking := p.reasonAt(n)
	text, tone := findings.Note(found, r)
	if isThinking { // The words follow once they are known.
		text, _, _ = strings.Cut(text, " ")
	}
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

// overlay tells the comment on the move, lights its squares, and draws the threat, or the reply and the better move.
func (p *Panel) overlay(scene *boardview.Scene, message *boardpane.Message) {
	n := p.doc.Node()
	if p.host.Playing || !n.IsLegalMove() {
		return
	}
	c := p.commentAtCursor()
	if c.sentence == "" && p.question == nil {
		c.sentence = findings.Tell(n, p.series.engine, p.sideNames())
	}
	if !c.isExplained {
		message.Text = words.Sentences(c.sentence, message.Text)
		return
	}
	var arrows []boardview.Shape
	if c.isAfterPass && len(c.threat) > 0 {
		arrows = append(arrows, boardview.ArrowFor(p.threatStart(&c), c.threat[0], boardview.Red))
	}
	if c.isAboutMistake() && len(c.follows) > 0 {
		arrows = append(arrows, boardview.ArrowFor(&scene.Position, c.follows[0], boardview.Red))
	}
	if len(c.better) > 0 {
		arrows = append(arrows, boardview.ArrowFor(p.doc.Before(n), c.better[0], boardview.Green))
	}
	scene.Shapes, scene.Lit, message.Squares = append(arrows, scene.Shapes...), c.squares, nil
	if p.question == nil { // The answer to a question is always in the panel.
		message.Text = c.sentence
	}
	if len(arrows) == 2 && message.Detail != "" { // A beginner is told of the arrows, in place of the notation.
		message.Detail = words.Get("review.arrows", words.Move(p.doc.Names(c.follows[:1])[0]))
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
			origin := tsume.Origin{Game: p.gameName(), Number: p.doc.Number(n)}
			if previous := n.Parent(); previous.IsLegalMove() {
				origin.Before, origin.Previous = *p.doc.Before(previous), previous.Move()
			}
			entries = append(entries, practice.Exercise{Problem: problem.From(origin)})
		}
	}
	return entries
}

// gameName names the game by its players or, without them, as its tab does.
func (p *Panel) gameName() string {
	black, white := p.doc.Record().Player(board.Black), p.doc.Record().Player(board.White)
	if black == "" || white == "" {
		return p.host.TabTitle()
	}
	return black + " – " + white
}

func (p *Panel) tryAgain() {
	if entries := p.retries(); len(entries) > 0 {
		p.host.Practise(practice.Series{Title: words.Get("review.button.retry"), Exercises: entries, JoinsReviews: true})
	} else {
		p.host.Say(words.Get("review.no_retries"))
	}
}
