package main

import (
	"fmt"
	"math"
	"sync"

	"tsugiban/board"
	"tsugiban/engine/internal/search"
)

type matchCommand struct {
	Ours     string   `arg:"" help:"A network."`
	Theirs   string   `arg:"" optional:"" help:"Another; by default the one that counts material."`
	Openings []string `required:"" help:"Files of openings in USI, one a line. Each is played with both colours."`
	Games    int      `default:"400"`
	Nodes    uint64   `default:"3000" help:"A move's search ends with the iteration that passes this many nodes."`
}

func (c *matchCommand) Run() error {
	ours, err := readNetwork(c.Ours)
	if err != nil {
		return err
	}
	theirs, err := readNetwork(c.Theirs)
	if err != nil {
		return err
	}
	openings, err := readStarts(c.Openings)
	if err != nil {
		return err
	}
	c.Games += c.Games % 2 // Each opening is played twice.
	var lock sync.Mutex
	var total float64
	var results []scoredResult
	inParallel(func(core int) {
		engines := [2]*search.Engine{search.New(ours, 4, 1), search.New(theirs, 4, 1)}
		for i := core; i < c.Games/2; i += cores() {
			points, scores := playBothColours(engines, openings[i%len(openings)], c.Nodes)
			lock.Lock()
			total, results = total+points, append(results, scores...)
			lock.Unlock()
		}
	})
	share := total / float64(c.Games)
	elo := func(share float64) float64 { return -400 * math.Log10(1/min(max(share, 0), 1)-1) }
	margin := 1.96 * math.Sqrt(share*(1-share)/float64(c.Games))
	fmt.Printf("score %.3f in %d games; Elo %+.0f (%+.0f to %+.0f)\n", share, c.Games, elo(share), elo(share-margin), elo(share+margin))
	fmt.Printf("the first network's scores fit the results best at a scale of %.0f\n", fitScale(results))
	return nil
}

// playBothColours plays an opening twice. It returns the first engine's points, and its scores.
func playBothColours(engines [2]*search.Engine, opening []board.Move, nodes uint64) (total float64, results []scoredResult) {
	const decisive = 2500
	start := *new(board.Even.Position()).After(opening...)
	for second := range 2 {
		engines[0].Clear()
		engines[1].Clear()
		g, points := play([2]*search.Engine{engines[second], engines[1-second]}, start, nodes, decisive, 0)
		points = math.Abs(points - float64(second))
		total += points
		for ply := second; ply < len(g.plies); ply += 2 {
			results = append(results, scoredResult{int(g.plies[ply].score), points})
		}
	}
	return total, results
}

// scoredResult is a score during a game, and the points that its side got.
type scoredResult struct {
	score  int
	points float64
}

// fitScale returns the scale at which the logistic curve of the scores comes nearest to the points.
func fitScale(results []scoredResult) (best float64) {
	least := math.Inf(1)
	for scale := 100.0; scale <= 2000; scale += 10 {
		loss := 0.0
		for _, f := range results {
			diff := sigmoid(float64(f.score)/scale) - f.points
			loss += diff * diff
		}
		if loss < least {
			best, least = scale, loss
		}
	}
	return best
}
