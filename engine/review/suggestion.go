package review

import (
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// suggestion is a variation that a review adds to the record.
type suggestion struct {
	kind  Kind
	moves []board.Move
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

// IsSuggestion reports whether a node begins a variation that a review added, and that the user has not touched.
func IsSuggestion(n *record.Node) bool {
	return strings.Contains(n.Comment(), record.FindingFact) && isUneditedSuggestion(n, []Kind{MateLine, BetterLine}) && n.Index() > 0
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
	rest := s.moves[known:]
	if n.Next() == nil {
		return
	}
	first := n.AppendLine(*p.After(s.moves[:known]...), rest)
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
