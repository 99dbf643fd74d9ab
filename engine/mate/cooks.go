package mate

import (
	"cmp"
	"context"
	"iter"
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

// Cooks lists by move number the checks along a mating line from p that also
// mate, at any length, or could not be refuted. Other last moves do not count,
// unless the line has only one. Nor do those that differ from the line's only
// in promoting or in the distance of a drop, nor mirror images and detours.
// Options.Nodes is the budget for each check.
func (s *Solver) Cooks(ctx context.Context, p *board.Position, line []board.Move, options Options) []Cook {
	return slices.SortedStableFunc(s.cooks(ctx, p, line, options, false), func(a, b Cook) int { return a.Ply - b.Ply })
}

// Cooked reports whether Cooks would list a check that mates (Yes), nothing
// (No), or only unsettled ones. It stops at the first that mates. It is for
// problems with one answer alone, so a mirror image or a detour counts here.
func (s *Solver) Cooked(ctx context.Context, p *board.Position, line []board.Move, options Options) Answer {
	for cook := range s.cooks(ctx, p, line, options, true) {
		return cook.Answer
	}
	return No
}

// cooks yields the checks that mate as they are found, and then the unsettled
// ones. The budget rises in rounds, so that a hard check does not hide the others.
func (s *Solver) cooks(ctx context.Context, p *board.Position, line []board.Move, options Options, strict bool) iter.Seq[Cook] {
	return func(yield func(Cook) bool) {
		open, maxNodes := otherChecks(*p, line, strict), cmp.Or(options.Nodes, 1<<60)
		options.Length, options.Nodes = Any, 0
		for len(open) > 0 && options.Nodes < maxNodes && ctx.Err() == nil {
			options.Nodes = min(max(1<<5, 8*options.Nodes), maxNodes)
			unsettled := open[:0]
			for _, c := range open {
				r := s.tryCook(ctx, *p, append(slices.Clip(line[:c.Ply-1]), c.Line[0]), options)
				r.Line = slices.Concat(c.Line, r.Line)
				if r.Answer == Yes && !strict {
					var isDetour Answer
					isDetour, r.Line = s.IsDetour(ctx, p, line, c.Ply, c.Line[0], options)
					r.Answer = [...]Answer{Unknown: Unknown, Yes: No, No: Yes}[isDetour]
				}
				if r.Answer == Unknown {
					unsettled = append(unsettled, c)
				} else if r.Answer == Yes && !yield(Cook{c.Ply, Yes, r.Line}) {
					return
				}
			}
			open = unsettled
		}
		slices.Values(open)(yield)
	}
}

func otherChecks(p board.Position, line []board.Move, strict bool) (others []Cook) {
	for i, m := range line {
		if i%2 == 0 && (i+1 < len(line) || i == 0) {
			for _, other := range p.AppendChecks(nil) {
				if !SameSolution(&p, m, other) && (strict || !IsMirror(&p, m, other)) {
					others = append(others, Cook{Ply: i + 1, Line: []board.Move{other}})
				}
			}
		}
		p.Make(m)
	}
	return others
}

func (s *Solver) tryCook(ctx context.Context, p board.Position, moves []board.Move, options Options) Result {
	for _, m := range moves {
		p.Make(m)
	}
	return s.Defend(ctx, &p, options)
}

// SameSolution reports whether two checks from p count as one solution: they differ
// at most in promoting, or in the distance of a drop.
func SameSolution(p *board.Position, a, b board.Move) bool {
	if !a.IsDrop() || a.Dropped() != b.Dropped() {
		return a.From() == b.From() && a.To() == b.To() && a.Dropped() == b.Dropped()
	}
	king := p.King(p.Turn().Other())
	side := func(s board.Square) [2]int {
		return [2]int{cmp.Compare(s.File(), king.File()), cmp.Compare(s.Rank(), king.Rank())}
	}
	return side(a.To()) == side(b.To())
}
