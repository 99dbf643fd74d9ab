package tsume

import (
	"context"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// NearMiss tells why a position that looks like a mate is none.
type NearMiss struct {
	// Lacks is the least piece that would make it a mate if it were in hand, or NoKind. Mate is that mate, from Richer.
	Lacks  board.Kind
	Richer board.Position
	Mate   []board.Move
	// Try is that mate's first check and the escape from it, or nil if the check needs the piece.
	Try []board.Move
}

// NearMiss looks into a position that has no mate.
func (j *Judge) NearMiss(ctx context.Context, p *board.Position) NearMiss {
	const nodes, longest = 100_000, 11
	j.busy.Lock()
	defer j.busy.Unlock()
	attacker, defender := p.Turn(), p.Turn().Other()
	for _, k := range []board.Kind{board.Pawn, board.Lance, board.Knight, board.Silver, board.Gold} {
		richer := *p
		richer.SetHand(attacker, p.Hand(attacker).With(k, p.Hand(attacker).Count(k)+1))
		richer.SetHand(defender, p.Hand(defender).With(k, max(0, p.Hand(defender).Count(k)-1)))
		r := j.solver.Solve(ctx, &richer, mate.Options{Length: mate.Strict, Nodes: nodes, Within: longest})
		if r.Answer != mate.Yes || len(r.Line) == 0 {
			continue
		}
		miss := NearMiss{Lacks: k, Richer: richer, Mate: r.Line}
		if p.IsLegal(r.Line[0]) {
			if escape := j.solver.Defend(ctx, p.After(r.Line[0]), mate.Options{Nodes: j.budget}); escape.Answer == mate.No {
				miss.Try = []board.Move{r.Line[0], escape.Line[0]}
			}
		}
		return miss
	}
	return NearMiss{}
}
