package mate

import (
	"cmp"
	"context"
	"slices"

	"tsugiban/board"
)

// Cook is another check than a solution's (余詰).
type Cook struct {
	// Ply is the move of the solution that it replaces, from 1.
	Ply int
	// Answer is Yes, or Unknown if the search stopped before refuting it.
	Answer Answer
	// Line is the check and, if it mates, some mate after it.
	Line []board.Move
}

// Cooks lists the checks along a mating line from p that also mate, at any
// length, or could not be refuted. Other last moves do not count, unless the
// line has only one. Nor do those that differ from the line's only in promoting
// or in the distance of a drop.
// Options.Nodes is the budget for each check.
func (s *Solver) Cooks(ctx context.Context, p *board.Position, line []board.Move, options Options) (cooks []Cook) {
	var open []Cook
	at := *p
	for i, m := range line {
		if i%2 == 0 && (i+1 < len(line) || i == 0) {
			for _, other := range at.AppendChecks(nil) {
				if !alike(&at, m, other) {
					open = append(open, Cook{Ply: i + 1, Line: []board.Move{other}})
				}
			}
		}
		at.Make(m)
	}
	// The budget rises in rounds, so that a hard check does not hide the others.
	most := options.Nodes
	for nodes := uint64(1 << 12); len(open) > 0 && ctx.Err() == nil; nodes *= 8 {
		if options.Length, options.Nodes = Any, nodes; most > 0 {
			options.Nodes = min(nodes, most)
		}
		open = slices.DeleteFunc(open, func(c Cook) bool {
			r := s.tryCook(ctx, *p, append(slices.Clip(line[:c.Ply-1]), c.Line[0]), options)
			if r.Answer == Yes {
				cooks = append(cooks, Cook{c.Ply, Yes, append(c.Line, r.Line...)})
			}
			return r.Answer != Unknown
		})
		if options.Nodes == most {
			break
		}
	}
	cooks = append(cooks, open...)
	slices.SortStableFunc(cooks, func(a, b Cook) int { return a.Ply - b.Ply })
	return cooks
}

func (s *Solver) tryCook(ctx context.Context, p board.Position, moves []board.Move, options Options) Result {
	for _, m := range moves {
		p.Make(m)
	}
	return s.Defend(ctx, &p, options)
}

// alike reports whether two checks count as one solution.
func alike(p *board.Position, a, b board.Move) bool {
	if !a.IsDrop() || a.Dropped() != b.Dropped() {
		return a.From() == b.From() && a.To() == b.To() && a.Dropped() == b.Dropped()
	}
	king := p.King(p.Turn().Other())
	side := func(s board.Square) [2]int {
		return [2]int{cmp.Compare(s.File(), king.File()), cmp.Compare(s.Rank(), king.Rank())}
	}
	return side(a.To()) == side(b.To())
}
