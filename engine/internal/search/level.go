package search

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"tsugiban/board"
)

// TopLevel is full strength. The levels begin at 1.
const TopLevel = 10

// level limits a search, and tells how to choose among its lines.
type level struct {
	depth int
	nodes uint64
	lines int
	// temperature is the loss of score that makes a move e times less likely.
	temperature float64
	// blunderRate is the share of moves chosen by static evaluation, without search.
	blunderRate float64
}

var levels = [TopLevel]level{
	1: {depth: 1, lines: 24, temperature: 350, blunderRate: 0.5},
	2: {depth: 1, lines: 16, temperature: 220, blunderRate: 0.2},
	3: {depth: 2, lines: 12, temperature: 150, blunderRate: 0.06},
	4: {depth: 2, lines: 8, temperature: 100},
	5: {depth: 3, lines: 6, temperature: 70},
	6: {nodes: 4_000, lines: 4, temperature: 50},
	7: {nodes: 10_000, lines: 3, temperature: 35},
	8: {nodes: 28_000, lines: 3, temperature: 25},
	9: {nodes: 70_000, lines: 2, temperature: 15},
}

// opening is how the top level plays a game's first moves, so that games differ.
var opening = level{lines: 4, temperature: 20}

const openingPlies = 8

// Play is Search for a move in a game, at a level. The move is the first line's.
// Below the top level the engine should have one thread, and then plays alike on any
// computer that has the time for its nodes.
func (e *Engine) Play(ctx context.Context, r Request, strength int, random *rand.Rand) (Result, error) {
	_, usualStart := r.Start.Handicap()
	var l level
	switch {
	case strength < TopLevel:
		l = levels[strength]
		e.Clear()
	case usualStart && len(r.Moves) < openingPlies && r.Lines <= 1:
		l = opening
	default:
		return e.Search(ctx, r)
	}
	r.Lines, r.Depth, r.Nodes = l.lines, lowerLimit(r.Depth, l.depth), lowerLimit(r.Nodes, l.nodes)
	result, err := e.Search(ctx, r)
	if len(result.Lines) == 0 {
		return result, err
	}
	if random.Float64() < l.blunderRate {
		result.Lines = e.workers[0].staticLines(l.lines)
	}
	result.Lines = []Line{sampleLine(result.Lines, l.temperature, random)}
	return result, nil
}

// lowerLimit returns the lower of two limits, of which 0 is none.
func lowerLimit[T int | uint64](a, b T) T {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

// staticLines rates each move by the position straight after it.
func (w *worker) staticLines(limit int) (lines []Line) {
	for _, r := range w.rootMoves {
		if r.nonPromotion {
			continue
		}
		w.play(0, r.move)
		f := w.frame(1)
		w.evaluate(f, w.position.Key())
		w.undo(0)
		lines = append(lines, Line{Moves: []board.Move{r.move}, Score: -f.eval, Depth: 1})
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return b.Score - a.Score })
	return lines[:min(limit, len(lines))]
}

// sampleLine chooses a line at random by the softmax of the scores, using Gumbel noise.
func sampleLine(lines []Line, temperature float64, random *rand.Rand) (chosen Line) {
	if isWin(lines[0].Score) {
		return lines[0]
	}
	best := math.Inf(-1)
	for _, line := range lines {
		if value := float64(line.Score) - temperature*math.Log(random.ExpFloat64()); value > best {
			chosen, best = line, value
		}
	}
	return chosen
}
