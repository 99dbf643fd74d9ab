package main

import (
	"math"
	"math/rand/v2"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

type row [nnue.Width]float32

const outputRow, tempoRow, rowCount = nnue.Inputs, nnue.Inputs + 2, nnue.Inputs + 3

// valueModel is the evaluation in floating point. After the inputs' rows come the two of the output, and one that begins with the tempo.
type valueModel struct {
	values []float32
	// placeDecay falls as the positions grow in number.
	placeDecay float32
}

func rowAt(table []float32, r int) *row { return (*row)(table[r*nnue.Width:]) }

func round(x float32) int16 { return int16(math.RoundToEven(float64(x))) }

// newValueModel takes a network's weights. A clipped sum that is unused gets
// random weights, or all such would learn the same.
func newValueModel(n *nnue.Network) *valueModel {
	m := &valueModel{values: make([]float32, rowCount*nnue.Width)}
	for i := range nnue.Width {
		unused := i != nnue.Linear && n.Output[0][i] == 0 && n.Output[1][i] == 0
		for input := range nnue.Inputs {
			rowAt(m.values, input)[i] = float32(n.Rows[input][i]) / nnue.InputScale
			if unused {
				rowAt(m.values, input)[i] = 0.003 + 0.04*(rand.Float32()-0.5)
			}
		}
		for view := range 2 {
			rowAt(m.values, outputRow+view)[i] = float32(n.Output[view][i]) / nnue.OutputScale
		}
	}
	rowAt(m.values, tempoRow)[0] = float32(n.Tempo) / nnue.ScoreScale
	return m
}

// store rounds the weights to integers.
func (m *valueModel) store(n *nnue.Network) {
	n.Tempo = int32(round(rowAt(m.values, tempoRow)[0] * nnue.ScoreScale))
	for i := range nnue.Width {
		for input := range nnue.Inputs {
			n.Rows[input][i] = round(rowAt(m.values, input)[i] * nnue.InputScale)
		}
		for view := range 2 {
			n.Output[view][i] = round(rowAt(m.values, outputRow+view)[i] * nnue.OutputScale)
		}
	}
}

func (m *valueModel) weights() []float32 { return m.values }

func (m *valueModel) step(move func(from, to int, share, decay float32)) {
	const maxOutput = float32(nnue.MaxOutputWeight) / nnue.OutputScale
	// The weights of the pieces' places overfit most, so they learn more slowly and decay faster.
	move(0, nnue.PlaceInputs*nnue.Width, 0.5, m.placeDecay)
	move(nnue.PlaceInputs*nnue.Width, len(m.values), 1, 0.1)
	outputs := m.values[outputRow*nnue.Width : tempoRow*nnue.Width]
	for i, weight := range outputs {
		outputs[i] = min(max(weight, -maxOutput), maxOutput)
	}
}

func (m *valueModel) newLearner() learner[sample] {
	return replaying((&valueLearner{model: m.values}).learn)
}

// valueLearner holds what is computed for one position on the way to its gradient.
type valueLearner struct {
	model   []float32
	control board.Control
	inputs  [2][]uint16
	// clipped holds each view's sums, clipped but for the linear one.
	clipped [2]row
	// squared holds the squares of the clipped sums, of one view after the other.
	squared [2 * nnue.Width]float32
}

// learn returns the squared error of the chance. The gradient is that of the cross-entropy.
func (l *valueLearner) learn(p *board.Position, s sample, gradient []float32) float64 {
	diff := sigmoid(float64(l.forward(p))) - float64(s.target)
	if gradient != nil {
		l.backward(float32(diff), gradient)
	}
	return diff * diff
}

// forward returns the logarithm of the mover's odds.
func (l *valueLearner) forward(p *board.Position) float32 {
	l.control.Fill(p)
	total := rowAt(l.model, tempoRow)[0]
	nnue.ListInputs(&l.inputs, p, &l.control)
	if p.Turn() == board.White {
		l.inputs[0], l.inputs[1] = l.inputs[1], l.inputs[0]
	}
	for view := range 2 {
		sums, squared := &l.clipped[view], rowAt(l.squared[:], view)
		*sums = row{}
		gather(sums[:], l.model, l.inputs[view])
		for i, sum := range sums[:nnue.Linear] {
			clipped := clip(sum)
			sums[i], squared[i] = clipped, clipped*clipped
		}
		total += (0.5 - float32(view)) * sums[nnue.Linear]
	}
	return total + rectifiedDot(l.squared[:], l.model[outputRow*nnue.Width:])
}

// backward adds the gradient of the loss, given its derivative by the result of forward.
func (l *valueLearner) backward(grad float32, gradient []float32) {
	rowAt(gradient, tempoRow)[0] += grad
	addScaled(gradient[outputRow*nnue.Width:][:len(l.squared)], l.squared[:], grad)
	for view := range 2 {
		// The sums make room for their own gradient.
		grads, weights := &l.clipped[view], rowAt(l.model, outputRow+view)
		for i, clipped := range grads {
			grads[i] = 2 * grad * clipped * weights[i] * isPositive(1-clipped)
		}
		grads[nnue.Linear] = (0.5 - float32(view)) * grad
		scatter(grads[:], gradient, l.inputs[view])
	}
}
