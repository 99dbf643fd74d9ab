package review

import (
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Correction is what a record holds about a mistake.
type Correction struct {
	// Better begins in place of the move, and Reply after it. Either may be empty.
	Better, Reply []board.Move
	MissesMate    bool
	// Why gives no cause where either side has a mate, since material then does not count.
	Why Explanation
}

// IsMistake reports whether the move to a node is marked as an inaccuracy or worse by an engine, or missed or allowed a mate.
func IsMistake(n *record.Node, engine string) bool {
	return n.Move() != board.NoMove && !n.IsFoul() && isMistake(FindingsBy(n, engine))
}

// CorrectionOf reads an engine's lines for the legal move to a node from the position before it.
// A mate that the review has proved takes the place of either line.
func CorrectionOf(n *record.Node, before board.Position, engine string) Correction {
	found, after := FindingsBy(n, engine), before
	after.Make(n.Move())
	_, missesMate := find(found, MissedMate)
	_, allowsMate := find(found, AllowedMate)
	c := Correction{Better: LineBy(n.Parent(), before, engine), Reply: LineBy(n, after, engine), MissesMate: missesMate}
	if mate := MateLineAfter(n.Parent()); missesMate && mate != nil {
		c.Better = mate
	}
	if mate := MateLineAfter(n); allowsMate && mate != nil {
		c.Reply = mate
	}
	if len(c.Better) > 0 && c.Better[0] == n.Move() {
		c.Better = nil
	}
	if score, _ := ScoreBy(n, engine); !missesMate && !allowsMate && score.Wins == 0 {
		c.Why = Explain(before, n.Move(), c.Reply, c.Better)
	}
	return c
}

// MateLineAfter returns the mate that a review has added after a node, or nil.
func MateLineAfter(n *record.Node) (moves []board.Move) {
	i := slices.IndexFunc(n.Children(), func(child *record.Node) bool {
		_, found := find(FindingsAt(child), MateLine)
		return found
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
