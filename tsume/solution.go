package tsume

import (
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/board/notation"
)

// Wording is how a solution is written out.
type Wording struct {
	Move func(notation.Name) string
	// Mate ends a line of so many moves, and NoMate one that fails.
	Mate   func(length int) string
	NoMate string
	// Defences and Tries are the headings of the branches.
	Defences, Tries string
}

// Moves names a line from the start, from one of its plies on.
func (r *Report) Moves(line []board.Move, fromPly int, w Wording) []string {
	var names []string
	for _, name := range notation.Listing(&r.Start, line)[min(len(line), max(0, fromPly-1)):] {
		names = append(names, w.Move(name))
	}
	return names
}

// Solution writes the line as a magazine does: each branch's label stands before the
// move that it replaces, and the branches follow. It is "" unless the line is a mate.
func (r *Report) Solution(w Wording) string {
	if len(r.Line) == 0 || r.Has(NoMate, Unfinished) {
		return ""
	}
	main, lines, heading := r.Moves(r.Line, 1, w), []string{""}, ""
	for _, b := range slices.Backward(r.Branches) {
		main[b.Ply-1] = "(" + b.Label + ")" + main[b.Ply-1]
	}
	lines[0] = strings.Join(append(main, w.Mate(len(r.Line))), " ")
	for _, b := range r.Branches {
		title, ending := w.Tries, w.NoMate
		if b.IsDefence() {
			title, ending = w.Defences, w.Mate(len(b.Line))
		}
		if title != heading {
			lines, heading = append(lines, "", title), title
		}
		lines = append(lines, "("+b.Label+") "+strings.Join(append(r.Moves(b.Line, b.Ply, w), ending), " "))
	}
	return strings.Join(lines, "\n") + "\n"
}
