package coach

import (
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// MateNodes settles nearly every position of a game, in a tenth of a second at most.
const MateNodes = 150_000

// BrinkmateNodes is the solver's budget for proving one brinkmate in a game.
const BrinkmateNodes = 400_000

// The solver's nodes for a threat in a line, and for one defence to it.
const threatNodes, defenceNodes = 20_000, 1500

// Solve finds the book length of a mate if it can. Otherwise its line is not Exact.
// Reviews and reasons both use it, so that a mate has one length everywhere.
func Solve(ctx context.Context, s *mate.Solver, p *board.Position) mate.Result {
	r := s.Solve(ctx, p, mate.Options{Length: mate.Book, Nodes: MateNodes})
	if r.Answer == mate.Yes && !r.Exact {
		strict := s.Solve(ctx, p, mate.Options{Length: mate.Strict, Nodes: 4 * MateNodes})
		if strict.Answer == mate.Yes {
			return mate.Result{Answer: mate.Yes, Line: strict.Line}
		}
	}
	return r
}

// MateLength names a mate by its length, or by a limit on it.
func MateLength(moves int, atMost bool) Phrase {
	if atMost {
		return NewPhrase("review.mate.at_most", moves)
	}
	return NewPhrase("review.mate", moves)
}

// findMate disregards the line's moves, since the solver's are the shortest.
func (q inquiry) findMate(l line) *idea {
	return mateIdea(l.positions[0], Solve(q.ctx, q.solver, l.at(0)))
}

func mateIdea(p Position, r mate.Result) *idea {
	l := newLine(p, r.Line)
	if r.Answer != mate.Yes || len(l.moves) == 0 {
		return nil
	}
	x := newIdea(mating, l, 0, len(l.moves), 0)
	x.effect = effect{NewPhrase("coach.effect.begins_mate", MateLength(len(l.moves), !r.Exact)), []board.Square{p.King(p.Turn().Other())}}
	if len(l.moves) == 1 {
		x.effect.text = NewPhrase("coach.effect.mates")
	}
	return x
}

// quietMoves returns the indexes of the first side's moves that give no check, and that only forced moves lead to.
func (l line) quietMoves(last int) (indexes []int) {
	for i, key := range l.steps() {
		if i == key && i <= last && !l.checks(i) && l.at(i).Moved(l.moves[i]).Kind() != board.King && (!l.at(i).InCheck() || l.taken(i) != board.NoKind) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// threatAfter returns the mate that move i of a line threatens. One that loses to a mate is no threat.
func (q inquiry) threatAfter(l line, i int) (r mate.Result, threatens bool) {
	r = q.solver.Threat(q.ctx, l.at(i+1), mate.Options{Nodes: threatNodes})
	return r, r.Answer == mate.Yes && q.solver.Solve(q.ctx, l.at(i+1), mate.Options{Nodes: threatNodes}).Answer != mate.Yes
}

func (q inquiry) findBrinkmate(l line) *idea {
	for _, i := range l.quietMoves(horizon - 1) {
		if _, threatens := q.threatAfter(l, i); threatens && q.solver.IsBrinkmate(q.ctx, l.at(i+1), BrinkmateNodes) == mate.Yes {
			x := newIdea(brinkmating, l, i, i+1, 0)
			x.effect = effect{NewPhrase("coach.effect.brinkmate"), []board.Square{l.at(i).King(l.side().Other())}}
			return x
		}
	}
	return nil
}

// findThreat finds a threat of mate that costs something to meet.
func (q inquiry) findThreat(l line) *idea {
	for _, i := range l.quietMoves(4) {
		if i == 4 && !l.isForced(i) {
			break
		}
		r, threatens := q.threatAfter(l, i)
		// A threat that the next move takes away with its piece is only an exchange.
		if !threatens || l.isRetaken(i) && l.lastingGain(l.side(), 1) == 0 {
			continue
		}
		x, king := newIdea(threatening, l, i, i+1, 9), l.at(i).King(l.side().Other())
		again, _ := pass(l.positions[i+1]) // A quiet move gives no check.
		first := newLine(again, r.Line).name(0)
		if hit := targets(l.at(i), l.moves[i]); len(hit) > 0 && isMajor(l.at(i).At(hit[0]).Kind()) {
			x.effect = effect{NewPhrase("coach.effect.threatens_mate_and", l.at(i).At(hit[0]).Kind()), []board.Square{king, hit[0]}}
		} else {
			x.effect = effect{NewPhrase("coach.effect.threatens_mate", first), []board.Square{king, first.To}}
		}
		// A threat that is cheaply met, by a side that is still ahead, is little more than a gain of time.
		if x.outcome = q.costOfDefence(l, i); x.outcome.Key == "" && chances(q.search(l.at(i+1), testingNodes, 1)[0].Score) > 40 {
			x.weight -= 4.5
		}
		return x
	}
	return nil
}

// costOfDefence says what it takes to meet the threat of move i, where that is simple.
func (q inquiry) costOfDefence(l line, i int) Phrase {
	p := l.at(i + 1)
	var defences []board.Move
	for _, m := range p.AppendLegal(nil) {
		next := l.positions[i+1].after(m)
		if !next.InCheck() && q.solver.Solve(q.ctx, &next.Position, mate.Options{Nodes: defenceNodes}).Answer != mate.Yes {
			defences = append(defences, m)
		}
	}
	hasChecks := len(p.AppendChecks(nil)) > 0
	spends := func(m board.Move) bool { return worth[m.Dropped()] > 1 }
	switch n := l.lastingGain(l.side(), 1); {
	case len(defences) == 0 && hasChecks:
		return NewPhrase("coach.outcome.only_checks")
	case n > i:
		return wins(l.tradeAfter(n, l.side()))
	case i+1 >= len(l.moves) || !spends(l.moves[i+1]) || slices.ContainsFunc(defences, func(m board.Move) bool { return !spends(m) }):
		return Phrase{}
	case slices.ContainsFunc(defences, func(m board.Move) bool { return m.Dropped() != l.moves[i+1].Dropped() }):
		return NewPhrase("coach.outcome.spends_piece")
	}
	return NewPhrase("coach.outcome.spends", l.moves[i+1].Dropped())
}
