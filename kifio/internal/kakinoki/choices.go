package kakinoki

import (
	"slices"

	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// choice is an ambiguity in the text: which start is meant, or which piece a 合 drops.
type choice struct {
	taken, options int
	// node is the move that was chosen, or nil for the start.
	node *record.Node
	// guess is the note to give if another option fits as well. It has no topic if the choice is no guess.
	guess guess
}

type guess struct {
	topic report.Topic
	line  int
	text  string
}

// choose returns which of so many options to take on this reading.
func (r *reader) choose(options int) int {
	next := choice{options: options}
	if i := len(r.choices); i < len(r.plan) {
		next.taken = r.plan[i].taken
	}
	r.choices = append(r.choices, next)
	return next.taken
}

// readBest parses the text, backtracking over its choices until the moves are legal, and notes
// each guess to which that left an alternative. If none are legal, it returns the attempt that read the most moves.
func readBest(first reader) *reader {
	const maxBytes, minReadings = 2 << 20, 4
	s := search{first: first, readingsLeft: max(minReadings, maxBytes/(len(first.text)+1))}
	best := s.from(nil)
	for i, c := range best.choices {
		if best.err != nil || c.guess.topic == "" || c.taken+1 == c.options {
			continue
		}
		if s.mayFit(best.choices[:i], c.taken+1) {
			best.notes.Add(c.guess.topic, c.guess.line, c.guess.text)
		}
	}
	return best
}

// search reads one text a limited number of times.
type search struct {
	first        reader
	readingsLeft int
}

// mayFit reports whether an option or a later one may give legal moves after some earlier choices.
// It is true as well if the search ends too soon to tell.
func (s *search) mayFit(earlier []choice, option int) bool {
	if s.readingsLeft == 0 {
		return true
	}
	return s.from(append(slices.Clip(earlier), choice{taken: option})).err == nil || s.readingsLeft == 0
}

// from returns the best reading that takes the choices of a plan, or a later option for the last of them.
func (s *search) from(plan []choice) (best *reader) {
	for fixed := len(plan); s.readingsLeft > 0; {
		s.readingsLeft--
		r := new(s.first)
		r.notes, r.plan = slices.Clone(s.first.notes), plan
		r.read()
		if best == nil || r.err == nil || r.moves > best.moves {
			best = r
		}
		if plan = r.nextPlan(); len(plan) < max(1, fixed) {
			break
		}
	}
	return best
}

// nextPlan changes the last choice that led to an illegal move and has an
// option left. It returns nil if there is none.
func (r *reader) nextPlan() []choice {
	if r.err == nil || r.err.Fault != report.IllegalMove {
		return nil
	}
	for i, c := range slices.Backward(r.choices) {
		if c.taken+1 >= c.options {
			continue
		}
		ancestor := r.errNode
		for c.node != nil && ancestor.Ply() > c.node.Ply() {
			ancestor = ancestor.Parent()
		}
		if c.node == nil || ancestor == c.node {
			r.choices[i].taken++
			return r.choices[:i+1]
		}
	}
	return nil
}
