package mate

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tsugiban/board"
)

// maxChecks is the longest run of the defender's checks that a brinkmate is followed through.
const maxChecks = 6

// Threat searches for the mate that the side to move would suffer if it passed (詰めろ).
func (s *Solver) Threat(ctx context.Context, p *board.Position, options Options) Result {
	if p.InCheck() {
		return Result{Answer: No}
	}
	passed := *p
	passed.Pass()
	return s.Solve(ctx, &passed, options)
}

// IsBrinkmate reports whether the side to move is under brinkmate (必至): it is threatened with
// mate, and each of its moves leaves a mate. A move that checks may instead be answered
// so that the brinkmate stands. Nodes is the budget for all of it, or 0 for no limit.
func (s *Solver) IsBrinkmate(ctx context.Context, p *board.Position, nodes uint64) Answer {
	b := s.newBrinkmateSearch(ctx, Options{Nodes: nodes})
	return b.widen(func() Answer { return b.isBrinkmate(*p, nil) })
}

// Brinkmate searches for a brinkmate by the side to move, in one move or else in three: a check or a
// threat, any reply, and then brinkmate or mate. The line has a reply that allows no mate. If there is
// a mate at once, the result is Solve's instead, and isMate is set. A Within of 1 looks no further than one move.
func (s *Solver) Brinkmate(ctx context.Context, p *board.Position, options Options) (r Result, isMate bool) {
	b := s.newBrinkmateSearch(ctx, options)
	r.Answer = b.widen(func() Answer {
		found := b.mates(*p)
		if isMate = found == Yes; isMate {
			return Yes
		}
		key, inOne := b.inOne(*p)
		if r.Line, r.Exact = []board.Move{key}, true; inOne == Yes || options.Within == 1 {
			return either(found, inOne)
		}
		line, inThree := b.inThree(*p)
		r.Line, r.Exact = line, inOne == No
		return either(either(found, inOne), inThree)
	})
	if isMate {
		return s.Solve(ctx, p, Options{Length: options.Length, Nodes: options.Nodes, Progress: options.Progress}), true
	}
	if r.Nodes = b.nodes; r.Answer != Yes {
		r.Line, r.Exact = nil, false
	}
	return r, false
}

// brinkmateSearch shares a budget among the many searches for mate that a brinkmate needs.
type brinkmateSearch struct {
	ctx      context.Context
	solver   *Solver
	progress func(Progress)
	// each is the limit of one search, and isCut is set once a search has reached it.
	nodes, budget, each uint64
	isCut               bool
	// defences holds the replies that have lately met a threat, which are tried first.
	defences []board.Move
}

func (s *Solver) newBrinkmateSearch(ctx context.Context, options Options) *brinkmateSearch {
	return &brinkmateSearch{ctx: ctx, solver: s, progress: options.Progress, budget: cmp.Or(options.Nodes, math.MaxUint64)}
}

func (b *brinkmateSearch) stopped() bool { return b.nodes >= b.budget || b.ctx.Err() != nil }

// widen repeats a search with ever more nodes for each mate, so that no hard one holds up an easy answer.
func (b *brinkmateSearch) widen(search func() Answer) Answer {
	for b.each = 300; ; b.each *= 8 {
		b.isCut = false
		if answer := search(); answer != Unknown || !b.isCut || b.stopped() {
			return answer
		}
		if b.progress != nil {
			b.progress(Progress{Nodes: b.nodes})
		}
	}
}

// either joins the answers for two moves of the attacker, who needs one Yes.
func either(a, b Answer) Answer {
	switch {
	case a == Yes || b == Yes:
		return Yes
	case a == No:
		return b
	}
	return Unknown
}

func (b *brinkmateSearch) mates(p board.Position) Answer {
	if b.stopped() {
		return Unknown
	}
	r := b.solver.Solve(b.ctx, &p, Options{Nodes: min(b.each, b.budget-b.nodes)})
	b.nodes += r.Nodes + 1
	b.isCut = b.isCut || r.Answer == Unknown
	return r.Answer
}

func (b *brinkmateSearch) threatens(p board.Position) Answer {
	if p.InCheck() {
		return No
	}
	p.Pass()
	return b.mates(p)
}

// replies returns the defender's moves with the likeliest defences first, and its checks last.
func (b *brinkmateSearch) replies(p *board.Position) []board.Move {
	moves, king := p.AppendLegal(nil), p.King(p.Turn())
	rank := func(m board.Move) int {
		switch {
		case p.GivesCheck(m):
			return 99
		case slices.Contains(b.defences, m):
			return -1
		case p.At(m.To()) != board.NoPiece:
			return 0
		}
		return m.To().Distance(king)
	}
	slices.SortStableFunc(moves, func(x, y board.Move) int { return rank(x) - rank(y) })
	return moves
}

// everyReply returns Yes if no reply of the defender escapes, by the test that is given.
func (b *brinkmateSearch) everyReply(p board.Position, loses func(board.Move) Answer) Answer {
	const remembered = 8
	for _, m := range b.replies(&p) {
		if answer := loses(m); answer != Yes {
			if !slices.Contains(b.defences, m) {
				b.defences = append(b.defences[max(0, len(b.defences)-remembered):], m)
			}
			return answer
		}
	}
	return Yes
}

// isBrinkmate takes the keys of the positions from which the defender has been checking.
// To come back to one of them is perpetual check, which loses.
func (b *brinkmateSearch) isBrinkmate(p board.Position, checkedFrom []uint64) Answer {
	if slices.Contains(checkedFrom, p.Key()) {
		return Yes
	}
	if threat := b.threatens(p); threat != Yes {
		return threat
	}
	return b.everyReply(p, func(m board.Move) Answer { return b.loses(p, m, checkedFrom) })
}

// loses reports whether a reply leaves a mate, or is a check that can be answered so that the brinkmate stands.
func (b *brinkmateSearch) loses(p board.Position, m board.Move, checkedFrom []uint64) Answer {
	next := *p.After(m)
	answer := b.mates(next)
	if answer == Yes || !next.InCheck() {
		return answer
	}
	if len(checkedFrom) == maxChecks {
		return Unknown
	}
	evasions := next.AppendCaptures(nil)
	for _, evasion := range next.AppendQuiets(evasions) {
		if answer = either(answer, b.isBrinkmate(*next.After(evasion), append(checkedFrom, p.Key()))); answer == Yes {
			break
		}
	}
	return answer
}

// attacks returns the attacker's moves, those nearest to the king first.
func attacks(p *board.Position) []board.Move {
	moves, king := p.AppendLegal(nil), p.King(p.Turn().Other())
	slices.SortStableFunc(moves, func(x, y board.Move) int { return x.To().Distance(king) - y.To().Distance(king) })
	return moves
}

func (b *brinkmateSearch) inOne(p board.Position) (board.Move, Answer) {
	answer := No
	for _, m := range attacks(&p) {
		if answer = either(answer, b.isBrinkmate(*p.After(m), nil)); answer == Yes {
			return m, Yes
		}
	}
	return board.NoMove, answer
}

func (b *brinkmateSearch) inThree(p board.Position) (line []board.Move, answer Answer) {
	answer = No
	for _, m := range attacks(&p) {
		switch rest, forces := b.forces(*p.After(m)); {
		case forces == Yes && rest != nil:
			return append([]board.Move{m}, rest...), Yes
		case forces != No:
			// With no line, the move mates or is a brinkmate in one, which a wider search will show.
			answer = Unknown
		}
	}
	return nil, answer
}

// forces reports whether the defender is checked or threatened, and each reply leaves a mate or a brinkmate
// in one. The line is a reply and that brinkmate, or nil if every reply leaves a mate.
func (b *brinkmateSearch) forces(p board.Position) (line []board.Move, answer Answer) {
	if !p.InCheck() {
		if threat := b.threatens(p); threat != Yes {
			return nil, threat
		}
	}
	answer = b.everyReply(p, func(reply board.Move) Answer {
		mates := b.mates(*p.After(reply))
		if mates == Yes {
			return Yes
		}
		key, inOne := b.inOne(*p.After(reply))
		if line == nil {
			line = []board.Move{reply, key}
		}
		return either(mates, inOne)
	})
	return line, answer
}

// ForcesBrinkmate judges the move that led to a position as the first of a brinkmate in three. If the answer is
// Yes, the line is the best reply and the brinkmate, or is empty if every reply leaves a mate. Nodes is as for IsBrinkmate.
func (s *Solver) ForcesBrinkmate(ctx context.Context, p *board.Position, nodes uint64) (r Result) {
	b := s.newBrinkmateSearch(ctx, Options{Nodes: nodes})
	r.Answer = b.widen(func() (answer Answer) {
		r.Line, answer = b.forces(*p)
		return answer
	})
	if r.Nodes = b.nodes; r.Answer != Yes {
		r.Line = nil
	}
	return r
}

// Escape returns a reply that is proved to leave no mate and, if Within is over 1, no brinkmate in one move. It may be NoMove.
func (s *Solver) Escape(ctx context.Context, p *board.Position, options Options) (escape board.Move) {
	b := s.newBrinkmateSearch(ctx, options)
	b.widen(func() Answer {
		return b.everyReply(*p, func(m board.Move) Answer {
			answer := b.loses(*p, m, nil)
			if answer != Yes && options.Within > 1 {
				_, inOne := b.inOne(*p.After(m))
				answer = either(answer, inOne)
			}
			if answer == No {
				escape = m
			}
			return answer
		})
	})
	return escape
}
