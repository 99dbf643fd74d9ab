package review

import (
	"strings"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

// storedLine returns the line that an engine expects after a node, or else the
// mate that the solver stored there.
func storedLine(n *record.Node, engine string) string {
	a := n.Annotation()
	if analysis := a.AnalysisBy(engine); analysis != nil {
		return analysis.Fact(record.LineFact)
	}
	for _, analysis := range a.Analyses() {
		if line := analysis.Fact(record.LineFact); line != "" && analysis.Engine() == "" {
			return line
		}
	}
	return ""
}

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
