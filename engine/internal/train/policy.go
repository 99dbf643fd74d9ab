package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/internal/policy"
)

// policyModel is a policy.Network in floating point. It learns the moves that the search chose.
type policyModel []float32

// newPolicyModel takes a network's weights. If it has none yet, it draws them, or the sums would all learn the same.
func newPolicyModel(n *policy.Network) policyModel {
	m, unused := make(policyModel, policy.Rows*policy.Width), *n == policy.Network{}
	for i := range m {
		m[i] = float32(n[i/policy.Width][i%policy.Width]) / policy.Scale
		if unused && i < policy.OutputRows*policy.Width {
			m[i] = 0.05 * (rand.Float32() - 0.5)
		} else if unused {
			m[i] = 0.3 - 0.6*float32(i%2)
		}
	}
	return m
}

// store rounds the weights to integers.
func (m policyModel) store(n *policy.Network) {
	for i, weight := range m {
		n[i/policy.Width][i%policy.Width] = round(weight * policy.Scale)
	}
}

func (m policyModel) weights() []float32 { return m }

func (m policyModel) step(move func(from, to int, share, decay float32)) { move(0, len(m), 1, 0.01) }

func (m policyModel) newLearner() learner[sample] {
	return replaying((&policyLearner{model: m}).learn)
}

type policyRow [policy.Width]float32

func policyRowAt(table []float32, r int) []float32 { return table[r*policy.Width:][:policy.Width] }

// policyLearner holds what is computed for one position on the way to its gradient.
type policyLearner struct {
	model    policyModel
	control  board.Control
	features policy.Features
	moves    []board.Move
	// squares ends with the whole position. No square is both left and entered.
	squares [board.NoSquare + 1]struct {
		rows        []uint16
		sums, grads policyRow
		hasGrads    bool
	}
	sums   [board.MaxMoves]policyRow
	logits [board.MaxMoves]float32
}

// forward finds the logit of each legal move.
func (l *policyLearner) forward(p *board.Position, last board.Move) {
	l.control.Fill(p)
	l.features.Fill(p, &l.control, last)
	for i := range l.squares {
		l.squares[i].rows, l.squares[i].hasGrads = l.squares[i].rows[:0], false
	}
	sum := func(s board.Square, appendRows func([]uint16, board.Square) []uint16) []float32 {
		square := &l.squares[s]
		if len(square.rows) == 0 {
			square.rows, square.sums, square.grads = appendRows(square.rows, s), policyRow{}, policyRow{}
			gather(square.sums[:], l.model, square.rows)
		}
		return square.sums[:]
	}
	whole := sum(board.NoSquare, func(dst []uint16, _ board.Square) []uint16 { return l.features.AppendWhole(dst) })
	l.moves = p.AppendLegal(l.moves[:0])
	for i, m := range l.moves {
		move, output := l.features.MoveRows(m)
		sums := l.sums[i][:]
		l.sums[i] = policyRow(whole)
		addScaled(sums, policyRowAt(l.model, move), 1)
		addScaled(sums, sum(m.To(), l.features.AppendTarget), 1)
		if !m.IsDrop() {
			addScaled(sums, sum(m.From(), l.features.AppendOrigin), 1)
		}
		l.logits[i] = rectifiedDot(sums, policyRowAt(l.model, output))
	}
}

// learn returns the cross-entropy of the move that was played. The gradient also draws the sum of the
// odds towards 1, so that the search can take a logit for the logarithm of a chance without knowing the others.
func (l *policyLearner) learn(p *board.Position, s sample, gradient []float32) float64 {
	const towardsOne, negligible = 0.1, 0.005
	l.forward(p, s.lastMove())
	played, odds, total := slices.Index(l.moves, s.game.plies[s.ply].move), l.logits[:len(l.moves)], float32(0)
	for i, logit := range odds {
		odds[i] = float32(math.Exp(float64(logit)))
		total += odds[i]
	}
	loss := math.Log(float64(total / odds[played]))
	if gradient == nil {
		return loss
	}
	factor := (1 + towardsOne*float32(math.Log(float64(total)))) / total
	for i := range odds {
		// Most moves are unlikely. To save time only some of those are drawn, and stand for the rest.
		switch grad := odds[i] * factor; {
		case i == played:
			l.backward(i, grad-1, gradient)
		case grad >= negligible*rand.Float32():
			l.backward(i, max(grad, negligible), gradient)
		}
	}
	l.scatter(gradient)
	return loss
}

// scatter passes each square's gradient on to its rows.
func (l *policyLearner) scatter(gradient []float32) {
	for i := range l.squares {
		if square := &l.squares[i]; square.hasGrads {
			scatter(square.grads[:], gradient, square.rows)
		}
	}
}

// backward passes on the derivative of the loss by the i-th move's logit.
func (l *policyLearner) backward(i int, grad float32, gradient []float32) {
	m, sums := l.moves[i], &l.sums[i]
	move, output := l.features.MoveRows(m)
	weights, outputs := (*policyRow)(policyRowAt(l.model, output)), (*policyRow)(policyRowAt(gradient, output))
	// The sums make room for their own gradient.
	for j, sum := range sums {
		passed := grad * isPositive(sum)
		outputs[j] += passed * sum
		sums[j] = passed * weights[j]
	}
	addScaled(policyRowAt(gradient, move), sums[:], 1)
	add := func(s board.Square) {
		addScaled(l.squares[s].grads[:], sums[:], 1)
		l.squares[s].hasGrads = true
	}
	add(board.NoSquare)
	add(m.To())
	if !m.IsDrop() {
		add(m.From())
	}
}
