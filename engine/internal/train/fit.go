package main

import (
	"log"
	"path/filepath"
	"time"

	"tsugiban/engine/internal/nnue"
	"tsugiban/kifio"
)

// hyperparameters holds the settings that the commands share.
type hyperparameters struct {
	Lambda float64 `default:"0.85" help:"How far a label looks ahead: 0 is the position's own score, and 1 the result."`
	Swing  float64 `default:"0.15" help:"The most that one move's change of the chances counts for in a label."`
	Decay  float64 `default:"1" help:"How strongly the weights of the pieces' places are drawn to zero, with a million positions."`
	Rate   float64 `default:"0.002" help:"The learning rate at the start."`
}

type fitCommand struct {
	Dir       string  `arg:"" help:"The folder with the games."`
	Out       string  `arg:"" help:"Where to write the network."`
	From      string  `help:"The network to begin with; otherwise it begins by counting material."`
	Share     float64 `default:"1" help:"The share of the games to learn from, newest first."`
	Positions int     `default:"20000000" help:"How many positions to show to the evaluation."`
	Moves     int     `default:"20000000" help:"How many moves to show to the policy."`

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
	c.Learning.fit(network, newestGames(games, min(c.Share, 1)), c.Positions, c.Moves)
	return kifio.ReplaceFile(c.Out, network.Encode())
}

// fit trains a network's evaluation on so many positions of the games, and its policy on so many moves.
func (h hyperparameters) fit(n *nnue.Network, games []*game, positions, moves int) {
	const policyRate = 4 // The policy has more to learn from each game, and so learns faster.
	if positions > 0 {
		m := newValueModel(n)
		training, validation := splitRuns(games, func(dst []sample, g *game) []sample { return appendPositions(dst, g, h.Lambda, h.Swing) })
		m.placeDecay = float32(min(h.Decay*1e6/float64(1+countSamples(training)), 20))
		train("positions", m, training, validation, positions, h.Rate)
		m.store(n)
	}
	if moves > 0 {
		m := newPolicyModel(&n.Policy)
		training, validation := splitRuns(games, appendMoves)
		train("moves", m, training, validation, moves, policyRate*h.Rate)
		m.store(&n.Policy)
	}
}

// train is descend with a report.
func train(what string, m model[sample], training, validation []run, count int, rate float64) {
	began := time.Now()
	descend(m, training, count, rate)
	log.Printf("learnt from %d %s in %.0f s; loss %.5f, on other games %.5f", countSamples(training), what,
		time.Since(began).Seconds(), meanLoss(m, training), meanLoss(m, validation))
}
