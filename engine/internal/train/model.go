package main

import (
	"math"
	"math/rand/v2"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

type row [nnue.Width]float32

// model is a network in floating point, or anything with a number for each of its
// weights. After the inputs' rows come the two of the output, and one that begins with the tempo.
type model [nnue.Inputs + 3]row

const outputRow, tempoRow = nnue.Inputs, nnue.Inputs + 2

// newModel takes a network's weights. If its clipped sums are unused, it gives
// them random weights, or they would all learn the same.
func newModel(n *nnue.Network) *model {
	m := new(model)
	unused := n.Output == [2]nnue.Row{}
	for i := range nnue.Width {
		for input := range nnue.Inputs {
			m[input][i] = float32(n.Rows[input][i]) / nnue.InputScale
			if unused && i != nnue.Linear {
				m[input][i] = 0.003 + 0.04*(rand.Float32()-0.5)
			}
		}
		for view := range 2 {
			m[outputRow+view][i] = float32(n.Output[view][i]) / nnue.OutputScale
		}
	}
	m[tempoRow][0] = float32(n.Tempo) / nnue.ScoreScale
	return m
}

// network rounds the weights to integers.
func (m *model) network() *nnue.Network {
	round := func(x float32) int16 { return int16(math.Round(float64(x))) }
	n := &nnue.Network{Tempo: int32(round(m[tempoRow][0] * nnue.ScoreScale))}
	for i := range nnue.Width {
		for input := range nnue.Inputs {
			n.Rows[input][i] = round(m[input][i] * nnue.InputScale)
		}
		for view := range 2 {
			n.Output[view][i] = min(max(round(m[outputRow+view][i]*nnue.OutputScale), -nnue.MaxOutputWeight), nnue.MaxOutputWeight)
		}
	}
	return n
}

// activations holds what forward computes for one position, for backward to use.
type activations struct {
	control board.Control
	inputs  [2][]uint16
	// clipped holds each view's sums, clipped but for the linear one.
	clipped [2]row
}

// forward returns the logarithm of the mover's odds.
func (m *model) forward(s *activations, p *board.Position) float32 {
	s.control.Fill(p)
	total := m[tempoRow][0]
	for view, side := range [2]board.Color{p.Turn(), p.Turn().Other()} {
		s.inputs[view] = nnue.AppendInputs(s.inputs[view][:0], p, &s.control, side)
		sums, weights := &s.clipped[view], &m[outputRow+view]
		gather(sums, m, s.inputs[view])
		for i, sum := range sums[:nnue.Linear] {
			clipped := clip(sum)
			sums[i] = clipped
			total += clipped * clipped * weights[i]
		}
		total += (0.5 - float32(view)) * sums[nnue.Linear]
	}
	return total
}

// clip limits x to between 0 and 1. It compares the bits, which order as
// the numbers do and need no branch.
func clip(x float32) float32 {
	const one = 0x3f800000
	return math.Float32frombits(uint32(min(max(int32(math.Float32bits(x)), 0), one)))
}

// backward adds the gradient of the loss to gradient, given its derivative by the
// result of forward.
func (m *model) backward(s *activations, grad float32, gradient *model) {
	gradient[tempoRow][0] += grad
	var grads row
	for view := range 2 {
		weights, outputs := &m[outputRow+view], &gradient[outputRow+view]
		for i, clipped := range s.clipped[view][:nnue.Linear] {
			outputs[i] += grad * clipped * clipped
			grads[i] = 2 * grad * clipped * weights[i]
			if clipped == 1 {
				grads[i] = 0
			}
		}
		grads[nnue.Linear] = (0.5 - float32(view)) * grad
		scatter(&grads, gradient, s.inputs[view])
	}
}

func gatherPlain(sums *row, m *model, inputs []uint16) {
	*sums = row{}
	for _, input := range inputs {
		for i, weight := range &m[input] {
			sums[i] += weight
		}
	}
}

func scatterPlain(grads *row, m *model, inputs []uint16) {
	for _, input := range inputs {
		for i, grad := range grads {
			m[input][i] += grad
		}
	}
}
