package review

import (
	"strings"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// rename puts a stored line from a position into the user's notation. What is
// not a line from there is shown as it was stored.
func rename(stored string, p board.Position, previous board.Move) string {
	const mostMoves = 16
	var names []string
	for rest := strings.TrimSpace(stored); rest != "" && len(names) < mostMoves; {
		_, after, ok := notation.Cut(rest)
		m, err := notation.Read(&p, strings.TrimSuffix(rest, after), previous)
		if !ok || err != nil {
			return stored
		}
		names = append(names, words.Move(notation.Describe(&p, m, previous)))
		p.Make(m)
		rest, previous = strings.TrimSpace(after), m
	}
	return strings.Join(names, " ")
}
