package review

import (
	"slices"

	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

// startsSuggestion reports whether a node is the first move of a variation that a review added.
func startsSuggestion(n *record.Node) bool {
	return len(n.Siblings()) > 1 && n.Index() > 0 && slices.ContainsFunc(review.FindingsAt(n), func(f review.Finding) bool { return f.Kind.IsLine() })
}

// gameLine returns the line in view but, where that turns into a review's
// suggestion, the game that goes on there. Fork is the ply of that turn, or else past the end.
func gameLine(line []*record.Node) (game []*record.Node, fork int) {
	fork = slices.IndexFunc(line, startsSuggestion)
	if fork < 0 {
		return line, len(line)
	}
	siblings := line[fork].Siblings()
	reviewed := slices.IndexFunc(siblings, func(n *record.Node) bool {
		return !startsSuggestion(n) && len(n.Opinions())+len(review.FindingsAt(n)) > 0
	})
	return slices.AppendSeq(slices.Clone(line[:fork]), siblings[max(0, reviewed)].Line()), fork
}

// mistake is a marked move with the lines that explain it, either of which may be empty.
type mistake struct {
	node   *record.Node
	before board.Position
	// better begins in place of the move, and reply after it.
	better, reply []board.Move
	// isMate is set if it missed or allowed a mate, and missesMate if the first.
	isMate, missesMate bool
}

// mistakeAt reads what is stored about a move, if that is marked as a mistake.
func (p *Panel) mistakeAt(n *record.Node) (m mistake, marked bool) {
	found := review.FindingsBy(n, p.series.engine)
	if n.Move() == board.NoMove || n.IsFoul() || !(review.MoveSummary{Findings: found}).IsMistake() {
		return m, false
	}
	has := func(kind review.Kind) bool {
		return slices.ContainsFunc(found, func(f review.Finding) bool { return f.Kind == kind })
	}
	m = mistake{node: n, before: *p.doc.Before(n), missesMate: has(review.MissedMate), isMate: has(review.MissedMate) || has(review.AllowedMate)}
	after := m.before
	after.Make(n.Move())
	m.better, m.reply = review.LineBy(n.Parent(), m.before, p.series.engine), review.LineBy(n, after, p.series.engine)
	if mate := mateLineAfter(n.Parent()); m.missesMate && mate != nil {
		m.better = mate
	}
	if mate := mateLineAfter(n); has(review.AllowedMate) && mate != nil {
		m.reply = mate
	}
	if len(m.better) > 0 && m.better[0] == n.Move() {
		m.better = nil
	}
	return m, true
}

// mateLineAfter returns the mate that a review has added after a node, or nil.
func mateLineAfter(n *record.Node) (moves []board.Move) {
	i := slices.IndexFunc(n.Children(), func(child *record.Node) bool {
		return slices.ContainsFunc(review.FindingsAt(child), func(f review.Finding) bool { return f.Kind == review.MateLine })
	})
	if i < 0 {
		return nil
	}
	for m := range n.Children()[i].Line() {
		if m.Move() != board.NoMove && !m.IsFoul() {
			moves = append(moves, m.Move())
		}
	}
	return moves
}

// problem returns the mistake as one to try again, or nil if no better move is known.
func (m mistake) problem() *tsume.Problem {
	return practice.FromMistake(&m.before, m.node.Move(), m.better, m.missesMate)
}
