package findings

import (
	"strings"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
)

// Say puts one of the coach's phrases into the user's language and notation.
func Say(p coach.Phrase) string { return SayOf(words.SidesOf(false), p) }

// SayOf is Say for a phrase that names the sides.
func SayOf(sides words.Sides, p coach.Phrase) string {
	name := opening.Name.Japanese
	if words.Current() == words.English {
		name = opening.Name.English
	}
	side := func(c board.Color) string {
		short, _, _ := strings.Cut(sides[c], " (")
		return short
	}
	return coach.Wording{Text: words.Get, Move: words.Move, Square: words.Square, Piece: words.Kind, Side: side, Opening: name}.Say(p)
}

// KindLabel says in a few words what a mistake of a kind did, such as "Ignores a threat". It is "" for no kind.
func KindLabel(k coach.Kind) string {
	if k == "" {
		return ""
	}
	return words.Get("review.kind." + string(k))
}

// Technique names a technique with its line of explanation. It is "" for none.
func Technique(t coach.Technique) string {
	if t == "" {
		return ""
	}
	return words.Get("review.technique", Say(t.Name()), Say(t.Meaning()))
}

// Explain says a reason, and then its technique.
func Explain(r coach.Reason) string { return words.Sentences(Say(r.Text), Technique(r.Technique)) }

// Story tells a game in its three sentences. The reason for the turning point follows the second.
func Story(sides words.Sides, s review.Story, turn coach.Reason) string {
	return words.Sentences(SayOf(sides, s.Opening), SayOf(sides, s.Turn), Say(turn.Text), SayOf(sides, s.Ending))
}
