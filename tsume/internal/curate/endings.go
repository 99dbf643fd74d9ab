package main

import (
	"math"

	"tsugiban/board"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// mateOrNot takes as many positions without a mate as with one. One without must have a mate with one more
// piece in hand, and take the solver some work, so that it looks like the others.
func (f *finder) mateOrNot(m moment) *tsume.Exercise {
	const nodes, longest = 30_000, 11
	p := &m.Position.Position
	if m.score < 300 || p.InCheck() || len(p.AppendChecks(nil)) < 6 {
		return nil
	}
	r := f.solver.Solve(f.ctx, p, mate.Options{Length: mate.Strict, Nodes: nodes})
	switch {
	case r.Answer == mate.No && r.Nodes >= 150 && f.counts["no_mate"] <= f.counts["mate"] && f.counts["no_mate"] < f.wanted/2:
		for _, k := range []board.Kind{board.Pawn, board.Knight, board.Silver} {
			richer := *p
			richer.SetHand(board.Black, p.Hand(board.Black).With(k, p.Hand(board.Black).Count(k)+1))
			if p.Hand(board.White).Count(k) > 0 {
				richer.SetHand(board.White, p.Hand(board.White).With(k, p.Hand(board.White).Count(k)-1))
			}
			if other := f.solver.Solve(f.ctx, &richer, mate.Options{Length: mate.Strict, Nodes: nodes, Within: longest}); other.Exact && len(other.Line) >= 5 && r.Nodes < 5000 {
				return m.exercise(nil, "no_mate", 500+90*len(other.Line)+int(40*math.Log2(float64(r.Nodes)/100)))
			}
		}
	case r.Exact && len(r.Line) >= 5 && len(r.Line) <= longest && f.counts["mate"] < f.wanted/2:
		book := f.solver.Solve(f.ctx, p, mate.Options{Length: mate.Book, Nodes: nodes})
		if book.Exact && len(book.Line) == len(r.Line) && settlesEveryCheck(f.ctx, f.solver, *p, book.Line, 4*nodes) {
			return m.exercise(book.Line, "mate", 450+100*len(book.Line)+movePoints(p, book.Line[0]))
		}
	}
	return nil
}
