package boardpane

import (
	"errors"
	"slices"
	"strings"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// Message is what the line under the board says.
type Message struct {
	// Lead and Aside come before the text: a move in both notations.
	Lead, Aside, Text string
	// Detail goes under the rest: how to read the move's name.
	Detail string
	// Alarm marks a refusal.
	Alarm bool
	// Urgent marks what is shown even where a strip has the line's place, as any refusal is.
	Urgent bool
	// Squares are lit on the board.
	Squares []board.Square
}

func (m Message) equal(other Message) bool {
	return m.Lead == other.Lead && m.Aside == other.Aside && m.Text == other.Text && m.Detail == other.Detail &&
		m.Alarm == other.Alarm && m.Urgent == other.Urgent && slices.Equal(m.Squares, other.Squares)
}

// Named returns a message about a move, which leads with the user's notation.
func Named(name notation.Name, text string) Message {
	n := words.CurrentNotation()
	if words.AvoidsKanji() && n.Unexplained {
		return Message{Lead: n.Move(name), Text: text}
	}
	if n.Script == words.WesternMoves {
		return Message{Lead: n.Move(name), Aside: n.Japanese(name), Text: text}
	}
	return Message{Lead: n.Japanese(name), Aside: n.Aside(name), Text: text}
}

// Played tells a legal move from the position before, and explains its name
// unless the user has turned that off.
func Played(before *board.Position, name notation.Name, sides words.Sides) Message {
	message := Named(name, sides.Move(name, before.At(name.To).Kind()))
	if !words.CurrentNotation().Unexplained {
		message.Detail, message.Squares = words.ExplainMove(before, name, sides[name.Side])
	}
	return message
}

// refused says why a move after previous cannot be played, with the moves that
// an ambiguous name could mean.
func refused(err error, p *board.Position, previous board.Move) Message {
	message := Message{Text: words.Error(err), Alarm: true}
	if refusal, ok := errors.AsType[*board.RefusedError](err); ok {
		var names []string
		for _, m := range refusal.Candidates {
			name, n := notation.Describe(p, m, previous), words.CurrentNotation()
			names = append(names, words.Get("pane.candidate", n.Japanese(name), n.Western(name), words.Square(m.From())))
		}
		message.Detail, message.Squares = strings.Join(names, words.Get("note.separator")), refusal.Squares
	}
	return message
}
