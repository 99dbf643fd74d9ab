package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"tsugiban/engine/internal/escape"
	"tsugiban/engine/internal/nnue"
	"tsugiban/kifio"
)

type escapeCommand struct {
	Out       string `arg:"" help:"Where to write the network."`
	Rounds    int    `default:"10" help:"How many times to search and learn."`
	Positions int    `default:"2000000" help:"How many positions to search in the last round. Earlier rounds search fewer."`
}

// Run begins from nothing. Each round's searches are guided by the last round's network, and so see further.
func (c *escapeCommand) Run() error {
	const passes, rate, runLength = 5, 0.008, 10
	m, n := newEscapeModel(), new(escape.Network)
	var runs [][]chaseSample
	for round := 1; round <= c.Rounds; round++ {
		fresh := slices.Collect(slices.Chunk(searchChases(n, c.Positions*round*round/(c.Rounds*c.Rounds)), runLength))
		before := meanLoss(m, fresh)
		// The older labels are those of a weaker search, so the oldest are dropped.
		runs = append(runs[len(runs)/8:], fresh...)
		descend(m, slices.Clone(runs), passes*countSamples(runs), rate)
		log.Printf("round %d: %d positions; loss on the new ones %.3f, and %.3f once learnt", round, countSamples(runs), before, meanLoss(m, fresh))
		m.store(n)
		if err := kifio.ReplaceFile(c.Out, n.Encode()); err != nil {
			return err
		}
	}
	return nil
}

// searchChases returns at least so many samples.
func searchChases(n *escape.Network, count int) []chaseSample {
	parts := make([][]chaseSample, cores())
	inParallel(func(core int) {
		c := newChaser(n, rand.Uint64())
		for len(parts[core])*len(parts) < count {
			parts[core] = c.appendChase(parts[core])
		}
	})
	return slices.Concat(parts...)
}

// After the inputs' rows come the four of the outputs, and one that begins with their biases.
const escapeOutputRow, escapeBiasRow = escape.Inputs, escape.Inputs + 4

// outputGain multiplies the outputs, so that their weights can stay between -1 and 1.
const outputGain = float32(nnue.MaxOutputWeight) / escape.OutputScale

// escapeModel is an escape.Network in floating point.
type escapeModel []float32

func newEscapeModel() escapeModel {
	m := make(escapeModel, (escapeBiasRow+1)*nnue.Width)
	for i := range m[:escapeBiasRow*nnue.Width] {
		m[i] = 0.012 + 0.06*(rand.Float32()-0.5)
	}
	return m
}

// store rounds the weights to integers.
func (m escapeModel) store(n *escape.Network) {
	for i := range nnue.Width {
		for input := range escape.Inputs {
			n.Rows[input][i] = round(rowAt(m, input)[i] * nnue.InputScale)
		}
		for output := range 4 {
			n.Outputs[output/2][output%2][i] = round(rowAt(m, escapeOutputRow+output)[i] * nnue.MaxOutputWeight)
		}
	}
	for output, bias := range rowAt(m, escapeBiasRow)[:4] {
		n.Biases[output/2][output%2] = round(bias * outputGain * escape.Scale)
	}
}

func (m escapeModel) weights() []float32 { return m }

func (m escapeModel) step(move func(from, to int, share, decay float32)) {
	move(0, len(m), 1, 0.06)
	outputs := m[escapeOutputRow*nnue.Width : escapeBiasRow*nnue.Width]
	for i, weight := range outputs {
		outputs[i] = min(max(weight, -1), 1)
	}
}

func (m escapeModel) newLearner() learner[chaseSample] {
	l := &escapeLearner{model: m}
	return func(samples []chaseSample, gradient []float32) (loss float64) {
		for _, s := range samples {
			loss += l.learn(s, gradient)
		}
		return loss
	}
}

// escapeLearner holds what is computed for one position on the way to its gradient.
type escapeLearner struct {
	model            escapeModel
	clipped, squared row
}

// forward returns an escape.Estimate in its plain units.
func (l *escapeLearner) forward(s chaseSample) (work, mateOdds float32) {
	l.clipped = row{}
	gather(l.clipped[:], l.model, s.inputs)
	for i, sum := range l.clipped {
		clipped := clip(sum)
		l.clipped[i], l.squared[i] = clipped, clipped*clipped
	}
	output := func(i int) float32 {
		return outputGain * (rowAt(l.model, escapeBiasRow)[i] + rectifiedDot(l.squared[:], rowAt(l.model, escapeOutputRow+i)[:]))
	}
	return output(2 * int(s.turn)), output(2*int(s.turn) + 1)
}

// learn returns the squared error of the work plus the cross-entropy of the mate. A large error of the work counts only up to a limit.
func (l *escapeLearner) learn(s chaseSample, gradient []float32) float64 {
	const largestError, workShare = 3, 0.3
	work, mateOdds := l.forward(s)
	workError, mateError := work-s.work, sigmoid(float64(mateOdds))
	if s.isMated {
		workError, mateError = 0, mateError-1
	}
	if gradient != nil {
		l.backward(s, [2]float32{workShare * min(max(workError, -largestError), largestError), float32(mateError)}, gradient)
	}
	return float64(workError*workError) - math.Log(max(1-math.Abs(mateError), 1e-9))
}

// backward adds the gradient of the loss, given its derivatives by the results of forward. It leaves out their common factor, outputGain.
func (l *escapeLearner) backward(s chaseSample, grads [2]float32, gradient []float32) {
	first := 2 * int(s.turn)
	for i, grad := range grads {
		rowAt(gradient, escapeBiasRow)[first+i] += grad
		addScaled(rowAt(gradient, escapeOutputRow+first+i)[:], l.squared[:], grad)
	}
	// The sums make room for their own gradient.
	workWeights, mateWeights := rowAt(l.model, escapeOutputRow+first), rowAt(l.model, escapeOutputRow+first+1)
	for i, clipped := range l.clipped {
		l.clipped[i] = 2 * clipped * (grads[0]*workWeights[i] + grads[1]*mateWeights[i]) * isPositive(1-clipped)
	}
	scatter(l.clipped[:], gradient, s.inputs)
}
