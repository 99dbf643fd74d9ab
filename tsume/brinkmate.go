package tsume

import (
	"cmp"
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// GivenBrinkmate returns the problem's own line up to the move that is proved to be a brinkmate, or nil. Only
// a line of up to three moves is also proved to be forced. Nodes is the budget for each proof.
func (p *Problem) GivenBrinkmate(ctx context.Context, solver *mate.Solver, nodes uint64) []board.Move {
	for n := 1; n <= len(p.line); n += 2 {
		at := p.start.After(p.line[:n]...)
		switch {
		case at.InCheck():
		case solver.Threat(ctx, at, mate.Options{Nodes: nodes}).Answer != mate.Yes:
			return nil
		case solver.IsBrinkmate(ctx, at, nodes) != mate.Yes:
		case n == 3 && solver.ForcesBrinkmate(ctx, p.start.After(p.line[0]), nodes).Answer == mate.No:
			return nil
		default:
			return p.Solution()[:n]
		}
	}
	return nil
}

// FindBrinkmate returns the given brinkmate, or else the solver's. If the problem has a mate, the line is its first check.
func (j *Judge) FindBrinkmate(ctx context.Context, p *Problem) mate.Result {
	j.busy.Lock()
	defer j.busy.Unlock()
	if line := p.GivenBrinkmate(ctx, j.solver, j.budget); line != nil {
		return mate.Result{Answer: mate.Yes, Line: line}
	}
	r, isMate := j.solver.Brinkmate(ctx, p.Start(), mate.Options{Nodes: j.budget})
	if isMate {
		r.Line = r.Line[:min(1, len(r.Line))]
	}
	return r
}

// BrinkmateRuling is the judge's answer to a move that is meant to force a brinkmate.
type BrinkmateRuling struct {
	// Answer tells whether it does so within the moves that are left.
	Answer mate.Answer
	// Line is the rest of the way to the brinkmate after Yes, or else the defender's escape if one is proved.
	Line []board.Move
	// Threatens is set for a check or a threat of mate.
	Threatens bool
	// Defences are the replies worth showing once all of them lose, the best first. There are none after a mate.
	Defences []Defence
}

// Stands reports whether the move is itself the brinkmate, or a check that leads to mate.
func (r *BrinkmateRuling) Stands() bool { return r != nil && r.Answer == mate.Yes && len(r.Line) == 0 }

// RuleOnBrinkmate judges a legal move in a position whose known solution is a line. If that is empty, three moves are allowed.
func (j *Judge) RuleOnBrinkmate(ctx context.Context, p *board.Position, line []board.Move, m board.Move) (r BrinkmateRuling) {
	j.busy.Lock()
	defer j.busy.Unlock()
	after, options := p.After(m), mate.Options{Nodes: j.budget, Within: cmp.Or(len(line), 3)}
	switch {
	case !after.HasLegalMove():
		return BrinkmateRuling{Answer: mate.Yes, Threatens: true}
	case len(line) > 1 && m == line[0]:
		return BrinkmateRuling{Answer: mate.Yes, Line: line[1:], Threatens: true}
	case after.InCheck():
		r.Answer, r.Threatens = j.solver.Defend(ctx, after, mate.Options{Nodes: j.budget}).Answer, true
	default:
		r.Answer = j.solver.IsBrinkmate(ctx, after, j.budget)
		r.Threatens = j.solver.Threat(ctx, after, mate.Options{Nodes: j.budget}).Answer != mate.No
	}
	if r.Answer != mate.Yes && options.Within > 1 {
		forced := j.solver.ForcesBrinkmate(ctx, after, j.budget)
		r.Answer, r.Line = forced.Answer, forced.Line
	}
	switch {
	case r.Stands():
		r.Defences = j.defencesTo(ctx, after)
	case r.Answer == mate.No && options.Within > 3 && r.Threatens: // The solver looks no further than three moves.
		r.Answer = mate.Unknown
	case r.Answer == mate.No:
		if escape := j.solver.Escape(ctx, after, options); escape != board.NoMove {
			r.Line = []board.Move{escape}
		}
	}
	return r
}

// defencesTo returns the best reply to a brinkmate for each check that is needed to mate one, the longest first. Among equals
// it prefers what people try: a capture, a move of the king, a move near it, and the drop of a gold or a silver.
func (j *Judge) defencesTo(ctx context.Context, p *board.Position) (found []Defence) {
	const nodes, most = 30_000, 6
	king := p.King(p.Turn())
	oddness := func(m board.Move) int {
		switch {
		case p.At(m.To()) != board.NoPiece:
			return 0
		case m.From() == king:
			return 1
		case !m.IsDrop() || m.Dropped() == board.Gold || m.Dropped() == board.Silver:
			return 2 * m.To().Distance(king)
		}
		return 2*m.To().Distance(king) + 1
	}
	for _, reply := range p.AppendLegal(nil) {
		r := j.solver.Solve(ctx, p.After(reply), mate.Options{Length: mate.Book, Nodes: nodes})
		if r.Answer == mate.Yes && len(r.Line) > 0 {
			found = append(found, Defence{Line: append([]board.Move{reply}, r.Line...), Answer: r.Answer})
		}
	}
	slices.SortStableFunc(found, func(a, b Defence) int { return cmp.Or(b.rank()-a.rank(), oddness(a.Line[0])-oddness(b.Line[0])) })
	seen := map[board.Move]bool{}
	return slices.DeleteFunc(found, func(d Defence) bool {
		isKnown := seen[d.Line[1]] || len(seen) == most
		if !isKnown {
			seen[d.Line[1]] = true
		}
		return isKnown
	})
}
