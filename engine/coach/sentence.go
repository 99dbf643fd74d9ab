package coach

import (
	"cmp"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// reason gives the lines, of which the idea's own ends where the idea is shown if it must be proved there.
func (c comparison) reason(kind Kind, x *idea, text Phrase) Reason {
	r := Reason{Kind: kind, Text: text, Reply: c.played.rest().first(horizon).moves, Better: c.better.first(horizon).moves}
	if x == nil {
		return r
	}
	shown := &r.Better
	if x.line.side() != c.played.side() {
		shown = &r.Reply
	}
	if x.theme <= threatening || len(x.line.moves) > len(*shown) {
		*shown = x.line.moves
	}
	r.Technique, r.Squares = x.technique(), x.squares()
	return r
}

func (c comparison) sayMissed(x *idea) Reason {
	if c.letsKingEscape(x) {
		escape := NewPhrase("coach.escapes", c.played.name(1))
		r := c.reason(AllowsEscape, nil, Sentences(escape, NewPhrase("coach.misses", x.clause(false))))
		r.Refutation, r.Squares = escape, []board.Square{c.played.moves[1].From(), c.played.moves[1].To()}
		return r
	}
	text := NewPhrase("coach.misses", x.clause(false))
	if k := c.played.moves[0].Dropped(); worth[k] > 1 && c.played.at(1).Hand(c.played.side()).Count(k) == 0 &&
		slices.ContainsFunc([]int{x.key, x.blow}, func(i int) bool {
			return i > 0 && x.line.moves[i].Dropped() == k && x.line.at(i).Hand(c.played.side()).Count(k) == 1
		}) {
		text = Sentences(NewPhrase("coach.spends", k), text)
	}
	return c.reason(x.kinds()[1], x, text)
}

// letsKingEscape reports whether the move lets a king walk away that the better line would have held.
func (c comparison) letsKingEscape(x *idea) bool {
	l := c.played
	if x.theme != threatening || x.key > 0 || len(l.moves) < 2 || l.taken(1) != board.NoKind {
		return false
	}
	enemy := l.side().Other()
	return l.moves[1].From() == l.at(0).King(enemy) && l.at(2).Flights(enemy) > l.at(0).Flights(enemy)
}

// sayAllowed tells the opponent's idea with the part that the move had in it, and then what the better move does about it.
func (c comparison) sayAllowed(x *idea) Reason {
	kind, clause, played := x.kinds()[0], x.clause(true), c.played.moves[0]
	text := NewPhrase("coach.allows", clause)
	defence, technique := c.defence(x)
	switch handed, unguarded := c.played.handedOver(x), c.unguarded(x); {
	case handed != board.NoKind:
		text = NewPhrase("coach.hands_over", clause, handed)
		if x.theme > threatening {
			kind = BadExchange
		}
	case x.theme == capturing && x.line.moves[0].To() == played.To():
		text = NewPhrase("coach.gives_up", clause)
	case x.victim == played.To() || x.line.moves[0].To() == played.To():
	case !c.wasThreatened(x):
		if unguarded != board.NoSquare {
			text = NewPhrase("coach.unguards", clause, unguarded, c.played.at(0).Moved(played).Kind())
		}
	case x.theme == threatening && x.key <= 2 && c.isAttack(played):
		kind, text = TooSlow, NewPhrase("coach.too_slow", clause)
	case x.theme <= threatening:
		text = NewPhrase("coach.ignores", clause)
	case defence.Key != "":
		kind, text = IgnoresThreat, NewPhrase("coach.ignores", clause)
	}
	if defence.Key == "" && len(c.better.moves) > 0 {
		defence = NewPhrase("coach.defence.other", c.better.name(0))
	}
	r := c.reason(kind, x, Sentences(text, defence))
	r.Refutation, r.Technique = text, cmp.Or(r.Technique, technique)
	return r
}

// handedOver returns the piece that the opponent drops as an idea's key move, if it has that only because the line's first move offered it.
func (l line) handedOver(x *idea) board.Kind {
	k := x.line.moves[x.key].Dropped()
	if worth[k] > 1 && l.isRetaken(0) && l.taken(1).Base() == k && l.at(0).Hand(l.side().Other()).Count(k) == 0 {
		return k
	}
	return board.NoKind
}

// wasThreatened reports whether the opponent would have had an idea if the mover had passed.
func (c comparison) wasThreatened(x *idea) bool {
	again, canPass := pass(c.played.positions[0])
	if !canPass || !again.IsLegal(x.line.moves[0]) {
		return false
	}
	threat := c.extend(again, nil)
	if len(threat.moves) == 0 || x.theme != mating && threat.moves[0].To() != x.line.moves[0].To() {
		return false
	}
	return isAsGood(c.find(x.theme, threat), x) || x.theme == mating && c.findMate(threat) != nil
}

// isAttack reports whether a move is played near the enemy's king, and threatens no mate.
func (c comparison) isAttack(m board.Move) bool {
	p, side := c.played.at(1), c.played.side()
	return m.To().Distance(p.King(side.Other())) < min(4, m.To().Distance(p.King(side))) && !p.InCheck() &&
		c.solver.Threat(c.ctx, p, mate.Options{Nodes: MateNodes}).Answer == mate.No
}

// defence says what the better move does about the opponent's idea.
func (c comparison) defence(x *idea) (Phrase, Technique) {
	if len(c.better.moves) == 0 {
		return Phrase{}, ""
	}
	m, name, before, after := c.better.moves[0], c.better.name(0), c.better.at(0), c.better.at(1)
	side, piece := before.Turn(), before.Moved(m).Kind()
	guards := func(s board.Square) bool {
		return !c.better.isRetaken(0) && len(after.Attackers(side, s)) > len(c.played.at(1).Attackers(side, s)) && attacks(after, m.To(), s)
	}
	switch first, key := x.line.moves[0], x.line.moves[x.key]; {
	case c.better.taken(0) != board.NoKind && (m.To() == x.line.moves[0].From() || m.To() == x.line.squareAt(key.From(), x.key, 0) || attacks(before, m.To(), x.spot)):
		return NewPhrase("coach.defence.takes", name, c.better.taken(0)), ""
	case c.better.isEarlyEscape(x):
		return NewPhrase("coach.defence.escapes", name), EarlyEscape
	case m.From() != board.NoSquare && m.From() == x.victim && c.better.taken(0) == board.NoKind:
		return NewPhrase("coach.defence.saves", name, piece), ""
	case m.To() == c.played.moves[0].To():
	case m.To() == x.line.moves[0].To() && c.better.taken(0) == board.NoKind:
		return NewPhrase("coach.defence.occupies", name), ""
	case !first.IsDrop() && attacks(c.played.at(1), first.From(), first.To()) && attacks(after, first.From(), m.To()) && !attacks(after, first.From(), first.To()):
		return NewPhrase("coach.defence.blocks", name, x.line.at(0).Moved(first).Kind()), ""
	case guards(x.line.moves[0].To()):
		return NewPhrase("coach.defence.guards", name, x.line.moves[0].To()), ""
	case guards(x.spot):
		return NewPhrase("coach.defence.guards", name, x.spot), ""
	}
	return Phrase{}, ""
}

// isEarlyEscape reports whether a line begins with a king that is not in check, and that steps away from where an attack would strike.
func (l line) isEarlyEscape(x *idea) bool {
	m, p := l.moves[0], l.at(0)
	return p.Moved(m).Kind() == board.King && !p.InCheck() && l.taken(0) == board.NoKind && x.theme != capturing && x.theme != gainingTempo &&
		m.From().Distance(x.spot) <= 2 && m.To().Distance(x.spot) > m.From().Distance(x.spot)
}
