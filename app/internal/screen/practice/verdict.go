package practice

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/desk"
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
		return verdictFor("practice.lost_earlier", look.Alarm, 2*s.firstMistake()+1, bookName(name))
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

// bookName names a move in Japanese whatever the user's notation, since
// practice also teaches reading a book's answers.
func bookName(name notation.Name) string { return words.CurrentNotation().Japanese(name) }

// closingWords ends a solution as books do, in either language.
func closingWords(length int) string { return "まで" + strconv.Itoa(length) + "手詰" }

func lineText(start *board.Position, line []board.Move) string {
	var names []string
	for _, name := range notation.Listing(start, line) {
		names = append(names, bookName(name))
	}
	return strings.Join(names, " ") + "\n" + closingWords(len(line))
}

func (s *problemState) rows() []movelist.Row {
	var rows []movelist.Row
	for i, name := range notation.Listing(s.problem.Start(), s.moves()) {
		row := movelist.Row{Number: strconv.Itoa(i + 1), Name: bookName(name), Trailer: words.CurrentNotation().Aside(name)}
		if i%2 == 0 && i/2 < len(s.rulings) && !s.holdsVerdicts() {
			v := verdictOn(s.rulings[i/2])
			row.Note, row.NoteColor = v.headline, v.color
		}
		rows = append(rows, row)
	}
	if s.attempt.Solved() {
		rows = append(rows, movelist.Row{Number: " ", Name: closingWords(len(rows))})
	}
	if len(rows) > 0 {
		rows[len(rows)-1].Selected = true
	}
	return rows
}

// message returns the hint, or else the last move in words.
func (s *problemState) message() desk.Message {
	switch moves := s.moves(); {
	case s.hints != noHint:
		return s.hintMessage()
	case len(moves) == 0 && !s.hasCheck():
		return desk.Message{}
	case len(moves) == 0:
		return desk.Message{Text: words.Get("practice.start")}
	}
	return moveMessage(s.problem, s.moves(), sidesOf(s.problem))
}

// moveMessage tells the last of a problem's moves.
func moveMessage(problem *tsume.Problem, moves []board.Move, sides words.Sides) desk.Message {
	before, last := problem.Start(), len(moves)-1
	for _, m := range moves[:last] {
		before.Make(m)
	}
	name := notation.Listing(problem.Start(), moves)[last]
	return desk.Played(before, name, sides)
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
