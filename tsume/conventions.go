package tsume

import (
	"context"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// meetsConventions reports whether a sound draft also meets the conventions of problem
// books: no needless 不成, and no equally long defence (変同) before the last reply.
func (c *composer) meetsConventions(ctx context.Context, d *draft) bool {
	p, err := d.setup.Position()
	if err != nil || !nonPromotionsAreNeeded(d) {
		return false
	}
	for i, m := range d.line {
		if left := len(d.line) - i; i%2 == 1 && left > 2 && c.hasEqualReply(ctx, p, m, left) {
			return false
		}
		if p.MayPromote(m) && !m.Promotes() && (i%2 == 1 || c.promotionMates(ctx, p, m)) {
			return false
		}
		p.Make(m)
	}
	return true
}

// nonPromotionsAreNeeded reports whether the line fails if any one of its 不成 moves
// promotes instead.
func nonPromotionsAreNeeded(d *draft) bool {
	for i, m := range d.line {
		if m.IsDrop() || m.Promotes() {
			continue
		}
		line := append([]board.Move{}, d.line...)
		line[i] = board.NewMove(m.From(), m.To(), true)
		if _, err := playOut(&d.setup, line); err == nil {
			return false
		}
	}
	return true
}

func (c *composer) promotionMates(ctx context.Context, p board.Position, declined board.Move) bool {
	p.Make(board.NewMove(declined.From(), declined.To(), true))
	return c.solver.Defend(ctx, &p, mate.Options{Nodes: c.nodes}).Answer != mate.No
}

// hasEqualReply reports whether another reply is as long as m and also leaves
// the attacker no spare piece.
func (c *composer) hasEqualReply(ctx context.Context, p board.Position, m board.Move, length int) bool {
	for _, other := range p.AppendLegal(nil) {
		if other == m {
			continue
		}
		after := p.After(other)
		r := c.solver.Solve(ctx, after, mate.Options{Length: mate.Book, Nodes: c.nodes})
		if !r.Exact || len(r.Line) == length-1 && after.After(r.Line...).Hand(attacker) == 0 {
			return true
		}
	}
	return false
}
