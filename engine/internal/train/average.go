package main

import (
	"tsugiban/engine/internal/nnue"
	"tsugiban/kifio"
)

type averageCommand struct {
	Out      string   `arg:"" help:"Where to write the network."`
	Networks []string `arg:"" help:"Networks that were fitted from the same one. The first gives the policy."`
}

func (c *averageCommand) Run() error {
	networks := make([]*nnue.Network, len(c.Networks))
	for i, path := range c.Networks {
		var err error
		if networks[i], err = readNetwork(path); err != nil {
			return err
		}
	}
	return kifio.ReplaceFile(c.Out, average(networks).Encode())
}

// average returns the first network with the mean of all evaluations' weights, in which much of the noise of their labels cancels.
func average(networks []*nnue.Network) *nnue.Network {
	mean, result := &valueModel{values: make([]float32, rowCount*nnue.Width)}, *networks[0]
	for _, n := range networks {
		addScaled(mean.values, newValueModel(n).values, 1/float32(len(networks)))
	}
	mean.store(&result)
	return &result
}
