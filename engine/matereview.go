package engine

import (
	"context"
	"iter"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// nodesPerSearch settles nearly every position of a game, in a tenth of a second at most.
const nodesPerSearch = 150_000

// mateReview goes through a game's positions in order. It marks only what it has proved.
type mateReview struct {
	solver *mate.Solver
	game   *Game
	// last is the search of the position before.
	last mate.Result
}

// mateResult is what the solver found about one position and the move that led to it.
type mateResult struct {
	findings []Finding
	// lines are to be offered from this position.
	lines []suggestion
	// missed is the mate that the mover had instead, and allowed the one that the opponent now has.
	missed, allowed []board.Move
	unsettled       bool
}

// mates yields the result for each position in turn, until ctx ends.
func (g *Game) mates(ctx context.Context) iter.Seq[mateResult] {
	return func(yield func(mateResult) bool) {
		v := mateReview{solver: mate.New(64), game: g}
		for i := range g.positions {
			found := v.examine(ctx, i)
			if ctx.Err() != nil || !yield(found) {
				return
			}
		}
	}
}

func (v *mateReview) examine(ctx context.Context, i int) (found mateResult) {
	previous, p := v.last, &v.game.positions[i]
	v.last = v.solve(ctx, p)
	found.unsettled = v.last.Answer == mate.Unknown
	if i == 0 {
		return found
	}
	missed := previous.Answer == mate.Yes && v.solver.Defend(ctx, p, mate.Options{Nodes: 4 * nodesPerSearch}).Answer == mate.No
	if missed && len(previous.Line) > 0 {
		found.findings = append(found.findings, Finding{MissedMate, len(previous.Line)})
		found.missed = previous.Line
	}
	allowed := v.last.Answer == mate.Yes && v.hasSafeMove(ctx, v.game.positions[i-1])
	if allowed {
		found.findings = append(found.findings, Finding{AllowedMate, len(v.last.Line)})
		found.lines, found.allowed = append(found.lines, suggestion{MateLine, v.last.Line}), v.last.Line
	}
	setup := p.Setup()
	setup.SetTurn(p.Turn().Other())
	// There is no threat to look for if the opponent is in check or has a mate.
	if passed, err := setup.LoosePosition(); err == nil && v.last.Answer != mate.Yes {
		threat := v.solve(ctx, &passed)
		if threat.Answer == mate.Yes {
			found.findings = append(found.findings, Finding{Threat, len(threat.Line)})
			line := v.threatLine(ctx, *p, v.game.moves[i:], len(threat.Line))
			if line != nil {
				found.lines = append(found.lines, suggestion{MateLine, line})
			}
		}
	}
	return found
}

// solve finds the book length of a mate if it can, and the strict one if not.
func (v *mateReview) solve(ctx context.Context, p *board.Position) mate.Result {
	r := v.solver.Solve(ctx, p, mate.Options{Length: mate.Book, Nodes: nodesPerSearch})
	if r.Answer == mate.Yes && !r.Exact {
		strict := v.solver.Solve(ctx, p, mate.Options{Length: mate.Strict, Nodes: 4 * nodesPerSearch})
		if strict.Answer == mate.Yes {
			return strict
		}
	}
	return r
}

// hasSafeMove reports whether some move from p is proved to leave the opponent no mate.
func (v *mateReview) hasSafeMove(ctx context.Context, p board.Position) bool {
	open := p.AppendLegal(nil)
	for _, nodes := range []uint64{nodesPerSearch / 256, nodesPerSearch / 16} {
		var unsettled []board.Move
		for _, m := range open {
			after := p
			after.Make(m)
			result := v.solver.Solve(ctx, &after, mate.Options{Nodes: nodes})
			switch result.Answer {
			case mate.No:
				return true
			case mate.Unknown:
				unsettled = append(unsettled, m)
			case mate.Yes:
			}
		}
		open = unsettled
	}
	return false
}

// threatLine returns a quiet move and the mate that follows it. It stands in for a
// pass, which a record cannot hold. The move that was played is tried first.
func (v *mateReview) threatLine(ctx context.Context, p board.Position, played []board.Move, length int) []board.Move {
	const maxTries = 6
	quiet := slices.DeleteFunc(p.AppendLegal(nil), func(m board.Move) bool { return m.IsDrop() || p.At(m.To()) != board.NoPiece || p.GivesCheck(m) })
	slices.SortStableFunc(quiet, func(a, b board.Move) int { return int(p.Moved(a).Kind()) - int(p.Moved(b).Kind()) })
	for i, m := range slices.Concat(played[:min(1, len(played))], quiet[:min(len(quiet), maxTries)]) {
		after := p
		after.Make(m)
		r := v.solve(ctx, &after)
		if r.Answer == mate.Yes && (len(r.Line) == length || i == 0 && len(played) > 0) {
			return append([]board.Move{m}, r.Line...)
		}
	}
	return nil
}
