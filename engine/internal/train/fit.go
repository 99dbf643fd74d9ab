package main

import (
	"log"
	"math"
	"math/rand/v2"
	"path/filepath"
	"time"

	"tsugiban/engine/internal/nnue"
	"tsugiban/kifio"
)

// hyperparameters holds the settings that the commands share.
type hyperparameters struct {
	Lambda float64 `default:"0.85" help:"How far a label looks ahead: 0 is the position's own score, and 1 the result."`
	Decay  float64 `default:"2" help:"How strongly the weights of the pieces' places are drawn to zero, with a million positions."`
}

type fitCommand struct {
	Dir     string  `arg:"" help:"The folder with the games."`
	Out     string  `arg:"" help:"Where to write the network."`
	From    string  `help:"The network to begin with; otherwise it begins by counting material."`
	Share   float64 `default:"1" help:"The share of the games to learn from, newest first."`
	Samples int     `default:"20000000" help:"How many positions to show."`
	Rate    float64 `default:"0.002" help:"The learning rate at the start."`

	Learning hyperparameters `embed:""`
}

func (c *fitCommand) Run() error {
	network, err := readNetwork(c.From)
	if err != nil {
		return err
	}
	games, err := readGames(filepath.Join(c.Dir, gamesName))
	if err != nil {
		return err
	}
	t := newTrainer(network, c.Learning)
	t.fit(newestGames(games, min(c.Share, 1)), c.Samples, c.Rate)
	return kifio.ReplaceFile(c.Out, t.model.network().Encode())
}

// trainer lowers a model's cross-entropy by Adam with weight decay.
type trainer struct {
	hyperparameters
	model *model
	// mean and square are the running means of the gradient and of its square.
	mean, square *model
	// gradients has one for each core.
	gradients []model
	steps     int
	// placeDecay falls as the positions grow in number.
	placeDecay float32
}

func newTrainer(n *nnue.Network, settings hyperparameters) *trainer {
	return &trainer{hyperparameters: settings, model: newModel(n), mean: new(model), square: new(model), gradients: make([]model, cores())}
}

// fit trains on count positions of the games, while the learning rate falls linearly to zero.
func (t *trainer) fit(games []*game, count int, rate float64) {
	const batchSize = 2048
	began := time.Now()
	training, validation := splitSamples(games, t.Lambda)
	t.placeDecay = float32(min(t.Decay*1e6/float64(1+len(training)), 20))
	before := t.loss(validation)
	var rest []sample
	for done := 0; done < count && len(training) > 0; {
		if len(rest) == 0 {
			rand.Shuffle(len(training), func(i, j int) { training[i], training[j] = training[j], training[i] })
			rest = training
		}
		batch := rest[:min(batchSize, len(rest))]
		t.step(batch, float32(rate*(1-float64(done)/float64(count))))
		rest, done = rest[len(batch):], done+len(batch)
	}
	log.Printf("learnt from %d positions in %.0f s; loss %.5f, on other games %.5f (was %.5f)", len(training),
		time.Since(began).Seconds(), t.loss(training[:min(len(training), len(validation))]), t.loss(validation), before)
}

// loss returns the mean squared error of the chances.
func (t *trainer) loss(samples []sample) (total float64) {
	var s activations
	for _, sample := range samples {
		p := sample.position()
		diff := sigmoid(float64(t.model.forward(&s, &p))) - float64(sample.target)
		total += diff * diff
	}
	return total / float64(max(1, len(samples)))
}

func (t *trainer) step(batch []sample, rate float32) {
	inParallel(func(core int) {
		var s activations
		for i := core; i < len(batch); i += len(t.gradients) {
			p := batch[i].position()
			chance := float32(sigmoid(float64(t.model.forward(&s, &p))))
			t.model.backward(&s, chance-batch[i].target, &t.gradients[core])
		}
	})
	t.steps++
	inParallel(func(core int) {
		for r := core; r < len(t.model); r += len(t.gradients) {
			t.update(r, rate)
		}
	})
}

// update moves one row against its gradient, and clears that.
func (t *trainer) update(r int, rate float32) {
	// Gradients are summed over a batch, so this large epsilon damps only rare inputs.
	const beta1, beta2, epsilon = 0.9, 0.99, 0.1
	const warmUp, maxOutput = 30, float32(nnue.MaxOutputWeight) / nnue.OutputScale
	rate *= min(1, float32(t.steps)/warmUp)
	var gradient row
	for core := range t.gradients {
		for i, grad := range &t.gradients[core][r] {
			gradient[i] += grad
		}
		t.gradients[core][r] = row{}
	}
	// The piece-square weights overfit most, so they decay faster.
	decay := 1 - rate/10
	if r < nnue.PlaceInputs {
		decay = 1 - rate*t.placeDecay
	}
	weights, mean, square := &t.model[r], &t.mean[r], &t.square[r]
	for i, grad := range &gradient {
		// The tiny terms keep unused rows from the subnormal numbers, which are slow.
		mean[i] = beta1*mean[i] + (1-beta1)*grad + 1e-20
		square[i] = beta2*square[i] + (1-beta2)*grad*grad + 1e-20
		weights[i] -= rate * mean[i] / (float32(math.Sqrt(float64(square[i]))) + epsilon)
		if i != nnue.Linear {
			weights[i] *= decay
		}
		if r >= outputRow {
			weights[i] = min(max(weights[i], -maxOutput), maxOutput)
		}
	}
}
