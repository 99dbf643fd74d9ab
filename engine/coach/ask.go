package coach

import (
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/internal/search"
	"tsugiban/engine/mate"
)

// nearlyAsGood is the loss of win rate, in points, under which a move does as well as the best.
const nearlyAsGood = 5

// Verdict is the coach's word on a move beside the best one.
type Verdict struct {
	// Loss is how many points of win rate the move is worse by, or 0.
	Loss float64
	// Chances is the mover's win rate after the move, in percent. It is 0 if the solver then finds a mate.
	Chances float64
	// IsNearlyAsGood is set if it loses little, and gives away neither a piece nor the king. The
	// reason then says what the move does, if anything.
	IsNearlyAsGood bool
	Reason
}

// Judge answers "why not this?" for a legal move. It compares the move with a better line or, if that is empty, with the engine's.
func (c *Coach) Judge(ctx context.Context, p Position, m board.Move, better []board.Move) Verdict {
	q := c.begin(ctx)
	if len(better) == 0 {
		better = q.bestLine(p, judgingNodes).moves
	}
	played, score := q.scoreMove(p, m)
	best, bestScore := played, score
	if len(better) > 0 && better[0] != m {
		best, bestScore = q.scoreMove(p, better[0])
	}
	v := Verdict{Loss: max(0, chances(bestScore)-chances(score)), Chances: chances(score)}
	isMated := score == -decisive && bestScore > -decisive
	v.IsNearlyAsGood = v.Loss < nearlyAsGood && !isMated && (bestScore-score < 475 || !GivesAway(p.Position, m, played.moves[1:], best.moves))
	if !v.IsNearlyAsGood {
		v.Reason = q.explain(Mistake{Before: p, Played: m, Reply: played.moves[1:], Better: best.moves})
		// The engine judges openings poorly, so there a small loss counts only if it has a reason.
		v.IsNearlyAsGood = v.Kind == "" && v.Loss >= nearlyAsGood && v.Loss < 2*nearlyAsGood && isOpening(&p.Position)
	}
	if v.IsNearlyAsGood {
		v.Reason = q.praise(played)
		v.Reply, v.Better = played.rest().first(horizon).moves, nil
	}
	return v
}

// isOpening reports whether a game is in its first moves. A position that was set up is numbered 1 too, so the hands are asked as well.
func isOpening(p *board.Position) bool {
	const lastMove = 24
	exchanged := board.Hand(0).With(board.Pawn, 2).With(board.Bishop, 1)
	return p.MoveNumber() <= lastMove && exchanged.Covers(p.Hand(board.Black)) && exchanged.Covers(p.Hand(board.White))
}

// BestLine returns the line with which Judge compares a move, if it is given none.
func (c *Coach) BestLine(ctx context.Context, p Position) []board.Move {
	return c.begin(ctx).bestLine(p, judgingNodes).moves
}

// Candidate is a line of the engine's, with the mover's win rate in percent.
type Candidate struct {
	Moves   []board.Move
	Chances float64
}

// Candidates returns the best few lines in a search of so many nodes. The first has no moves if the game is over.
func (c *Coach) Candidates(ctx context.Context, p *board.Position, nodes uint64, count int) (best []Candidate) {
	for _, l := range c.begin(ctx).search(p, nodes, count) {
		best = append(best, Candidate{l.Moves, chances(l.Score)})
	}
	return best
}

// Glance returns the mover's win rate in percent and its move, by a very short search. It is for sifting many positions: it
// saves time by not clearing the engine, so its answer may depend on earlier questions.
func (c *Coach) Glance(ctx context.Context, p *board.Position, nodes uint64) (float64, board.Move) {
	best := inquiry{c, ctx}.search(p, nodes, 1)[0]
	return chances(best.Score), append(best.Moves, board.NoMove)[0]
}

// Loss returns the points of win rate by which one legal move is worse than another, in a search of so many nodes after each.
func (c *Coach) Loss(ctx context.Context, p *board.Position, m, better board.Move, nodes uint64) float64 {
	q := c.begin(ctx)
	return chances(q.search(p.After(m), nodes, 1)[0].Score) - chances(q.search(p.After(better), nodes, 1)[0].Score)
}

// Best returns the engine's move after a search of so many nodes, or NoMove if it has none.
func (c *Coach) Best(ctx context.Context, p *board.Position, nodes uint64) board.Move {
	if moves := c.begin(ctx).search(p, nodes, 1)[0].Moves; len(moves) > 0 {
		return moves[0]
	}
	return board.NoMove
}

// scoreMove is searchAfter, but a mate that the solver proves overrides the engine.
func (q inquiry) scoreMove(p Position, m board.Move) (line, search.Score) {
	next := p.after(m)
	if r := Solve(q.ctx, q.solver, &next.Position); r.Answer == mate.Yes {
		return newLine(p, append([]board.Move{m}, r.Line...)), -decisive
	}
	return q.searchAfter(p, m, judgingNodes)
}

// bestLine returns the solver's mate, or else the engine's line.
func (q inquiry) bestLine(p Position, nodes uint64) line {
	if r := Solve(q.ctx, q.solver, &p.Position); r.Answer == mate.Yes && len(r.Line) > 0 {
		return newLine(p, r.Line)
	}
	return q.extend(p, q.search(&p.Position, nodes, 1)[0].Moves)
}

// bestIdea returns the weightiest idea of a line, or nil.
func (q inquiry) bestIdea(l line) *idea {
	if len(l.moves) == 0 {
		return nil
	}
	if r := q.solver.Defend(q.ctx, l.at(1), mate.Options{Length: mate.Book, Nodes: 4 * MateNodes}); r.Answer == mate.Yes {
		r.Line = append(l.moves[:1:1], r.Line...)
		return mateIdea(l.positions[0], r)
	}
	if x := q.findBrinkmate(l); x != nil {
		return x
	}
	return weightiest(lesserThemes, func(t theme) *idea { return q.find(t, l) })
}

// tell makes a reason of an idea of the side that a line's first move belongs to.
func tell(l line, x *idea, key string) Reason {
	r := Reason{Better: l.first(horizon).moves}
	if x != nil {
		r.Kind, r.Text, r.Technique, r.Squares = x.kinds()[1], NewPhrase(key, x.clause(false)), x.technique(), x.squares()
		if x.theme <= threatening {
			r.Better = x.line.moves
		}
	}
	return r
}

// Praise says what the first move of a line does. The line is the reason's Better.
func (c *Coach) Praise(ctx context.Context, p Position, moves []board.Move) Reason {
	q := c.begin(ctx)
	return q.praise(q.extend(p, moves))
}

// praise tells a move's own idea or, if that is the lesser, the threat that it meets.
func (q inquiry) praise(l line) Reason {
	if len(l.moves) == 0 {
		return Reason{}
	}
	own := q.bestIdea(l)
	if _, threat := q.threat(l.positions[0]); threat != nil && (own == nil || own.theme > brinkmating && threat.outweighs(own)) && q.meets(l, threat) {
		r := Reason{Better: l.first(horizon).moves}
		r.Kind, r.Text, r.Squares = IgnoresThreat, NewPhrase("coach.meets", l.name(0), threat.clause(true)), threat.squares()
		if r.Technique = TechniqueOf(l.positions[0], l.moves[0]); r.Technique != AnchorPawn && r.Technique != SilverOnKnight {
			r.Technique = ""
		}
		if l.isEarlyEscape(threat) {
			r.Technique = EarlyEscape
		}
		return r
	}
	return tell(l, own, "coach.does")
}

func (x *idea) outweighs(other *idea) bool { return x.theme <= brinkmating || x.weight > other.weight }

// meets reports whether the opponent no longer has an idea after a line's first move.
func (q inquiry) meets(l line, threat *idea) bool {
	if threat.theme == mating {
		return q.solver.Solve(q.ctx, l.at(1), mate.Options{Nodes: MateNodes}).Answer == mate.No
	}
	again := q.find(threat.theme, l.rest())
	return again == nil && !threat.recursIn(l, 4) && l.find(threat.line, 0, 4) < 0
}

// threat returns the line that the opponent would play if the side to move passed, and its idea if that matters.
func (q inquiry) threat(p Position) (line, *idea) {
	again, canPass := pass(p)
	if !canPass {
		return newLine(p, nil), nil
	}
	l := q.bestLine(again, 4*testingNodes)
	x := q.bestIdea(l)
	if x != nil && x.theme > threatening {
		free, answered := q.search(&again.Position, testingNodes, 1)[0].Score, -q.search(&p.Position, testingNodes, 1)[0].Score
		if free-answered < 310 {
			return l, nil
		}
	}
	return l, x
}

// Threat answers "what does this threaten?" for the move that led to a position. The reason's Better
// is the line that would follow a pass; under a check, which no one may ignore, it has no kind and no line.
func (c *Coach) Threat(ctx context.Context, p Position) Reason {
	q := c.begin(ctx)
	l, x := q.threat(p)
	if x == nil {
		return Reason{}
	}
	r := tell(l, x, "coach.threatens")
	if x.theme == mating && q.solver.IsBrinkmate(ctx, &p.Position, BrinkmateNodes) == mate.Yes {
		r.Kind, r.Text = MissesBrinkmate, Sentences(NewPhrase("coach.is_brinkmate"), r.Text)
	}
	return r
}

// Hint returns what the side to move should look for, without naming a move, and then the best move with its reason.
func (c *Coach) Hint(ctx context.Context, p Position) (lookFor Phrase, best Reason) {
	q := c.begin(ctx)
	l := q.bestLine(p, 2*judgingNodes)
	best = q.praise(l)
	switch {
	case len(l.moves) == 0:
		return Phrase{}, best
	case best.Kind == "" && p.InCheck():
		return NewPhrase("coach.hint.check"), best
	case best.Kind == "" && l.moves[0].IsDrop():
		return NewPhrase("coach.hint.drop", l.moves[0].Dropped()), best
	case best.Kind == "":
		return NewPhrase("coach.hint.piece", p.Moved(l.moves[0]).Kind()), best
	}
	return best.Kind.Hint(), best
}

// Hint says what to look for in a position whose best move has a reason of this kind.
func (k Kind) Hint() Phrase {
	return NewPhrase(map[Kind]string{
		MissesMate: "coach.hint.mate", MissesBrinkmate: "coach.hint.brinkmate", MissesThreat: "coach.hint.threat", MissesCapture: "coach.hint.capture",
		MissesBreakthrough: "coach.hint.breakthrough", MissesAttack: "coach.hint.attack", MissesTempo: "coach.hint.tempo", IgnoresThreat: "coach.hint.defence",
	}[k])
}

// Merit returns the points of win rate by which a move is ahead of every other, if it is a good move (好手), or else 0. That
// is the only move to keep the game, or a sacrifice that works, but no plain capture, recapture or flight.
func (c *Coach) Merit(ctx context.Context, p Position, m board.Move) int {
	isRecapture := p.Previous != board.NoMove && m.To() == p.Previous.To()
	isFlight := !m.IsDrop() && slices.ContainsFunc(p.Attackers(p.Turn().Other(), m.From()), func(from board.Square) bool { return isInDanger(&p.Position, m.From(), from) })
	q, least := c.begin(ctx), 15.0
	if isSacrifice := !p.ExchangeGains(m, -1, &worth); isSacrifice && !isRecapture && !p.InCheck() {
		least = 10
	} else if isRecapture || isFlight || p.InCheck() || p.ExchangeGains(m, leastMaterial, &worth) {
		return 0
	}
	lead := 0.0
	for i, nodes := range []uint64{testingNodes, judgingNodes} {
		lines := q.search(&p.Position, nodes, 2)
		if len(lines) < 2 || lines[0].Moves[0] != m || chances(lines[0].Score) < 35 {
			return 0
		}
		if lead = chances(lines[0].Score) - chances(lines[1].Score); lead < least/float64(2-i) {
			return 0
		}
	}
	return int(lead)
}
