package surface

import (
	"strings"

	"tsugiban/board"
)

// Lesson is a small position in which the learner makes a move or two.
type Lesson struct {
	// ID is stable, and names the lesson's texts.
	ID string
	// Game is the lesson played through. The learner makes Black's moves.
	Game Game
}

// Forbidden returns the move that the learner is to see refused first, if the
// lesson has one: its drop of a pawn, made on a file that already holds one.
func (l Lesson) Forbidden() (m Move, ok bool) {
	p, m := l.Game.After(0), l.Game.Move(1)
	for first, file := m.To-m.To%Files, Square(0); file < Files && m.IsDrop(); file++ {
		m.To = first + file
		if reason, _ := p.brokenResultRule(m, new(Position)); reason == board.TwoPawns {
			return m, true
		}
	}
	return Move{}, false
}

// Lessons returns the lessons in order.
func Lessons() (lessons []Lesson) {
	for _, l := range []struct {
		id                   string
		surface              *Surface
		pieces, hands, moves string
	}{
		{"first_move", Mobius, "K e1,P e3,k e11,p e9", "", "e3e4"},
		{"capture_and_drop", Mobius, "K d1,R e2,k g11,p e5", "", "e2e5 g11h10 P*c4"},
		{"seam", Mobius, "K e1,G i4,k e11", "", "i4a8 e11f11 a8b7"},
		{"promotion", Mobius, "K e1,P e9,k h11", "", "e9e10+ h11h10 e10d10"},
		{"two_pawns", Mobius, "K e1,P c3,k e11", "P", "P*d4"},
		{"block", Mobius, "K e1,G d2,k c11,r e8", "", "d2e2"},
		{"over_the_top", Klein, "K c4,R e18,k g15,p e10", "", "e18e1"},
		{"four_moves", Klein, "K e4,R a5,k e15", "", "a5a14=v"},
		{"other_sheet", Genus2, "K I:e1,P I:a4,k II:e9", "", "I:a4II:a4"},
		{"bend", Genus2, "K I:e1,G I:d4,k II:e9", "", "I:d4I:e5"},
		{"knight", Genus2, "K I:e1,N I:a3,k II:e9", "", "I:a3I:i5"},
	} {
		start := startJSON{Turn: "b", Hands: l.hands}
		for piece := range strings.SplitSeq(l.pieces, ",") {
			start.Pieces = append(start.Pieces, piece+" "+facingOf(pieceNamed(piece[:1]).Color()).String())
		}
		p, err := start.position(l.surface)
		g := NewGame(p, 0)
		for text := range strings.FieldsSeq(l.moves) {
			if err == nil {
				g, err = g.PlayText(text)
			}
		}
		if err != nil {
			panic(l.id + ": " + err.Error())
		}
		lessons = append(lessons, Lesson{l.id, g})
	}
	return lessons
}
