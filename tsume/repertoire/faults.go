package repertoire

import (
	"context"
	"sync/atomic"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/kifio/record"
)

// Fault is the engine's case against a move of a repertoire.
type Fault struct {
	Before coach.Position
	Move   board.Move
	coach.Verdict
}

// ownMove is one of the side's moves, with the place that it leaves.
type ownMove struct {
	from *place
	node *record.Node
}

func (r *Repertoire) ownMoves() (moves []ownMove) {
	for _, c := range r.Cards {
		for _, n := range c.place.next {
			moves = append(moves, ownMove{c.place, n})
		}
	}
	return moves
}

// FlagFaults marks each move of a side that loses as much as a review's inaccuracy, gives it the comment that say
// returns, and adds the engine's move as a variation, which a drill then accepts. Any goroutine may call progress.
// If ctx ends, the record is as it was.
func FlagFaults(ctx context.Context, r *record.Record, side board.Color, say func(Fault) string, progress func(share float64)) error {
	// A short search clears most moves.
	const firstNodes, suspectLoss, faultyLoss = 10_000, 4, 10
	moves := New(r, "", side).ownMoves()
	faults := make([]*Fault, len(moves))
	var done atomic.Int64
	coach.Each(ctx, len(moves), func(c *coach.Coach, i int) {
		n := moves[i].node
		p := coach.Position{Position: moves[i].from.position, Previous: n.Parent().Move()}
		if best := c.Best(ctx, &p.Position, firstNodes); best != board.NoMove && best != n.Move() && c.Loss(ctx, &p.Position, n.Move(), best, firstNodes) >= suspectLoss {
			if v := c.Judge(ctx, p, n.Move(), nil); v.Loss >= faultyLoss && len(v.Better) > 0 {
				faults[i] = &Fault{p, n.Move(), v}
			}
		}
		progress(float64(done.Add(1)) / float64(len(moves)))
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	for i, f := range faults {
		if f == nil {
			continue
		}
		n, from := moves[i].node, moves[i].from
		a := n.Annotation()
		a.Mark, a.Prose = "?!", say(*f)
		n.SetComment(a.Comment())
		if from.after(f.Better[0]) == nil {
			from.next = append(from.next, n.Parent().AppendLine(from.position, f.Better[:1]))
		}
	}
	return nil
}

// Flagged returns the lines from the start that end with a move of the side's that is marked as bad.
func (r *Repertoire) Flagged() (lines [][]board.Move) {
	for _, m := range r.ownMoves() {
		if m.node.Annotation().Mark.IsBad() {
			lines = append(lines, m.node.MovesFromStart())
		}
	}
	return lines
}
