package tsume

import (
	"strings"

	"tsugiban/assets/problems"
	"tsugiban/board"
)

// Starter returns the built-in problems of one to five moves, from the easiest.
func Starter() []*Problem {
	var list []*Problem
	for line := range strings.Lines(problems.Starter) {
		p, err := board.ParseSFEN(line)
		if err != nil {
			panic(err)
		}
		list = append(list, &Problem{start: p})
	}
	return list
}
