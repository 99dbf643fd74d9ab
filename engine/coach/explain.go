package coach

import (
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// Mistake is a legal move with what an engine has said of it. Either line may be empty.
type Mistake struct {
	Before Position
	Played board.Move
	// Reply begins after the move, and Better in its place.
	Reply, Better []board.Move
	// Allowed and Missed are the mates that a review has proved after the move and in its place, if any.
	Allowed, Missed mate.Result
	// HasNoMates is set if the scores beside the reason show no mate, so that it must claim none.
	HasNoMates bool
}

// Explain returns the weightiest reason for a mistake that passes its test.
func (c *Coach) Explain(ctx context.Context, m Mistake) Reason { return c.begin(ctx).explain(m) }

// comparison holds the two lines of a mistake, both from the position before it.
type comparison struct {
	inquiry
	played, better line
}

func (q inquiry) explain(m Mistake) Reason {
	c := comparison{q, q.extend(m.Before, slices.Concat([]board.Move{m.Played}, m.Reply)), q.extend(m.Before, m.Better)}
	if len(c.played.moves) == 0 {
		return Reason{}
	}
	if len(c.better.moves) > 0 && c.better.moves[0] == m.Played {
		c.better = c.better.first(0)
	}
	if r := c.explainMates(m); r.Kind != "" || len(c.better.moves) == 0 {
		return r
	}
	// Mates aside, an idea that is nearer or larger may outweigh one of an earlier theme.
	for _, themes := range [][]theme{{brinkmating}, lesserThemes} {
		allowed, missed := weightiest(themes, c.allowed), weightiest(themes, c.missed)
		switch {
		case allowed != nil && (missed == nil || allowed.weight+c.blame(allowed) >= missed.weight):
			return c.sayAllowed(allowed)
		case missed != nil:
			r := c.sayMissed(missed)
			if allowed != nil && r.Refutation.Key == "" {
				r.Refutation = c.sayAllowed(allowed).Refutation
			}
			return r
		}
	}
	return c.reason("", nil, Phrase{})
}

func weightiest(themes []theme, find func(theme) *idea) (best *idea) {
	for _, t := range themes {
		if x := find(t); x != nil && (best == nil || x.weight > best.weight) {
			best = x
		}
	}
	return best
}

// blame is positive if the opponent's idea tells the two moves apart better than the mover's own would: the
// move brings it about, the better one meets it, or the reply is more of an only move than the better move is.
func (c comparison) blame(x *idea) float64 {
	blame := max(-2, min(2, (c.lead(c.played.rest())-c.lead(c.better))/4))
	if defence, _ := c.defence(x); defence.Key != "" || c.isCaused(x) {
		return blame + 0.5
	}
	return blame - 1.5
}

// lead returns the points by which a line's first move is ahead of every other.
func (q inquiry) lead(l line) float64 {
	lines := q.search(l.at(0), 3*testingNodes, 2)
	if len(lines) < 2 || lines[0].Moves[0] != l.moves[0] {
		return 0
	}
	return chances(lines[0].Score) - chances(lines[1].Score)
}

// isCaused reports whether the move puts its piece in the way of the opponent's idea, or gives up a square that the idea needs.
func (c comparison) isCaused(x *idea) bool {
	to := c.played.moves[0].To()
	return x.victim == to || x.line.moves[0].To() == to || c.unguarded(x) != board.NoSquare
}

// unguarded returns a square of the opponent's idea that the piece which moved no longer guards, or NoSquare.
func (c comparison) unguarded(x *idea) board.Square {
	m, before, after := c.played.moves[0], c.played.at(0), c.played.at(1)
	for _, s := range []board.Square{x.line.moves[0].To(), x.line.moves[x.blow].To()} {
		if !m.IsDrop() && s != m.To() && attacks(before, m.From(), s) && !attacks(after, m.To(), s) && len(after.Attackers(before.Turn(), s)) <= 1 &&
			(len(c.better.moves) == 0 || c.better.moves[0].From() != m.From()) {
			return s
		}
	}
	return board.NoSquare
}

// explainMates claims an allowed mate only if the better move avoids it, and a missed one only if the move does not win as surely.
func (c comparison) explainMates(m Mistake) Reason {
	if m.HasNoMates {
		return Reason{}
	}
	before, after := c.played.positions[0], c.played.positions[1]
	allowed, missed := mateIdea(after, m.Allowed), mateIdea(before, m.Missed)
	if allowed == nil && len(c.better.moves) > 0 && c.findMate(c.better.rest()) == nil {
		allowed = c.findMate(c.played.rest())
	}
	if missed == nil && c.solver.Defend(c.ctx, &after.Position, mate.Options{Nodes: MateNodes}).Answer == mate.No {
		if missed = c.findMate(c.played); missed != nil && c.solver.IsBrinkmate(c.ctx, &after.Position, BrinkmateNodes) == mate.Yes {
			missed = nil
		}
	}
	switch {
	case missed != nil && allowed != nil:
		c.better = missed.line
		r := c.sayAllowed(allowed)
		r.Text, r.Better = Sentences(NewPhrase("coach.allows", allowed.clause(true)), NewPhrase("coach.misses", missed.clause(false))), missed.line.moves
		return r
	case missed != nil:
		return c.sayMissed(missed)
	case allowed != nil:
		return c.sayAllowed(allowed)
	}
	return Reason{}
}

// allowed returns the reply's idea of a theme, unless the opponent has the same after the better move.
func (c comparison) allowed(t theme) *idea {
	x := c.ideaOfReply(t, c.played)
	if x == nil || t == capturing && !gainsMore(c.played, c.better, x.line.side(), len(x.line.moves)+1) || isAsGood(c.ideaOfReply(t, c.better), x) || x.recursIn(c.better, 4) {
		return nil
	}
	// The same reply must do less after the better move, or else be a bad move there.
	if instead := c.better.positions[1]; instead.IsLegal(x.line.moves[0]) {
		same, score := c.searchAfter(instead, x.line.moves[0], testingNodes)
		y := c.ideaOfReply(t, newLine(c.better.positions[0], slices.Concat(c.better.moves[:1], same.moves)))
		if isAsGood(y, x) && chances(c.search(&instead.Position, testingNodes, 1)[0].Score)-chances(score) < 8 {
			return nil
		}
	}
	return x
}

// ideaOfReply returns the idea that begins with a line's second move. A recapture wins only what the first move did not take.
func (c comparison) ideaOfReply(t theme, l line) *idea {
	if t != capturing || len(l.moves) < 2 {
		return c.find(t, l.rest())
	}
	x := findCapture(l.rest(), 0)
	if l.taken(0) != board.NoKind {
		x = findCapture(l, 1)
	}
	// A sacrifice that fails costs its piece, whatever else is picked up later.
	if t := l.tradeAfter(2, l.side().Other()); x == nil && l.isRetaken(0) && !l.isRetaken(1) && t.gain() >= leastMaterial {
		x = newIdea(capturing, l.rest(), 0, 1, 3.5)
		x.effect, x.outcome, x.victim = effect{}, wins(t), l.moves[0].To()
	}
	return x
}

// missed returns the better line's idea of a theme, unless the move that was played leads to the same.
func (c comparison) missed(t theme) *idea {
	x := c.find(t, c.better)
	if x != nil && t == capturing && x.blow == 0 && x.spot == c.played.moves[0].To() {
		return nil // The move took the same piece.
	}
	if x == nil || t == capturing && !gainsMore(c.better, c.played, x.line.side(), len(x.line.moves)) || isAsGood(c.find(t, c.played), x) || x.recursIn(c.played, 4) {
		return nil
	}
	return x
}

// gainsMore reports whether a side has more material after so many moves of one line than soon after as many of another.
func gainsMore(l, other line, side board.Color, moves int) bool {
	return l.tradeAfter(moves, side).gain()-other.balance(side, moves+3) >= 2
}

// recursIn reports whether an idea is played in another line too, within so many moves more than it takes. For a threat that is what
// it threatens, and for material both the attack and the capture. A breakthrough must succeed there. Mates are compared by their results instead.
func (x *idea) recursIn(other line, more int) bool {
	switch at := other.find(x.line, x.blow, x.blow+more); {
	case x.next != nil && x.next.theme != gainingTempo:
		return x.next.recursIn(other, horizon)
	case x.theme == capturing:
		return x.key < x.blow && other.find(x.line, x.key, lineLength) >= 0 && other.find(x.line, x.blow, lineLength) >= 0
	case x.theme == breakingThrough && at >= 0:
		moves, _ := other.holds(at)
		return (moves-at)%2 == 1
	default:
		return x.theme > capturing && at >= 0
	}
}

// isAsGood reports whether another idea of the same theme comes to as much. Attacks and gains of time are in every line, so they must have the same aim.
func isAsGood(other, x *idea) bool {
	return other != nil && other.weight >= x.weight-2 && (x.theme < attacking || other.spot == x.spot || other.weight > x.weight)
}
