// Train makes the network that reads pictures, from patches that it draws itself.
//
//	go run ./kifio/picture/internal/train assets/network/picture.bin FONTS...
package main

import (
	"log"
	"math"
	"math/rand/v2"
	"os"
	"sync"

	"github.com/alecthomas/kong"

	"tsugiban/kifio"
	"tsugiban/kifio/picture/internal/cnn"
)

type command struct {
	Out     string   `arg:"" help:"Where to write the weights."`
	Fonts   []string `arg:"" type:"existingdir" help:"Folders of fonts. Each gets an equal share of the samples."`
	Samples int      `default:"3000000" help:"How many patches to learn from."`
	From    string   `type:"existingfile" help:"Weights to begin from, in place of random ones."`
	Rate    float64  `default:"0.002" help:"The greatest step of Adam."`
}

func main() {
	log.SetFlags(log.Ltime)
	parsed := kong.Parse(&command{})
	parsed.FatalIfErrorf(parsed.Run())
}

// Each step learns from so many batches on each of so many threads.
const threads, batches = 2, 6

func (c *command) Run() error {
	var folders [][]family
	for _, folder := range c.Fonts {
		families, err := readFamilies(folder)
		if err != nil {
			return err
		}
		log.Printf("%s: %d families of fonts", folder, len(families))
		folders = append(folders, families)
	}
	network := randomNetwork()
	if c.From != "" {
		file, err := os.ReadFile(c.From)
		if err != nil {
			return err
		}
		network = cnn.Decode(file)
	}
	var learners []*learner
	var painters []*painter
	for range threads {
		learners, painters = append(learners, newLearner(network)), append(painters, &painter{folders: folders, random: rand.New(rand.NewPCG(rand.Uint64(), 0))})
	}
	const warmUp, reportEvery = 150, 500
	optimizer, steps := newAdam(), c.Samples/(threads*batches*cnn.Batch)
	for step := 1; step <= steps; step++ {
		var running sync.WaitGroup
		for i, l := range learners {
			running.Go(func() {
				l.begin()
				for range batches {
					l.learn(painters[i].sample)
				}
			})
		}
		running.Wait()
		optimizer.step(network, learners, c.Rate*math.Min(float64(step)/warmUp, 1.01-float64(step)/float64(steps)))
		if step%reportEvery == 0 || step == steps {
			log.Printf("step %d of %d: %.2f%% wrong", step, steps, 100*float64(learners[0].wrong)/float64(learners[0].seen))
			learners[0].wrong, learners[0].seen = 0, 0
			if err := kifio.ReplaceFile(c.Out, network.Encode()); err != nil {
				return err
			}
		}
	}
	return nil
}
