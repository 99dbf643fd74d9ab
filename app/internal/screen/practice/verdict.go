package practice

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/mate"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

// verdict is the judge's word as the panel shows it.
type verdict struct {
	headline, detail string
	color            fyne.ThemeColorName
}

func verdictFor(key string, color fyne.ThemeColorName, args ...any) verdict {
	return verdict{words.Get(key), words.Get(key+".detail", args...), color}
}

func sidesOf(problem *tsume.Problem) words.Sides {
	var sides words.Sides
	attacker := problem.Start().Turn()
	sides[attacker], sides[attacker.Other()] = words.Get("side.attacker"), words.Get("side.defender")
	return sides
}

func (s *problemState) task() string {
	switch length := s.length(); {
	case s.hasNoMate():
		return words.Get("practice.task.none")
	case s.settings().HideLength && s.solution == nil:
	case length > 0:
		return words.Get("practice.task.length", length)
	case s.start != nil && s.start.Answer == mate.Yes:
		return words.Get("practice.task.long")
	}
	return words.Get("practice.task.open")
}

func (s *problemState) verdict() verdict {
	r := s.ruling()
	switch {
	case s.pending != board.NoMove:
		return verdictFor("practice.thinking", look.Muted)
	case s.showsAnswer():
		return verdict{words.Get("practice.answer"), lineText(s.problem.Start(), s.solution), look.Ink}
	case len(s.rulings) == 0 && !s.hasCheck():
		return verdictFor("practice.checkless", look.Ink)
	case len(s.rulings) == 0 && s.hasNoMate():
		return verdictFor("practice.hopeless", look.Ink)
	case len(s.rulings) == 0:
		return verdictFor("practice.begin", look.Ink)
	case s.holdsVerdicts():
		return verdictFor("practice.held", look.Ink)
	case r.Futile && !s.attempt.Solved():
		return verdictFor("practice.blocked", look.Ink)
	case r.Futile:
		return verdictFor("practice.futile", look.Accent, len(s.moves()))
	case r.Solved && s.length() > 0 && slices.ContainsFunc(s.rulings, func(r tsume.Ruling) bool { return r.Verdict == tsume.Longer }):
		return verdictFor("practice.solved_late", look.Accent, len(s.moves()), s.length())
	case r.Solved:
		return verdictFor("practice.solved", look.Accent, len(s.moves()))
	case r.Verdict == tsume.Fails && s.firstMistake() < len(s.rulings)-1:
		name := notation.Listing(s.problem.Start(), s.moves())[2*s.firstMistake()]
		return verdictFor("practice.lost_earlier", look.Alarm, 2*s.firstMistake()+1, words.Move(name))
	case r.Verdict == tsume.Fails && !s.hasCheck():
		return verdictFor("practice.no_checks", look.Alarm)
	}
	return verdictOn(r)
}

func verdictOn(r tsume.Ruling) verdict {
	switch {
	case r.Verdict == tsume.Best:
		return verdictFor("practice.best", look.Accent)
	case r.Verdict == tsume.Fails:
		return verdictFor("practice.fails", look.Alarm)
	case r.Extra > 0:
		return verdictFor("practice.longer_by", look.Ink, r.Extra)
	case r.Verdict == tsume.Longer:
		return verdictFor("practice.longer", look.Ink)
	case r.Mates:
		return verdictFor("practice.mates", look.Ink)
	case r.NoMateWithin > 0:
		return verdictFor("practice.unknown_within", look.Ink, r.NoMateWithin)
	}
	return verdictFor("practice.unknown", look.Ink)
}

// closingWords ends a solution as books do, unless the user reads only Western notation.
func closingWords(length int) string {
	if words.CurrentNotation().Script == words.WesternMoves {
		return words.Get("practice.task.length", length)
	}
	return "まで" + strconv.Itoa(length) + "手詰"
}

// rowOf names a move in the user's notation, with the Western name beside a Japanese one.
func rowOf(ply int, name notation.Name) movelist.Row {
	row := movelist.Row{Number: strconv.Itoa(ply), Name: words.Move(name)}
	if n := words.CurrentNotation(); n.Script == words.JapaneseMoves {
		row.Trailer = n.Aside(name)
	}
	return row
}

// rowsOf lists moves from the start of a problem, with the last one selected.
func rowsOf(problem *tsume.Problem, moves []board.Move) (rows []movelist.Row) {
	for i, name := range notation.Listing(problem.Start(), moves) {
		rows = append(rows, rowOf(i+1, name))
		rows[i].Selected = i == len(moves)-1
	}
	return rows
}

func lineText(start *board.Position, line []board.Move) string {
	var names []string
	for _, name := range notation.Listing(start, line) {
		names = append(names, words.Move(name))
	}
	return strings.Join(names, " ") + "\n" + closingWords(len(line))
}

func (s *problemState) rows() []movelist.Row {
	rows := rowsOf(s.problem, s.moves())
	for i := 0; i < len(s.rulings) && 2*i < len(rows) && !s.holdsVerdicts(); i++ {
		v := verdictOn(s.rulings[i])
		rows[2*i].Note, rows[2*i].NoteColor = v.headline, v.color
	}
	if s.attempt.Solved() {
		rows[len(rows)-1].Selected = false
		rows = append(rows, movelist.Row{Number: " ", Name: closingWords(len(rows)), Selected: true})
	}
	return rows
}

// verdictAt explains the judge's word on an earlier check, or its choice of a reply.
func (s *problemState) verdictAt(ply int) verdict {
	turn := (ply - 1) / 2
	if turn >= len(s.rulings) || s.holdsVerdicts() {
		return s.verdict()
	}
	switch r := s.rulings[turn]; {
	case ply%2 == 1:
		return verdictOn(r)
	case r.Futile:
		return verdictFor("practice.blocked", look.Ink)
	case r.Verdict == tsume.Fails:
		return verdictFor("practice.reply.escape", look.Ink)
	case r.Mates:
		return verdictFor("practice.reply.longest", look.Ink)
	}
	return verdictFor("practice.reply.stubborn", look.Ink)
}

// message returns the hint, or else the last move in words.
func (s *problemState) message() boardpane.Message {
	switch moves := s.moves(); {
	case s.hints != noHint:
		return s.hintMessage()
	case len(moves) == 0 && !s.hasCheck():
		return boardpane.Message{}
	case len(moves) == 0:
		return boardpane.Message{Text: words.Get("practice.start")}
	}
	return moveMessage(s.problem, s.moves(), sidesOf(s.problem))
}

// moveMessage tells the last of a problem's moves.
func moveMessage(problem *tsume.Problem, moves []board.Move, sides words.Sides) boardpane.Message {
	before, last := problem.Start(), len(moves)-1
	for _, m := range moves[:last] {
		before.Make(m)
	}
	name := notation.Listing(problem.Start(), moves)[last]
	return boardpane.Played(before, name, sides)
}

// record returns the attempt so far, with each verdict that has been told as a comment.
func (s *problemState) record() *record.Record {
	p := s.problem.Start()
	r := record.New(*p)
	n := r.Root()
	for i, m := range s.attempt.Moves() {
		n = n.Append(record.NewMove(p.Moved(m), m))
		if i%2 == 0 && !s.holdsVerdicts() {
			n.SetComment(verdictOn(s.rulings[i/2]).headline)
		}
		p.Make(m)
	}
	if s.attempt.Solved() {
		n.Append(record.NewEnding(record.Mated))
	}
	return r
}
