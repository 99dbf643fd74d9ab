package main

import (
	"math"

	"tsugiban/board"
	"tsugiban/engine/coach"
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

// defence tries each threat of mate that the mover has in a game that is not yet won.
func (f *finder) defence(m moment) *tsume.Exercise {
	if m.InCheck() || m.score < -1500 || m.score > 500 || m.Flights(board.White) > 5 {
		return nil
	}
	// A check puts the question off, so the defender should have few.
	passed := m.Position.Position
	if passed.Pass(); len(passed.AppendChecks(nil)) > 9 {
		return nil
	}
	for _, move := range m.AppendLegal(nil) {
		if move.To().Distance(m.King(board.White)) <= 3 && !m.GivesCheck(move) && coach.Gains(&m.Position.Position, move, 0) &&
			f.solver.Threat(f.ctx, m.After(move), mate.Options{Nodes: 30, Within: 5}).Answer == mate.Yes {
			if e := f.onlyDefence(momentAfter(m.Position.Position, move, 0)); e != nil {
				return e
			}
		}
	}
	return nil
}

// onlyDefence wants a threat of a short mate that one or two moves meet without losing, while every other move clearly loses.
func (f *finder) onlyDefence(m moment) *tsume.Exercise {
	const nodes, mostSafe, holds, loses = 20_000, 22, 42, 24
	p, safe := &m.Position.Position, 0
	for _, move := range p.AppendLegal(nil) {
		if f.solver.Solve(f.ctx, p.After(move), mate.Options{Nodes: 100}).Answer != mate.Yes {
			if safe++; safe > mostSafe {
				return nil
			}
		}
	}
	threat := f.solver.Threat(f.ctx, p, mate.Options{Length: mate.Strict, Nodes: 3000, Within: 7})
	if !threat.Exact || f.solver.Solve(f.ctx, p, mate.Options{Nodes: nodes}).Answer != mate.No {
		return nil
	}
	var key board.Move
	for _, nodes := range []uint64{1000, 10_000, 100_000} {
		lines := f.coach.Candidates(f.ctx, p, nodes, 3)
		if len(lines) < 3 || lines[0].Chances < holds || lines[0].Chances == 100 || lines[2].Chances > loses || lines[1].Chances > loses && lines[1].Chances < holds {
			return nil
		}
		key = lines[0].Moves[0]
		if p.GivesCheck(key) || isPlain(m.Position, key) ||
			lines[1].Chances >= holds && p.GivesCheck(lines[1].Moves[0]) {
			return nil
		}
	}
	if f.solver.Solve(f.ctx, p.After(key), mate.Options{Nodes: nodes}).Answer != mate.No {
		return nil
	}
	theme := "block"
	switch {
	case p.Moved(key).Kind() == board.King:
		theme = string(coach.EarlyEscape)
	case !coach.Gains(p, key, -2):
		theme = "sacrifice"
	case !key.IsDrop():
		theme = "guard"
	}
	return m.exercise([]board.Move{key}, theme, 700+70*len(threat.Line)+movePoints(p, key)+f.searchPoints(p, key)/2)
}
