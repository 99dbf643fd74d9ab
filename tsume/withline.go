package tsume

import (
	"strings"

	"tsugiban/board"
)

// NewProblemWithLine is NewProblem with a given answer: legal moves in USI,
// apart by spaces. The answer may be empty, and need not mate.
func NewProblemWithLine(p *board.Position, line string) (*Problem, error) {
	problem, err := NewProblem(p)
	if err != nil {
		return nil, err
	}
	at := *p
	for i, word := range strings.Fields(line) {
		m, err := board.ParseMove(word)
		if err == nil {
			err = at.Play(m)
		}
		if err != nil {
			return nil, &board.ReplayError{Number: i + 1, Text: word, Err: err}
		}
		problem.line = append(problem.line, m)
	}
	return problem, nil
}
