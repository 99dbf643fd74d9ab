package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"tsugiban/engine/internal/nnue"
	"tsugiban/engine/internal/search"
	"tsugiban/kifio"
)

type tuneCommand struct {
	From     string   `arg:"" help:"A network."`
	Out      string   `arg:"" help:"Where to write the corrected one."`
	Openings []string `required:"" help:"Files of openings in USI, one a line."`
	Games    int      `default:"2000"`
	Nodes    uint64   `default:"5000" help:"A move's search ends with the iteration that passes this many nodes."`
}

func (c *tuneCommand) Run() error {
	network, err := readNetwork(c.From)
	if err != nil {
		return err
	}
	openings, err := readStarts(c.Openings)
	if err != nil {
		return err
	}
	terms := nnue.Terms()
	steps := tune(len(terms), c.Games/2, func(one, other []float64) float64 {
		engines := [2]*search.Engine{search.New(network.Adjusted(one), 2, 1), search.New(network.Adjusted(other), 2, 1)}
		points, _ := playBothColours(engines, openings[rand.IntN(len(openings))], c.Nodes)
		return points - 1
	})
	for i, term := range terms {
		fmt.Printf("%+4.0f %s\n", steps[i]*term.Step, term.Name)
	}
	return kifio.ReplaceFile(c.Out, network.Adjusted(steps).Encode())
}

// tune looks for the best of some values by SPSA. Each trial moves all of them by 1, in directions drawn by lot,
// and compares that with the opposite; compare returns from 1, if the first is better, to -1.
func tune(count, trials int, compare func(one, other []float64) float64) []float64 {
	const firstRate = 0.04
	var lock sync.Mutex
	values := make([]float64, count)
	inParallel(func(core int) {
		for trial := core; trial < trials; trial += cores() {
			lock.Lock()
			one, other := slices.Clone(values), slices.Clone(values)
			lock.Unlock()
			for i := range one {
				direction := float64(2*rand.IntN(2) - 1)
				one[i], other[i] = one[i]+direction, other[i]-direction
			}
			gain := compare(one, other) * firstRate * (1 - float64(trial)/float64(trials))
			lock.Lock()
			for i := range values {
				values[i] += gain * (one[i] - other[i]) / 2
			}
			lock.Unlock()
		}
	})
	return values
}
