package kakinoki

import (
	"slices"

	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// choice is a point where a text can mean several things: a start, or the piece of a 合.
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

// readBest reads a text again with other choices until its moves are legal, or
// else returns the reading that went farthest.
func readBest(first reader) *reader {
	const mostBytes, fewestReadings = 2 << 20, 4
	var best *reader
	var plan []choice
	for range max(fewestReadings, mostBytes/(len(first.text)+1)) {
		r := new(first)
		r.notes, r.plan = slices.Clone(first.notes), plan
		r.read()
		if best == nil || r.stopped == nil || r.moves > best.moves {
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
	if r.stopped == nil || r.stopped.Fault != report.IllegalMove {
		return nil
	}
	for i, c := range slices.Backward(r.choices) {
		if c.taken+1 >= c.options {
			continue
		}
		ancestor := r.stoppedAt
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
