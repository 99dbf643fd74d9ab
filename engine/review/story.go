package review

import (
	"slices"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/board/opening"
	"tsugiban/engine/coach"
	"tsugiban/kifio/record"
)

// Story tells a reviewed game in three sentences. One that the record gives no ground for is empty.
type Story struct {
	Opening, Turn, Ending coach.Phrase
	// TurningPoint is the ply that Turn speaks of, or 0. The coach's reason for that move says why.
	TurningPoint int
}

// openingPlies is where the opening is taken to end.
const openingPlies = 30

// Story tells the game by its summary.
func (g *Game) Story(s Summary) Story {
	story := Story{Opening: g.tellOpening(s), Ending: g.tellEnding(s)}
	for c, side := range s.Sides {
		// A game that ends about even has not turned.
		if ply, last := side.TurningPoint, s.Moves[max(0, len(s.Moves)-1):]; ply > 0 && (last[0].Score == nil || winRateOf(board.Color(c), *last[0].Score) < 1-clearlyAhead) {
			name := notation.Describe(&g.positions[ply-1], g.moves[ply-1], g.before(ply).Previous)
			story.TurningPoint, story.Turn = ply, coach.NewPhrase("story.turn", g.positions[ply-1].MoveNumber(), name, board.Color(c))
		}
	}
	if story.TurningPoint == 0 && s.Sides[board.Black].Scored > 0 {
		story.Turn = coach.NewPhrase("story.no_turn")
	}
	return story
}

func (g *Game) tellOpening(s Summary) coach.Phrase {
	if len(s.Moves) < openingPlies || s.Moves[openingPlies-1].Score == nil {
		return coach.Phrase{}
	}
	state := coach.NewPhrase("story.even", openingPlies)
	for c := range board.White + 1 {
		if winRateOf(c, *s.Moves[openingPlies-1].Score) >= clearlyAhead {
			state = coach.NewPhrase("story.ahead", openingPlies, c)
		}
	}
	var plans [2]coach.Phrase
	for c, names := range opening.Of(&g.positions[0], g.moves).Sides {
		if len(names) == 0 {
			return coach.NewPhrase("story.unnamed", state)
		}
		plan := names[max(0, slices.IndexFunc(names, func(f opening.Found) bool { return f.Name.Group() == opening.Plan }))].Name
		plans[c] = coach.NewPhrase("story.plan", plan)
		if i := slices.IndexFunc(names, func(f opening.Found) bool { return f.Name.Group() == opening.Castle }); i >= 0 {
			plans[c] = coach.NewPhrase("story.plan_and_castle", plan, names[i].Name)
		}
	}
	return coach.NewPhrase("story.opening", board.Black, plans[board.Black], board.White, plans[board.White], state)
}

// tellEnding says how the game ended, and how it stood then.
func (g *Game) tellEnding(s Summary) coach.Phrase {
	last, end := &g.positions[len(g.moves)], record.NoEnding
	if next := g.nodes[len(g.moves)].Next(); next != nil {
		end = next.Ending()
	}
	moves, mover := last.MoveNumber()-1, last.Turn()
	if last.InCheck() && !last.HasLegalMove() {
		return coach.NewPhrase("story.mated", moves, mover.Other())
	}
	if len(s.Moves) == 0 || s.Moves[len(s.Moves)-1].Score == nil {
		return coach.Phrase{}
	}
	final := s.Moves[len(s.Moves)-1]
	_, isBrinkmate := find(final.Findings, Brinkmate)
	key := "story.standing.open"
	switch rate := winRateOf(mover, *final.Score); {
	case isBrinkmate:
		key = "story.standing.brinkmate"
	case rate == 0:
		key = "story.standing.mated"
	case rate < 0.15:
		key = "story.standing.lost"
	case rate < 1-clearlyAhead:
		key = "story.standing.behind"
	case rate > clearlyAhead:
		key = "story.standing.ahead"
	}
	switch end {
	case record.Resigned:
		return coach.NewPhrase("story.resigned", moves, mover, coach.NewPhrase(key))
	case record.TimeUp:
		return coach.NewPhrase("story.time_up", moves, mover, coach.NewPhrase(key))
	case record.Sennichite:
		return coach.NewPhrase("story.repeated", moves)
	default:
		return coach.NewPhrase("story.stopped", moves, mover, coach.NewPhrase(key))
	}
}
