package practice

import (
	"strconv"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/desk"
	"tsugiban/app/internal/look"
	"tsugiban/app/internal/movelist"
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

func said(key string, color fyne.ThemeColorName, args ...any) verdict {
	return verdict{words.Get(key), words.Get(key+".detail", args...), color}
}

func (s *session) sides() words.Sides {
	var sides words.Sides
	attacker := s.problem.Start().Turn()
	sides[attacker], sides[attacker.Other()] = words.Get("side.attacker"), words.Get("side.defender")
	return sides
}

func (s *session) task() string {
	switch {
	case s.start == nil, s.start.Answer == mate.Unknown:
		return words.Get("practice.task.open")
	case s.start.Answer == mate.No:
		return words.Get("practice.task.none")
	case !s.start.Exact:
		return words.Get("practice.task.long")
	}
	return words.Get("practice.task.length", len(s.start.Line))
}

func (s *session) verdict() verdict {
	r := s.ruling()
	switch {
	case s.pending != board.NoMove:
		return said("practice.thinking", look.Muted)
	case len(s.rulings) == 0 && !s.hasCheck():
		return said("practice.checkless", look.Ink)
	case len(s.rulings) == 0 && s.start != nil && s.start.Answer == mate.No:
		return said("practice.hopeless", look.Ink)
	case len(s.rulings) == 0:
		return said("practice.begin", look.Ink)
	case r.Futile && !s.attempt.Solved():
		return said("practice.blocked", look.Ink)
	case r.Futile:
		return said("practice.futile", look.Accent, len(s.moves()))
	case r.Solved:
		return said("practice.solved", look.Accent, len(s.moves()))
	case r.Verdict == tsume.Fails && !s.hasCheck():
		return said("practice.no_checks", look.Alarm)
	}
	return verdictOn(r)
}

func verdictOn(r tsume.Ruling) verdict {
	switch {
	case r.Verdict == tsume.Best:
		return said("practice.best", look.Accent)
	case r.Verdict == tsume.Fails:
		return said("practice.fails", look.Alarm)
	case r.Extra > 0:
		return said("practice.longer_by", look.Ink, r.Extra)
	case r.Verdict == tsume.Longer:
		return said("practice.longer", look.Ink)
	case r.Mates:
		return said("practice.mates", look.Ink)
	case r.NoMateWithin > 0:
		return said("practice.unknown_within", look.Ink, r.NoMateWithin)
	}
	return said("practice.unknown", look.Ink)
}

func (s *session) rows() []movelist.Row {
	var rows []movelist.Row
	for i, name := range notation.Listing(s.problem.Start(), s.moves()) {
		row := movelist.Row{Number: strconv.Itoa(i + 1), Name: name.Japanese(), Trailer: name.Western()}
		if i%2 == 0 && i/2 < len(s.rulings) {
			v := verdictOn(s.rulings[i/2])
			row.Note, row.NoteColor = v.headline, v.color
		}
		rows = append(rows, row)
	}
	if s.attempt.Solved() {
		rows = append(rows, movelist.Row{Number: " ", Name: "まで" + strconv.Itoa(len(rows)) + "手詰"})
	}
	if len(rows) > 0 {
		rows[len(rows)-1].Selected = true
	}
	return rows
}

// message returns the hint, or else the last move in words.
func (s *session) message() desk.Message {
	moves, sides := s.moves(), s.sides()
	switch {
	case s.hints > 0:
		return s.hintMessage()
	case len(moves) == 0 && !s.hasCheck():
		return desk.Message{}
	case len(moves) == 0:
		return desk.Message{Text: words.Get("practice.start")}
	}
	before, last := s.problem.Start(), len(moves)-1
	for _, m := range moves[:last] {
		before.Make(m)
	}
	name := notation.Listing(s.problem.Start(), moves)[last]
	return desk.Message{Lead: name.Japanese(), Aside: name.Western(), Text: sides.Move(name, before.At(name.To).Kind())}
}

func (s *session) hintMessage() desk.Message {
	switch {
	case s.hint == nil:
		return desk.Message{Text: words.Get("practice.hint.searching")}
	case s.hint.Answer == mate.No:
		return desk.Message{Text: words.Get("practice.hint.none")}
	case s.hint.Answer == mate.Unknown:
		return desk.Message{Text: words.Get("practice.hint.unknown")}
	}
	name := notation.Describe(s.position(), s.hint.Line[0], s.lastMove())
	switch {
	case s.hints > 1:
		return desk.Message{
			Lead: name.Japanese(), Aside: name.Western(), Text: words.Get("practice.hint.move"),
			Squares: []board.Square{name.From, name.To},
		}
	case name.Action == notation.Drop:
		return desk.Message{Text: words.Get("practice.hint.drop", words.Kind(name.Kind))}
	}
	return desk.Message{Text: words.Get("practice.hint.piece", words.Kind(name.Kind), words.Square(name.From)), Squares: []board.Square{name.From}}
}

// record returns the attempt so far, with each verdict as a comment.
func (s *session) record() *record.Record {
	p := s.problem.Start()
	r := record.New(*p)
	n := r.Root()
	for i, m := range s.attempt.Moves() {
		if n = n.Append(record.NewMove(p.Moved(m), m)); i%2 == 0 {
			n.SetComment(verdictOn(s.rulings[i/2]).headline)
		}
		p.Make(m)
	}
	if s.attempt.Solved() {
		n.Append(record.NewEnding(record.Mated))
	}
	return r
}
