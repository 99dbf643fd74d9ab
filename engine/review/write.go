package review

import (
	"slices"
	"strconv"
	"strings"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

// Write puts the report into the record that was reviewed, in place of an earlier
// review's, and returns functions that undo and redo that. Prose, marks, shapes and
// other engines' analyses stay, and so does an earlier review's variation once the
// user has added to it. So do the mate findings of positions that the solver did not reach.
// Both functions are nil if nothing changed.
func (r *Report) Write() (undo, redo func()) {
	var e edit
	// Moves may have been deleted since the review began.
	count := min(1, len(r.positions))
	for count < len(r.positions) && slices.Contains(r.game.nodes[count].Siblings(), r.game.nodes[count]) {
		count++
	}
	before := snapshot(r.game.nodes[0])
	for i, n := range r.game.nodes[:count] {
		e.setComment(n, r.comment(i))
		var reviewed *record.Node
		if i+1 < count {
			reviewed = r.game.nodes[i+1]
		}
		e.removeSuggestions(n, reviewed, r.kindsReplaced(i))
	}
	for i, n := range r.game.nodes[:count] {
		for _, s := range r.positions[i].lines {
			e.suggest(n, r.game.positions[i], s)
		}
	}
	if slices.Equal(before, snapshot(r.game.nodes[0])) {
		e.Undo()
		return nil, nil
	}
	return e.Undo, e.Redo
}

// kindsReplaced returns the kinds of variation from position i that this review has looked for.
func (r *Report) kindsReplaced(i int) (kinds []Kind) {
	// A missed mate is found only with the next position.
	if i+1 < r.solved || r.solved == len(r.positions) {
		kinds = append(kinds, MateLine)
	}
	if r.scored {
		kinds = append(kinds, BetterLine)
	}
	return kinds
}

// nodeState is what a review can change about a node.
type nodeState struct {
	ply     int
	move    board.Move
	comment string
}

func snapshot(root *record.Node) (all []nodeState) {
	for n := range root.Tree() {
		all = append(all, nodeState{n.Ply(), n.Move(), n.Comment()})
	}
	return all
}

// lineText names a line from position i, whose first move may be 同.
func (r *Report) lineText(i int, moves []board.Move) string {
	var text strings.Builder
	p, previous := r.game.positions[i], r.game.nodes[i].Move()
	for _, m := range moves {
		text.WriteString(notation.Describe(&p, m, previous).Japanese())
		p.Make(m)
		previous = m
	}
	return text.String()
}

// comment returns node i's comment with this review's facts after other engines' analyses.
func (r *Report) comment(i int) string {
	n, reviewed := r.game.nodes[i], r.positions[i]
	a := n.Annotation()
	old := a
	a.Facts = nil
	for _, analysis := range old.Analyses() {
		replaced := reviewed.engineLine.Scored && analysis.Engine() == r.engine
		a.Facts = append(a.Facts, slices.DeleteFunc(analysis, func(fact record.Fact) bool {
			f, isFinding := findingOf(fact)
			return (replaced || isFinding && slices.Contains(mateKinds, f.Kind)) && !f.Kind.IsLine()
		})...)
	}
	if line := reviewed.engineLine; line.Scored {
		a.Facts = append(a.Facts, line.Score.Fact())
		for _, fact := range []record.Fact{
			{Key: record.LineFact, Value: r.lineText(i, line.Moves)}, {Key: record.DepthFact, Value: strconv.Itoa(line.Depth)},
			{Key: record.NodesFact, Value: strconv.FormatUint(reviewed.nodes, 10)}, {Key: record.EngineFact, Value: r.engine},
		} {
			if fact.Value != "" && fact.Value != "0" {
				a.Facts = append(a.Facts, fact)
			}
		}
	} else if extendsLine(n, reviewed.mate) && a.Fact(record.LineFact) == "" {
		a.Facts = append(a.Facts, record.Fact{Key: record.LineFact, Value: r.lineText(i, reviewed.mate)})
	}
	var earlierMates []Finding
	if i >= r.solved {
		earlierMates = slices.DeleteFunc(FindingsAt(n), func(f Finding) bool { return f.Kind.IsLine() || !slices.Contains(mateKinds, f.Kind) })
	}
	for _, f := range slices.Concat(earlierMates, reviewed.findings) {
		a.Facts = append(a.Facts, f.fact())
	}
	if slices.Equal(a.Facts, old.Facts) {
		return n.Comment()
	}
	return a.Comment()
}

// edit makes changes to a record, and keeps their inverses.
type edit struct{ record.Changes }

func (e *edit) setComment(n *record.Node, text string) {
	if old := n.Comment(); text != old {
		e.Do(func() { n.SetComment(text) }, func() { n.SetComment(old) })
	}
}
