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

// readBest parses the text, backtracking over its choices until the moves are legal.
// If none are, it returns the attempt that read the most moves.
func readBest(first reader) *reader {
	const maxBytes, minReadings = 2 << 20, 4
	var best *reader
	var plan []choice
	for range max(minReadings, maxBytes/(len(first.text)+1)) {
		r := new(first)
		r.notes, r.plan = slices.Clone(first.notes), plan
		r.read()
		if best == nil || r.err == nil || r.moves > best.moves {
			best = r
		}
		plan = r.nextPlan()
		if plan == nil {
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
