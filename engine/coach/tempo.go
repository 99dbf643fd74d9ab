package coach

import (
	"slices"
)

// findTempo finds a move that must be answered: it attacks a piece, or would win material or break in if the opponent passed.
func (q inquiry) findTempo(l line) *idea {
	for i, key := range l.steps() {
		if i != key || i > 4 || l.isRetaken(i) || i > 0 && l.at(i).InCheck() || i > 0 && l.isRetaken(i-1) && len(targets(l.at(i), l.moves[i])) == 0 {
			continue
		}
		// Further on in a line, only a fork or a rook or bishop that is driven off is more than chance.
		if x := attackOnPiece(l, i); x != nil && (i == 0 || len(x.effect.squares) > 1 || x.outcome.Key != "" && isMajor(l.at(i).At(x.effect.squares[0]).Kind())) {
			return x
		}
		x := newIdea(gainingTempo, l, i, i+1, 3)
		if l.checks(i) && i == 0 && len(l.moves) > 1 && l.moves[1].From() == l.at(0).King(l.side().Other()) && q.lead(l) >= 5 {
			x.outcome, x.weight = NewPhrase("coach.outcome.chases", l.moves[1].To()), x.weight-1
			return x
		}
		if i > 2 {
			break
		}
		if x.next = q.threatOf(l, i); x.next != nil {
			x.spot, x.victim, x.weight = x.next.spot, x.next.victim, x.weight-0.5
			return x
		}
	}
	return nil
}

// threatOf returns what move i of a line prepares, by letting the opponent pass.
func (q inquiry) threatOf(l line, i int) *idea {
	again, canPass := pass(l.positions[i+1])
	if !canPass {
		return nil
	}
	best, answer := q.search(&again.Position, testingNodes, 1)[0], q.search(l.at(i+1), testingNodes, 1)[0]
	if chances(best.Score)-chances(-answer.Score) < 10 {
		return nil
	}
	threat := q.extend(again, best.Moves)
	for _, t := range []theme{capturing, breakingThrough, attacking} {
		if x := q.find(t, threat); x != nil && x.weight >= 2.5 && x.key == 0 && x.blow <= 4 && l.prepares(i, threat.moves[0]) {
			return x
		}
	}
	if x := attackOnPiece(threat, 0); x != nil && l.prepares(i, threat.moves[0]) {
		x.outcome = Phrase{}
		return x
	}
	return nil
}

// attackOnPiece returns the idea of move i if it attacks two pieces, or one that matters, and is not simply taken.
func attackOnPiece(l line, i int) *idea {
	if i >= len(l.moves) || l.isRetaken(i) {
		return nil
	}
	x := newIdea(gainingTempo, l, i, i+1, 3)
	hit := x.effect.squares
	if len(hit) == 0 || len(hit) == 1 && (l.checks(i) || !isWeighty(l.at(i).At(hit[0]).Kind())) {
		return nil
	}
	// To face a piece with its like only offers an exchange.
	p, to := l.at(i+1), l.moves[i].To()
	if len(hit) == 1 && attacks(p, hit[0], to) && worth[p.At(hit[0]).Kind()] <= worth[p.At(to).Kind()] {
		return nil
	}
	if len(hit) == 1 && worth[l.taken(i)] > 1 && !l.isRetaken(max(0, i-1)) {
		x.effect.text = NewPhrase("coach.effect.takes_and_attacks", l.taken(i), p.At(hit[0]).Kind())
	}
	x.victim, x.weight = l.squareAt(hit[0], i, 0), x.weight+2.5*float64(len(hit)-1)
	if len(hit) == 1 && i+1 < len(l.moves) && l.moves[i+1].From() == hit[0] && worth[l.taken(i+1)] <= 1 && !l.isRetaken(i+1) {
		x.outcome = NewPhrase("coach.outcome.drives")
	}
	if i+2 < len(l.moves) && slices.Contains(hit, l.squareAt(l.moves[i+2].To(), i+2, i+1)) && isWeighty(l.taken(i+2)) {
		x.outcome, x.weight = NewPhrase("coach.outcome.takes", l.taken(i+2)), x.weight+0.5
		x.isWinningFork = len(hit) > 1
	}
	return x
}
