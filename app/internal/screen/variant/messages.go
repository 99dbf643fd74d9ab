package variant

import (
	"fmt"
	"slices"
	"strings"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/board/surface"
)

// boardName returns what a board is called.
func boardName(s *surface.Surface) string { return words.Get("variant.board." + s.String()) }

// nonBreaking keeps a label on one line of a paragraph.
func nonBreaking(label string) string { return strings.ReplaceAll(label, " ", "\u00a0") }

// plyLabel names a ply of a game with its side's mark; the one after the last move is the resignation.
func plyLabel(g surface.Game, ply int) string {
	before := g.After(ply - 1)
	mark := words.CurrentNotation().Mark(before.Turn())
	if ply > g.Len() {
		return mark + words.Get("variant.resigns")
	}
	return mark + before.Label(g.Move(ply))
}

// historyText returns the game as text: the board, a line for each move, and the ending.
func (s *Screen) historyText() string {
	g := s.doc.Game()
	var text strings.Builder
	fmt.Fprintln(&text, boardName(s.Surface()))
	for ply := 1; ply <= g.Len(); ply++ {
		fmt.Fprintln(&text, ply, plyLabel(g, ply))
	}
	if g.Result().Over() {
		fmt.Fprintln(&text, words.SidesOf(false).Result(g.Result()))
	}
	return text.String()
}

// status tells the last move, and then of check or the ending.
func (s *Screen) status() boardpane.Message {
	g, sides := s.shown(), words.SidesOf(false)
	state := words.Get("variant.to_move", sides[g.Position().Turn()])
	switch {
	case g.Result().Over():
		state = sides.Result(g.Result())
	case g.Position().InCheck():
		state = words.Get("variant.check", sides[g.Position().Turn()])
	case g.Len() > 0:
		state = ""
	}
	if g.Len() == 0 || g.Result().How() == board.Resignation {
		return boardpane.Message{Text: state}
	}
	before, m := g.After(g.Len()-1), g.Move(g.Len())
	told := tellMove(before, m)
	if state != "" {
		return boardpane.Message{Lead: plyLabel(g, g.Len()), Text: state, Detail: told}
	}
	return boardpane.Message{Lead: plyLabel(g, g.Len()), Text: told}
}

func tellMove(before *surface.Position, m surface.Move) string {
	name, turned := notation.Name{Side: before.Turn(), Kind: before.Moved(m)}, ""
	switch {
	case m.IsDrop():
		name.Action = notation.Drop
	case m.Promote:
		name.Action = notation.Promote
	case strings.Contains(before.Label(m), "="):
		name.Action = notation.Decline
	}
	if !m.IsDrop() && m.Facing != before.At(m.From).Facing {
		turned = words.Get("variant.turned." + m.Facing.String())
	}
	return words.Sentences(words.SidesOf(false).MoveTo(before.Surface().Name(m.To), name, before.At(m.To).Kind()), turned)
}

// tellRoutes names the moves that are pointed at, and the squares of a single route.
func (s *Screen) tellRoutes(moves []surface.Move) {
	if len(moves) == 0 {
		s.Say(s.status())
		return
	}
	p := &s.scene.Position
	var labels, squares []string
	for _, m := range moves {
		labels = append(labels, p.Label(m))
	}
	message := boardpane.Message{Text: strings.Join(labels, words.Get("note.separator"))}
	if !slices.ContainsFunc(moves, func(m surface.Move) bool { return m.IsDrop() || m.Facing != moves[0].Facing }) {
		for _, stop := range p.Route(moves[0]) {
			squares = append(squares, p.Surface().Name(stop.Square))
		}
		// The board would move under the pointer if the status line had to grow.
		if !words.CurrentNotation().Unexplained {
			message.Detail = words.Get("variant.route", strings.Join(squares, " → "))
		}
	}
	s.Say(message)
}

// explainRefusal gives a text that is no move an example from the position.
func (s *Screen) explainRefusal(refusal *surface.RefusedError) string {
	p := &s.scene.Position
	if legal := p.Legal(); refusal.Reason == board.BadMove && len(legal) > 0 {
		return words.Sentences(words.Error(refusal), words.Get("variant.example", p.Label(legal[0])))
	}
	if refusal.Reason == board.NotYourTurn && s.lesson != nil && !s.lesson.AwaitsReply() {
		return words.Get("variant.lesson_over")
	}
	if refusal.Reason == board.InCheck {
		return words.KingInCheck(refusal.Kind, p.InCheck())
	}
	return words.Error(refusal)
}
