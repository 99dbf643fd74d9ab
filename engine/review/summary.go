package review

import (
	"cmp"
	"math"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Summary is what a record's stored scores and findings say of one line, whoever reviewed it.
type Summary struct {
	// Engine is the one whose scores are summed up.
	Engine string
	// Moves has an entry for each move, from the first.
	Moves []MoveSummary
	Sides [2]SideSummary
}

// MoveSummary is what is stored about one move.
type MoveSummary struct {
	Node *record.Node
	// Score is Black's after the move, or nil.
	Score *record.Score
	// Best is the engine's choice before the move, or NoMove.
	Best board.Move
	// Loss is the fall in the mover's win rate, in points. It is 0 for the engine's
	// own choice, and unless the positions before and after both have a score.
	Loss     float64
	Findings []Finding
	// isScored is set if the positions before and after both have a score.
	isScored bool
}

// accuracy counts a piece given away in a lopsided game as a mistake's loss.
func (m MoveSummary) accuracy() float64 {
	loss := m.Loss
	if f, found := find(m.Findings, Mistake); found && f.Number > 0 {
		loss = max(loss, mistake)
	}
	return 100 * math.Exp2(-loss/10)
}

// isMistake reports whether a move is marked as an inaccuracy or worse, or missed or allowed a mate.
func isMistake(found []Finding) bool {
	_, is := find(found, MissedMate, AllowedMate, Inaccuracy, Mistake, Blunder)
	return is
}

// cost orders mistakes. Without scores, each kind of finding counts as the least that it can lose.
func (m MoveSummary) cost() float64 {
	if m.isScored {
		return m.Loss
	}
	cost := inaccuracy
	for _, f := range m.Findings {
		cost = max(cost, leastLosses[f.Kind])
	}
	return float64(cost)
}

// SideSummary sums up one player's moves.
type SideSummary struct {
	// Accuracy is the mean over Scored moves of 100, halved for every ten points lost.
	Accuracy float64
	Scored   int
	// Match is the percentage of Compared moves that were the engine's choice (一致率).
	Match    float64
	Compared int
	Counts   map[Kind]int
	// Mistakes holds the side's marked moves, the costliest first.
	Mistakes []MoveSummary
	// TurningPoint is the ply of the costliest mistake after which the side was never
	// clearly ahead again. It is 0 unless the side is behind at the last score.
	TurningPoint int
	// LastWinning is how many moves came before the last one that the side made while Winning, or 0.
	LastWinning int
}

// Winning is the win rate, in percent, from which a game counts as won.
const Winning = 85

// clearlyAhead is a win rate of about +300, where a game stops being even (互角).
const clearlyAhead = 0.62

// Summary reads what an engine has left on the game's nodes; see FindingsBy for
// the name. The record must not be edited meanwhile.
func (g *Game) Summary(engine string) Summary {
	s := Summary{Engine: engine, Sides: [2]SideSummary{{Counts: map[Kind]int{}}, {Counts: map[Kind]int{}}}}
	before, scoredBefore := ScoreBy(g.nodes[0], engine)
	for i, n := range g.nodes[1:] {
		mover := g.positions[i].Turn()
		side, m := &s.Sides[mover], MoveSummary{Node: n, Findings: FindingsBy(n, engine)}
		if line := LineBy(g.nodes[i], g.positions[i], engine); len(line) > 0 && scoredBefore {
			m.Best = line[0]
			side.Compared++
		}
		if _, isRefuted := find(m.Findings, AllowedMate, MissedMate); isRefuted && m.Best == n.Move() {
			m.Best = board.NoMove
		}
		after, scored := ScoreBy(n, engine)
		if scored {
			m.Score = &after
		}
		if scoredBefore && 100*winRateOf(mover, before) >= Winning {
			side.LastWinning = i
		}
		if m.Best == n.Move() {
			side.Match += 100
		} else if scored && scoredBefore {
			m.Loss = max(0, 100*(winRateOf(mover, before)-winRateOf(mover, after)))
		}
		if scored && scoredBefore {
			m.isScored = true
			side.Accuracy += m.accuracy()
			side.Scored++
		}
		for _, f := range m.Findings {
			side.Counts[f.Kind]++
		}
		if isMistake(m.Findings) {
			side.Mistakes = append(side.Mistakes, m)
		}
		s.Moves, before, scoredBefore = append(s.Moves, m), after, scored
	}
	for c := range board.White + 1 {
		side := &s.Sides[c]
		side.Accuracy /= float64(max(1, side.Scored))
		side.Match /= float64(max(1, side.Compared))
		slices.SortStableFunc(side.Mistakes, func(a, b MoveSummary) int { return cmp.Compare(b.cost(), a.cost()) })
		side.TurningPoint = s.turningPoint(c)
	}
	return s
}

func (s *Summary) turningPoint(side board.Color) int {
	lastAhead, behind := 0, false
	for _, m := range s.Moves {
		if m.Score == nil {
			continue
		}
		rate := winRateOf(side, *m.Score)
		behind = rate < 0.5
		if rate >= clearlyAhead {
			lastAhead = m.Node.Ply()
		}
	}
	for _, m := range s.Sides[side].Mistakes {
		if behind && m.Node.Ply() > lastAhead && m.cost() >= inaccuracy {
			return m.Node.Ply()
		}
	}
	return 0
}

func winRateOf(side board.Color, s record.Score) float64 {
	if side == board.White {
		return 1 - s.WinRate()
	}
	return s.WinRate()
}
