package tsume

import (
	"slices"

	"tsugiban/board"
)

// Difficulty estimates the rating of a learner who solves a problem with an ID half
// the time, from about 300 to 2,400. It is 0 for any other problem.
func (p *Problem) Difficulty() int {
	if p.difficulty == 0 && p.id != "" {
		return p.estimateDifficulty()
	}
	return p.difficulty
}

// themePoints says how much each idea misleads, since people try the plain move first.
var themePoints = map[Theme]int{Sacrifice: 50, MajorSacrifice: 40, NoPromotion: 60, DiscoveredCheck: 30, DistantDrop: 40, Interposition: 40}

// estimateDifficulty adds up what misleads people. The weights are a judgement, not a fit to results.
func (p *Problem) estimateDifficulty() int {
	const base, perMove, perPiece, mostPieces, perDefence = 220, 120, 10, 12, 8
	d, at := draft{setup: p.start.Setup()}, p.start
	points := base + perMove*len(p.line) + perPiece*min(mostPieces, d.onBoard(attacker)+d.onBoard(defender))
	for i, m := range p.line {
		switch {
		case i%2 == 1:
			points += perDefence * (countDefences(&at) - 1)
		case i == 0: // The key is the hardest move to see.
			points += checkPoints(&at, p.line) * 3 / 2
		case i == len(p.line)-1:
			points += checkPoints(&at, p.line[i:]) / 2
		default:
			points += checkPoints(&at, p.line[i:])
		}
		at.Make(m)
	}
	return points
}

// checkPoints rates the first move of a line by its ideas and by the wrong checks beside it.
func checkPoints(p *board.Position, line []board.Move) (points int) {
	const plausible, implausible, mostForWrongChecks, quietLooking, goldDrop, goldOnHead = 18, 4, 120, 30, -40, -30
	check, reply := line[0], append(slices.Clip(line), board.NoMove)[1]
	for _, other := range p.AppendChecks(nil) {
		switch {
		case other.From() == check.From() && other.To() == check.To() && other.Dropped() == check.Dropped():
		case isPlausible(p, other):
			points += plausible
		default:
			points += implausible
		}
	}
	points = min(points, mostForWrongChecks)
	for _, theme := range exchangeThemes(*p, check, reply) {
		points += themePoints[theme]
	}
	king := p.King(p.Turn().Other())
	switch {
	case !check.IsDrop() && p.At(check.To()) == board.NoPiece:
		points += quietLooking
	case check.Dropped() == board.Gold && reply == board.NoMove && check.To() == board.SquareAt(king.File(), king.Rank()+1):
		points += goldDrop + goldOnHead
	case check.Dropped() == board.Gold && reply == board.NoMove:
		points += goldDrop
	}
	return points
}

// isPlausible reports whether a check tempts people: it captures, or cannot be taken.
func isPlausible(p *board.Position, check board.Move) bool {
	return p.At(check.To()) != board.NoPiece || !slices.ContainsFunc(p.After(check).AppendLegal(nil), func(m board.Move) bool { return m.To() == check.To() })
}

// countDefences counts all the drops on one square as one reply.
func countDefences(p *board.Position) int {
	replies := map[[2]board.Square]bool{}
	for _, reply := range p.AppendLegal(nil) {
		replies[[2]board.Square{reply.From(), reply.To()}] = true
	}
	return len(replies)
}
