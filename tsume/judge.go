package tsume

import (
	"context"
	"slices"
	"sync"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// Judge rules on checks by search. It serves any number of attempts, one
// search at a time.
type Judge struct {
	busy   sync.Mutex
	solver *mate.Solver
	// budget is the most nodes for one search. Unlike a time limit, it gives
	// the same verdicts on every machine.
	budget uint64
}

// NewJudge returns a judge with the ordinary budget.
func NewJudge() *Judge { return &Judge{solver: mate.New(128), budget: 3_000_000} }

type searchMethod func(*mate.Solver, context.Context, *board.Position, mate.Options) mate.Result

// search finds the book length, and prefers the given line among equals.
func (j *Judge) search(ctx context.Context, method searchMethod, p *board.Position, given []board.Move) mate.Result {
	j.busy.Lock()
	defer j.busy.Unlock()
	options := mate.Options{Length: mate.Book, Nodes: j.budget}
	if len(given) > 0 {
		options.Prefer = given[0]
	}
	return method(j.solver, ctx, p, options)
}

// judgeCheck gives the ruling on a legal check.
func (a *Attempt) judgeCheck(ctx context.Context, m board.Move) Ruling {
	after := a.Position().After(m)
	if !after.HasLegalMove() {
		return Ruling{Verdict: Best, Solved: true, Mates: true}
	}
	played := append(slices.Clip(a.moves), m)
	given := a.remainingSolution(played)
	defence := a.judge.search(ctx, (*mate.Solver).Defend, after, given)
	switch {
	case defence.Answer == mate.No:
		return Ruling{Verdict: Fails, Reply: defence.Line[0]}
	case defence.Exact && len(defence.Line) == 0:
		return Ruling{Verdict: Best, Solved: true, Futile: true, Mates: true}
	case len(given) > 0 && a.followsSolution(played, given, defence):
		return Ruling{Verdict: Best, Reply: given[0], Mates: defence.Answer == mate.Yes}
	case defence.Answer == mate.Unknown:
		return Ruling{Verdict: Unknown, Reply: defence.Line[0], NoMateWithin: max(0, defence.AtLeast-1)}
	}
	ruling := Ruling{Reply: defence.Line[0], Mates: true}
	ruling.Verdict, ruling.Extra = compare(defence, a.Outlook(ctx))
	return ruling
}

// compare rules on a mating check by the bounds on its length and on the best.
// A line that is not exact may hold weak defences, so it bounds nothing.
func compare(defence, best mate.Result) (verdict Verdict, extra int) {
	switch length := defence.AtLeast + 1; {
	case defence.Exact && length <= best.AtLeast && best.Answer == mate.Yes:
		return Best, 0
	case !best.Exact || length <= best.AtLeast:
		return Unknown, 0
	case defence.Exact:
		return Longer, length - best.AtLeast
	}
	return Longer, 0
}

// followsSolution reports whether the defender should follow the problem's own line,
// which must end in mate. It does if the exact lengths are unknown, or if the longest
// defence is a 変長: two moves longer, but leaving the attacker a spare piece.
func (a *Attempt) followsSolution(played, given []board.Move, defence mate.Result) bool {
	p := a.problem.Start()
	for i, m := range a.problem.line {
		p.Make(m)
		if i%2 == 0 && !p.InCheck() {
			return false
		}
	}
	escapes := slices.ContainsFunc(p.AppendLegal(nil), func(m board.Move) bool { return !p.IsBlock(m) })
	if len(a.problem.line)%2 == 0 || escapes {
		return false
	}
	return !defence.Exact ||
		len(defence.Line) == len(given)+2 && a.problem.leavesSparePiece(played, defence.Line) && !a.problem.leavesSparePiece(played, given)
}
