package coach

import (
	"strings"
	"sync"

	"tsugiban/assets/translations"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/board/opening"
)

// Kind is the sort of a reason. The values are stable.
type Kind string

// The reasons for a mistake, the weightiest first. A good move has the kind that missing it would have.
const (
	AllowsMate         Kind = "allows_mate"
	MissesMate         Kind = "misses_mate"
	AllowsBrinkmate    Kind = "allows_brinkmate"
	MissesBrinkmate    Kind = "misses_brinkmate"
	AllowsThreat       Kind = "allows_threat"
	MissesThreat       Kind = "misses_threat"
	IgnoresThreat      Kind = "ignores_threat"
	AllowsCapture      Kind = "allows_capture"
	MissesCapture      Kind = "misses_capture"
	AllowsBreakthrough Kind = "allows_breakthrough"
	MissesBreakthrough Kind = "misses_breakthrough"
	AllowsAttack       Kind = "allows_attack"
	MissesAttack       Kind = "misses_attack"
	AllowsEscape       Kind = "allows_escape"
	TooSlow            Kind = "too_slow"
	BadExchange        Kind = "bad_exchange"
	// AllowsTempo and MissesTempo are for a move that attacks a piece, or threatens to break in, and so keeps the lead.
	AllowsTempo Kind = "allows_tempo"
	MissesTempo Kind = "misses_tempo"
)

// IsAboutReply reports whether a reason's line begins with the opponent's reply, and not with the better move.
func (k Kind) IsAboutReply() bool { return strings.HasPrefix(string(k), "allows_") }

// Reason says why a move is bad, or what a good one does. Its Kind is "" if no claim passed its test.
type Reason struct {
	Kind Kind
	// Text is one or two sentences.
	Text Phrase
	// Refutation says what the reply does, if anything, without giving the better move away.
	Refutation Phrase
	// Reply begins after the move, and Better in its place.
	Reply, Better []board.Move
	// Technique is that of the key move, or "".
	Technique Technique
	// Squares are those that the text speaks of.
	Squares []board.Square
}

// Line returns the line that shows the reason.
func (r Reason) Line() []board.Move {
	if r.Kind.IsAboutReply() {
		return r.Reply
	}
	return r.Better
}

// Phrase is a text by its key among the translations, with the values that fill it in. They may
// be numbers, squares, sides, openings, phrases, kinds of piece, and one or several names of moves.
type Phrase struct {
	Key  string
	Args []any
}

// NewPhrase returns the phrase of a key.
func NewPhrase(key string, args ...any) Phrase { return Phrase{key, args} }

// Sentences joins two sentences, either of which may be empty.
func Sentences(first, second Phrase) Phrase {
	switch {
	case first.Key == "":
		return second
	case second.Key == "":
		return first
	}
	return NewPhrase("coach.sentences", first, second)
}

// Wording puts phrases into a language.
type Wording struct {
	Text   func(key string, args ...any) string
	Move   func(notation.Name) string
	Square func(board.Square) string
	Piece  func(board.Kind) string
	// Side and Opening are needed only for a game's story.
	Side    func(board.Color) string
	Opening func(opening.Name) string
}

// English is the wording of the command line.
var English = sync.OnceValue(func() Wording {
	return Wording{translations.Load("en").Get, notation.Name.Japanese, notation.SquareName, board.Kind.String, board.Color.String, opening.Name.English}
})

// Say returns a phrase as text.
func (w Wording) Say(p Phrase) string {
	args := make([]any, len(p.Args))
	for i, arg := range p.Args {
		switch arg := arg.(type) {
		case Phrase:
			args[i] = w.Say(arg)
		case notation.Name:
			args[i] = w.Move(arg)
		case board.Square:
			args[i] = w.Square(arg)
		case board.Kind:
			args[i] = w.Piece(arg)
		case board.Color:
			args[i] = w.Side(arg)
		case opening.Name:
			args[i] = w.Opening(arg)
		case []notation.Name:
			text := w.Move(arg[0])
			for _, name := range arg[1:] {
				text = w.Text("coach.list.moves", text, w.Move(name))
			}
			args[i] = text
		default:
			args[i] = arg
		}
	}
	return w.Text(p.Key, args...)
}
