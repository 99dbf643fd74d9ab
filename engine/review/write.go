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

// listing names a line from position i, whose first move may be 同.
func (r *Report) listing(i int, moves []board.Move) string {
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
			{Key: record.LineFact, Value: r.listing(i, line.Moves)}, {Key: record.DepthFact, Value: strconv.Itoa(line.Depth)},
			{Key: record.NodesFact, Value: strconv.FormatUint(reviewed.nodes, 10)}, {Key: record.EngineFact, Value: r.engine},
		} {
			if fact.Value != "" && fact.Value != "0" {
				a.Facts = append(a.Facts, fact)
			}
		}
	} else if extendsLine(n, reviewed.mate) && a.Fact(record.LineFact) == "" {
		a.Facts = append(a.Facts, record.Fact{Key: record.LineFact, Value: r.listing(i, reviewed.mate)})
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

// removeSuggestions removes the unedited suggestions of the given kinds below top,
// except below its reviewed child. It keeps those beside a move with a finding, which
// they may explain.
func (e *edit) removeSuggestions(top, reviewed *record.Node, kinds []Kind) {
	for pending := []*record.Node{top}; len(pending) > 0; {
		others := slices.DeleteFunc(slices.Clone(pending[0].Children()), func(n *record.Node) bool { return n == reviewed })
		pending = pending[1:]
		if slices.ContainsFunc(others, hasMoveFinding) {
			continue
		}
		for _, n := range others {
			// The first child continues its line, so the user has put it there.
			if index := n.Index(); index > 0 && isUneditedSuggestion(n, kinds) {
				e.Do(n.Remove, func() { n.Parent().Insert(index, n) })
			} else {
				pending = append(pending, n)
			}
		}
	}
}

func hasMoveFinding(n *record.Node) bool {
	return slices.ContainsFunc(FindingsAt(n), func(f Finding) bool { return !f.Kind.IsLine() })
}

func isUneditedSuggestion(first *record.Node, kinds []Kind) bool {
	found := FindingsAt(first)
	if len(found) != 1 || !slices.Contains(kinds, found[0].Kind) {
		return false
	}
	count := 0
	for n := range first.Tree() {
		count++
		if len(n.Children()) > 1 || len(n.Bookmarks()) > 0 || n != first && n.Comment() != "" {
			return false
		}
	}
	return count == found[0].Number && first.Comment() == record.Annotation{Facts: []record.Fact{found[0].fact()}}.Comment()
}

// suggest adds a line as a variation from the point where it leaves the record's
// moves. It never extends an existing line, which would change the game.
func (e *edit) suggest(n *record.Node, p board.Position, s suggestion) {
	n, known := follow(n, s.moves)
	for _, m := range s.moves[:known] {
		p.Make(m)
	}
	rest := s.moves[known:]
	if n.Next() == nil {
		return
	}
	first := n.AppendLine(p, rest)
	if first == nil {
		return
	}
	first.SetComment(record.Annotation{Facts: []record.Fact{Finding{Kind: s.kind, Number: len(rest)}.fact()}}.Comment())
	e.Add(func() { n.Append(first) }, first.Remove)
}

// follow returns the node where some moves leave the record, and how many of them lead there.
func follow(n *record.Node, moves []board.Move) (last *record.Node, known int) {
	for ; known < len(moves); known++ {
		i := slices.IndexFunc(n.Children(), func(child *record.Node) bool { return child.Move() == moves[known] })
		if i < 0 {
			break
		}
		n = n.Children()[i]
	}
	return n, known
}

// extendsLine reports whether the moves go on past the end of an existing line.
func extendsLine(n *record.Node, moves []board.Move) bool {
	last, known := follow(n, moves)
	return known < len(moves) && last.Next() == nil
}
