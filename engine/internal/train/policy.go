package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/internal/policy"
	"tsugiban/kifio"
)

type policyCommand struct {
	Games string `arg:"" type:"existingfile" help:"The games of self-play."`
	Out   string `arg:"" help:"Where to write the weights."`
	Moves int    `default:"1500000" help:"How many moves to learn from."`
}

func (c *policyCommand) Run() error {
	games, err := readGames(c.Games)
	if err != nil {
		return err
	}
	return kifio.ReplaceFile(c.Out, fitPolicy(games, c.Moves))
}

// fitPolicy learns the odds of moves drawn by lot, by a softmax over the legal ones and AdaGrad's steps.
func fitPolicy(games []*game, moves int) []byte {
	const rate, limit, reportEvery = 0.12, 127.0 / policy.Scale, 100_000
	weights, squares := make([]float64, policy.Size), make([]float64, policy.Size)
	random := rand.New(rand.NewPCG(1, 1))
	var features []policy.Features
	var odds []float64
	for done, foreseen := 0, 0; done < moves; {
		g := games[random.IntN(len(games))]
		if len(g.plies) < 3 {
			continue
		}
		i := 2 + random.IntN(len(g.plies)-2)
		if g.plies[i].random {
			continue
		}
		p := sample{game: g, ply: int32(i)}.position()
		legal, context := p.AppendLegal(nil), policy.NewContext(&p, []board.Move{g.plies[i-2].move, g.plies[i-1].move})
		features, odds = features[:0], odds[:0]
		total, played := 0.0, slices.Index(legal, g.plies[i].move)
		for j, m := range legal {
			logit := 0.0
			features = append(features, context.Features(m))
			for _, f := range features[j] {
				logit += weights[f]
			}
			odds = append(odds, math.Exp(logit))
			total += odds[j]
		}
		for j := range legal {
			gradient := odds[j] / total
			if j == played {
				gradient--
			}
			for _, f := range features[j] {
				squares[f] += gradient * gradient
				weights[f] = min(max(weights[f]-rate*gradient/math.Sqrt(squares[f]+0.3), -limit), limit)
			}
		}
		if odds[played] == slices.Max(odds) {
			foreseen++
		}
		if done++; done%reportEvery == 0 {
			log.Printf("%d moves; it foresaw %.1f%% of the last", done, 100*float64(foreseen)/reportEvery)
			foreseen = 0
		}
	}
	file := make([]byte, policy.Size)
	for i, w := range weights {
		file[i] = byte(int8(math.Round(w * policy.Scale)))
	}
	return file
}
