package main

import "math/rand/v2"

// model is a part of a network in floating point, which learns from samples of type S.
type model[S any] interface {
	// weights returns all the weights, which training changes in place.
	weights() []float32
	newLearner() learner[S]
	// step moves the weights by a batch's gradient. It calls move for each stretch of them, with its share of the learning rate and the strength of its decay.
	step(move func(from, to int, share, decay float32))
}

// learner returns the total loss of a run of samples, and adds to the gradient unless that is nil. Each core needs its own.
type learner[S any] func(samples []S, gradient []float32) float64

// descend lowers a model's loss by Adam. It shows count samples, while the learning rate falls linearly to zero.
func descend[S any, R ~[]S](m model[S], runs []R, count int, rate float64) {
	const batchRuns, warmUp = 400, 100
	weights := m.weights()
	mean, square := make([]float32, len(weights)), make([]float32, len(weights))
	gradients, learners := make([][]float32, cores()), make([]learner[S], cores())
	for core := range cores() {
		gradients[core], learners[core] = make([]float32, len(weights)), m.newLearner()
	}
	var rest []R
	for done, steps := 0, 1; done < count && len(runs) > 0; steps++ {
		if len(rest) == 0 {
			rand.Shuffle(len(runs), func(i, j int) { runs[i], runs[j] = runs[j], runs[i] })
			rest = runs
		}
		batch := rest[:min(batchRuns, len(rest))]
		inParallel(func(core int) {
			for i := core; i < len(batch); i += len(learners) {
				learners[core](batch[i], gradients[core])
			}
		})
		for _, gradient := range gradients[1:] {
			addScaled(gradients[0], gradient, 1)
			clear(gradient)
		}
		// Gradients are summed over a batch, so this large epsilon damps only rare inputs.
		c := adamStep{keepMean: 0.9, takeMean: 0.1, keepSquare: 0.99, takeSquare: 0.01, tiny: 1e-20, epsilon: 0.1}
		now := float32(rate * (1 - float64(done)/float64(count)) * min(1, float64(steps)/warmUp))
		m.step(func(from, to int, share, decay float32) {
			c.rate, c.keepWeight = now*share, 1-now*share*decay
			adam(weights[from:to], mean[from:], square[from:], gradients[0][from:], &c)
		})
		rest, done = rest[len(batch):], done+countSamples(batch)
	}
}

// meanLoss is that of the first runs, which are enough to measure it.
func meanLoss[S any, R ~[]S](m model[S], runs []R) (total float64) {
	const enough = 25_000
	learn, runs := m.newLearner(), runs[:min(len(runs), enough)]
	for _, r := range runs {
		total += learn(r, nil)
	}
	return total / float64(max(1, countSamples(runs)))
}
