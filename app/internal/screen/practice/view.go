package practice

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
)

// view is an attempt in words and pictures. Each kind of exercise has one file that
// changes the plain view, and a line in viewOf.
type view struct {
	status practice.Status
	// viewed is the earlier move that the board shows, from 1, or else 0.
	viewed int
	sides  words.Sides

	task    string
	verdict verdict
	scene   boardview.Scene
	message boardpane.Message
	rows    []movelist.Row
	// choices are what the learner can do besides a move.
	choices []choice
	// record is the attempt as it is copied.
	record *record.Record
}

// choice is a button, by the key of its label.
type choice struct {
	label string
	do    func(*exercisePage)
}

// verdict is the word on the learner's last move.
type verdict struct {
	headline, detail string
	color            fyne.ThemeColorName
}

func verdictFor(key string, color fyne.ThemeColorName, args ...any) verdict {
	return verdict{words.Get(key), words.Get(key+".detail", args...), color}
}

func viewOf(session *practice.Session, viewed int) *view {
	v, e := &view{status: session.Status(), viewed: viewed}, session.Exercise()
	v.record = record.New(v.status.Start)
	v.record.Root().AppendLine(v.status.Start, v.status.Moves)
	v.sides, v.rows = words.SidesOf(v.record.IsHandicap()), rowsOf(&v.status.Start, v.status.Moves)
	v.scene.Position, v.scene.LastMove = v.status.Board()
	v.scene.Locked = !v.status.AcceptsMoves
	switch a := session.Attempt().(type) {
	case *practice.MateAttempt:
		v.drawMate(a)
	case *practice.MoveAttempt:
		v.drawMove(a)
	case *practice.BrinkmateAttempt:
		v.drawBrinkmate(a)
	case *practice.MateOrNotAttempt:
		v.drawMateOrNot(a)
	case *practice.OpeningAttempt:
		v.drawOpening(a)
	case *practice.GivenMovesAttempt:
		v.drawGivenMoves(a, e.Lesson)
	}
	for c, side := range v.sides {
		v.scene.Players[c].Side = side
	}
	switch {
	case e.Lesson != nil:
		v.addLesson(e.Lesson)
	case !session.AllowsHelp() && v.status.Untouched:
		v.verdict = verdictFor("practice.rush.begin", look.Ink)
	case !session.AllowsHelp():
		v.verdict.detail, v.choices = "", nil
	case v.status.Ended && e.Record != nil && hasNotes(e.Record):
		v.verdict.detail = words.Sentences(v.verdict.detail, e.Record.Root().Annotation().Prose, words.Get("practice.has_notes"))
	}
	if viewed > 0 {
		v.lookBack()
	}
	return v
}

// lookBack puts the viewed move on the board.
func (v *view) lookBack() {
	earlier := v.status
	earlier.Moves = earlier.Moves[:v.viewed]
	v.scene = boardview.Scene{Players: v.scene.Players, Locked: true}
	v.scene.Position, v.scene.LastMove = earlier.Board()
	v.message = moveMessage(earlier.Start, earlier.Moves, v.sides)
	v.verdict.detail += "\n" + words.Get("practice.viewing")
	for i := range v.rows {
		v.rows[i].Selected = i == v.viewed-1
	}
}

// tellLastMove has the message name the last move, or else the side that begins.
func (v *view) tellLastMove() {
	if len(v.status.Moves) == 0 {
		v.message = boardpane.Message{Text: words.Get("study.start", v.sides[v.status.Start.Turn()])}
	} else {
		v.message = moveMessage(v.status.Start, v.status.Moves, v.sides)
	}
}

func (v *view) addArrow(m board.Move, brush boardview.Brush) {
	v.scene.Shapes = append(v.scene.Shapes, boardview.ArrowFor(&v.scene.Position, m, brush))
}

// name describes a move on the board as it stands.
func (v *view) name(m board.Move) notation.Name {
	return notation.Describe(&v.scene.Position, m, v.scene.LastMove)
}

func hasNotes(r *record.Record) bool {
	for n := range r.All() {
		if n.Annotation().Prose != "" || len(n.Children()) > 1 {
			return true
		}
	}
	return false
}

// movesText names the moves of a line from one of them on.
func movesText(start *board.Position, line []board.Move, from int) string {
	var names []string
	for _, name := range notation.Listing(start, line)[from:] {
		names = append(names, words.Move(name))
	}
	return strings.Join(names, " ")
}

// rowOf names a move in the user's notation, with the Western name beside a Japanese one.
func rowOf(ply int, name notation.Name) movelist.Row {
	row := movelist.Row{Number: strconv.Itoa(ply), Name: words.Listed(name)}
	if n := words.CurrentNotation(); n.Script == words.JapaneseMoves {
		row.Trailer = n.Aside(name)
	}
	return row
}

// rowsOf lists moves, with the last one selected.
func rowsOf(start *board.Position, moves []board.Move) (rows []movelist.Row) {
	for i, name := range notation.Listing(start, moves) {
		rows = append(rows, rowOf(i+1, name))
		rows[i].Selected = i == len(moves)-1
	}
	return rows
}

// moveMessage tells the last of some moves.
func moveMessage(p board.Position, moves []board.Move, sides words.Sides) boardpane.Message {
	last := len(moves) - 1
	name := notation.Listing(&p, moves)[last]
	return boardpane.Played(p.After(moves[:last]...), name, sides)
}

func pieceHintMessage(name notation.Name) boardpane.Message {
	if name.Action == notation.Drop {
		return boardpane.Message{Text: words.Get("practice.hint.drop", words.Kind(name.Kind))}
	}
	return boardpane.Message{Text: words.Get("practice.hint.piece", words.Kind(name.Kind), words.Square(name.From)), Squares: []board.Square{name.From}}
}
