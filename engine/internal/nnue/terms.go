package nnue

import (
	"math"

	"tsugiban/board"
)

// Term is something that a side may have more or less of, such as a silver in hand or a safe move for its rook.
// Training learns its worth in quick games, which differs from that in a longer search, so matches correct it.
type Term struct {
	Name string
	// Step is a change of its worth that shows in a match, but does not spoil the play.
	Step float64
	// count tells how much of the term each of so many inputs stands for, from the first on.
	first, inputs int
	count         func(i int) float64
}

// Adjusted returns a copy of the network in which each of Terms is worth so many of its steps more.
func (n *Network) Adjusted(steps []float64) *Network {
	var scores [Inputs]float64
	for t, term := range Terms() {
		for i := range term.inputs {
			scores[term.first+i] += steps[t] * term.Step * term.count(i)
		}
	}
	adjusted := *n
	for input, score := range scores {
		// A view's linear sum counts half.
		adjusted.Rows[input][Linear] += int16(math.Round(score * 2 * InputScale / ScoreScale))
	}
	return &adjusted
}

// Terms lists what Adjusted can change.
func Terms() []Term {
	each := func(int) float64 { return 1 }
	// A view numbers the squares by files, each from the far side.
	advance := func(i int) float64 { return float64(8 - i%9) }
	distance := func(i int) float64 { return float64(max(i/9-4, 4-i/9, i%9-4, 4-i%9)) }
	near := func(i int) float64 { return min(max(3-distance(i), 0), 1) }
	place := func(k board.Kind) int { return placeInputs + KindIndex(k)*squares }
	relative := func(k board.Kind) int { return relativeInputs + KindIndex(k)*squares }
	exposure := func(name string, step float64, which, unit int) Term {
		return Term{name, step, exposureInputs + which*16, 16, func(i int) float64 { return float64(i / unit) }}
	}
	terms := []Term{
		{"first pawn in hand", 40, handInputs, 1, each},
		{"silver near the king", 30, relative(board.Silver), squares, near},
		{"gold near the king", 30, relative(board.Gold), squares, near},
		{"horse near the king", 60, relative(board.Horse), squares, near},
		{"king's rank", 30, place(board.King), squares, func(i int) float64 { return min(advance(i), 3) }},
		{"king's file", 15, place(board.King), squares, func(i int) float64 { return math.Abs(float64(i/9 - 4)) }},
		{"silver's rank", 10, place(board.Silver), squares, advance},
		{"gold's rank", 10, place(board.Gold), squares, advance},
		{"pawn's rank", 6, place(board.Pawn), squares, advance},
		{"safe move of a major piece", 7, mobilityInputs, 4 * (maxMobility + 1), func(i int) float64 { return float64(i%(maxMobility+1) - 4) }},
		{"unguarded piece", 15, unguardedInputs, Kinds, each},
		{"attacked piece", 20, threatInputs, Kinds * 9, func(i int) float64 { return min(float64(1+i/9)/2, 1) }},
		{"attacker next to the king", 20, ringInputs, outerInputs - ringInputs, func(i int) float64 { return float64(i / 3 % 4) }},
		{"guard next to the king", 10, ringInputs, outerInputs - ringInputs, func(i int) float64 { return float64(i % 3) }},
		{"attacker two steps from the king", 10, outerInputs, threatInputs - outerInputs, func(i int) float64 { return float64(1 + i/3%2) }},
		exposure("hole in the camp", 10, holesExposure, 1),
		exposure("four attacked squares", 12, spaceExposure, 1),
		exposure("flight", 20, flightsExposure, 4),
	}
	for _, k := range []board.Kind{board.Pawn, board.Lance, board.Knight, board.Silver, board.Gold, board.Bishop, board.Rook, board.Pawn.Promoted(), board.Horse, board.Dragon} {
		step := 20 + float64(Worth[k])/12
		terms = append(terms, Term{k.String() + " on the board", step, place(k), squares, each})
		if k <= board.Gold {
			terms = append(terms, Term{k.String() + " in hand", step, handInputs + handStart[k], handStart[k+1] - handStart[k], each})
		}
	}
	return terms
}
