package engine

import (
	"slices"
	"strconv"
	"strings"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

// Write puts the report into the record that was reviewed, in place of an earlier
// review's, and returns functions that undo and redo that. Prose, marks and shapes
// stay, and so does an earlier review's variation once the user has added to it.
// Both functions are nil if nothing changed.
func (r *Report) Write() (undo, redo func()) {
	var e edit
	kinds := mateKinds
	if r.scored {
		kinds = slices.Concat(mateKinds, scoreKinds)
	}
	// Moves may have been deleted since the review began.
	count := min(1, len(r.notes))
	for count < len(r.notes) && slices.Contains(r.game.nodes[count].Siblings(), r.game.nodes[count]) {
		count++
	}
	for i, n := range r.game.nodes[:count] {
		e.setComment(n, r.comment(i, kinds))
		for _, child := range slices.Clone(n.Children()) {
			if i+1 >= len(r.game.nodes) || child != r.game.nodes[i+1] {
				e.removeSuggestions(child, kinds)
			}
		}
	}
	for i, n := range r.game.nodes[:count] {
		for _, s := range r.notes[i].lines {
			e.suggest(n, r.game.positions[i], s)
		}
	}
	if len(e.undos) == 0 {
		return nil, nil
	}
	slices.Reverse(e.undos)
	return inTurn(e.undos), inTurn(e.redos)
}

func (r *Report) comment(i int, replaced []Kind) string {
	n, note := r.game.nodes[i], r.notes[i]
	a := n.Annotation()
	old := slices.Clone(a.Facts)
	a.Facts = slices.DeleteFunc(a.Facts, func(fact record.Fact) bool {
		f, isFinding := findingOf(fact)
		return isFinding && slices.Contains(replaced, f.Kind) && f.Kind != MateLine && f.Kind != BetterLine ||
			fact.Key != record.FindingFact && note.thinking.Scored
	})
	if line := note.thinking; line.Scored {
		var moves strings.Builder
		for _, name := range notation.Listing(&r.game.positions[i], line.Moves) {
			moves.WriteString(name.Japanese())
		}
		for _, fact := range []record.Fact{
			{Key: record.LineFact, Value: moves.String()}, {Key: record.DepthFact, Value: strconv.Itoa(line.Depth)},
			{Key: record.NodesFact, Value: strconv.FormatUint(note.nodes, 10)}, {Key: record.EngineFact, Value: r.engine},
		} {
			if fact.Value != "" && fact.Value != "0" {
				a.Facts = append(a.Facts, fact)
			}
		}
		a.Facts = slices.Insert(a.Facts, 0, line.Score.Fact())
	}
	for _, f := range note.findings {
		a.Facts = append(a.Facts, f.fact())
	}
	if slices.Equal(a.Facts, old) {
		return n.Comment()
	}
	return a.Comment()
}

// edit makes changes to a record, and keeps their inverses.
type edit struct{ undos, redos []func() }

func inTurn(steps []func()) func() {
	return func() {
		for _, step := range steps {
			step()
		}
	}
}

func (e *edit) do(redo, undo func()) {
	redo()
	e.undos, e.redos = append(e.undos, undo), append(e.redos, redo)
}

func (e *edit) setComment(n *record.Node, text string) {
	if old := n.Comment(); text != old {
		e.do(func() { n.SetComment(text) }, func() { n.SetComment(old) })
	}
}

// removeSuggestions removes the untouched lines of some kinds from a variation.
func (e *edit) removeSuggestions(variation *record.Node, kinds []Kind) {
	for _, n := range slices.Backward(slices.Collect(variation.Tree())) {
		// The first child continues its line, so the user has put it there.
		if index := n.Index(); index > 0 && untouched(n, kinds) {
			e.do(n.Remove, func() { n.Parent().Insert(index, n) })
		}
	}
}

func untouched(first *record.Node, kinds []Kind) bool {
	found := FindingsIn(first.Annotation())
	if len(found) != 1 || !slices.Contains(kinds, found[0].Kind) || found[0].Kind != MateLine && found[0].Kind != BetterLine {
		return false
	}
	count := 0
	for n := range first.Tree() {
		if count++; len(n.Children()) > 1 || len(n.Bookmarks()) > 0 || n != first && n.Comment() != "" {
			return false
		}
	}
	return count == found[0].Number && first.Comment() == record.Annotation{Facts: []record.Fact{found[0].fact()}}.Comment()
}

// suggest adds a line where it leaves the moves that the record has. It never
// lengthens one of those lines, which would change the game.
func (e *edit) suggest(n *record.Node, p board.Position, s suggestion) {
	for len(s.moves) > 0 {
		i := slices.IndexFunc(n.Children(), func(child *record.Node) bool { return child.Move() == s.moves[0] })
		if i < 0 {
			break
		}
		p.Make(s.moves[0])
		n, s.moves = n.Children()[i], s.moves[1:]
	}
	if len(s.moves) == 0 || n.Next() == nil {
		return
	}
	first := record.NewMove(p.Moved(s.moves[0]), s.moves[0])
	first.SetComment(record.Annotation{Facts: []record.Fact{Finding{s.kind, len(s.moves)}.fact()}}.Comment())
	e.do(func() { n.Append(first) }, first.Remove)
	last := first
	for _, m := range s.moves[1:] {
		p.Make(last.Move())
		last = last.Append(record.NewMove(p.Moved(m), m))
	}
}
