package main

import (
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
	"tsugiban/engine/internal/policy"
)

func TestMain(m *testing.M) {
	log.SetOutput(io.Discard)
	os.Exit(m.Run())
}

const stored = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1|7g7f 0 3c3d? 0 8h2b+ 0 3a2b 0 B*4e 0 4a3b -31998|"

func mustGame(t *testing.T) *game {
	t.Helper()
	g, err := parseGame(stored)
	if err != nil || g.String() != stored {
		t.Fatal(g, err)
	}
	return g
}

func TestLabelsLookAheadAsFarAsARandomMove(t *testing.T) {
	g := mustGame(t)
	got := appendSamples(nil, g, 0.5)
	want := []sample{{g, 0, 0.5}, {g, 4, 0.75}, {g, 5, 0}}
	for i := range want {
		if len(got) != len(want) || got[i].ply != want[i].ply || math.Abs(float64(got[i].target-want[i].target)) > 1e-6 {
			t.Fatalf("got %v", got)
		}
	}
}

func TestTheModelAgreesWithTheNetwork(t *testing.T) {
	m, g := newModel(nnue.Builtin()), mustGame(t)
	if *m.network() != *nnue.Builtin() {
		t.Error("the weights change on the way")
	}
	for ply := range g.plies {
		var s activations
		p := sample{game: g, ply: int32(ply)}.position()
		got := float64(m.forward(&s, &p) * nnue.ScoreScale)
		if want := nnue.NewEvaluator(nnue.Builtin(), 0).Evaluate(&p, &s.control); math.Abs(got-float64(want)) > 2 {
			t.Errorf("move %d: %v, and the network %d", ply, got, want)
		}
	}
}

func TestTheGradientMatchesFiniteDifferences(t *testing.T) {
	const nudge = 0.002
	m, gradient, p := newModel(nnue.Builtin()), new(model), board.Handicaps()[3].Position()
	var s activations
	base := m.forward(&s, &p)
	m.backward(&s, 1, gradient)
	for _, r := range []int{int(s.inputs[0][0]), int(s.inputs[1][5]), outputRow, outputRow + 1, tempoRow} {
		for i := range nnue.Width {
			m[r][i] += nudge
			grad := (m.forward(&s, &p) - base) / nudge
			m[r][i] -= nudge
			if math.Abs(float64(grad-gradient[r][i])) > 0.02 {
				t.Errorf("row %d, weight %d: %v, but the slope is %v", r, i, gradient[r][i], grad)
			}
		}
	}
}

func TestARunLearnsAndResumesAfterAKill(t *testing.T) {
	c := runCommand{Dir: t.TempDir(), Nodes: 20, Round: 40_000, Rounds: 1, Rate: 0.05, Learning: hyperparameters{Lambda: 0.8, Decay: 2}}
	path := filepath.Join(c.Dir, gamesName)
	if err := os.WriteFile(path, []byte(stored+"\n"+stored[:70]), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := c.Run(); err != nil {
		t.Fatal(err)
	}
	games, err := readGames(path)
	if err != nil || games[0].String() != stored || countMoves(games) < 2500 {
		t.Fatalf("%d moves, %v", countMoves(games), err)
	}
	network, err := readNetwork(filepath.Join(c.Dir, networkName))
	if err != nil || network.Output == [2]nnue.Row{} {
		t.Fatalf("nothing was learnt: %v", err)
	}
	trainer := newTrainer(nnue.Material(), c.Learning)
	samples, _ := splitSamples(games, c.Learning.Lambda)
	before := trainer.loss(samples)
	trainer.fit(games, 30*len(samples), 0.01)
	if after := trainer.loss(samples); after > 0.8*before {
		t.Errorf("the loss went from %v to %v", before, after)
	}
}

func TestTheScaleIsFitted(t *testing.T) {
	// Three wins in four are odds of e to the power 1.1.
	if got := fitScale([]scoredResult{{550, 1}, {550, 1}, {-550, 0}, {550, 0}}); got != 500 {
		t.Errorf("got %v", got)
	}
}

func TestThePolicyLearnsTheMovesOfItsGames(t *testing.T) {
	g, err := parseGame(new(board.Even.Position()).SFEN() + "|7g7f 0 3c3d 0 1i1h 0|")
	if err != nil {
		t.Fatal(err)
	}
	weights, p := fitPolicy([]*game{g}, 50), sample{game: g, ply: 2}.position()
	context := policy.NewContext(&p, []board.Move{g.plies[0].move, g.plies[1].move})
	logit := func(m board.Move) (sum int) {
		for _, f := range context.Features(m) {
			sum += int(int8(weights[f]))
		}
		return sum
	}
	if best := slices.MaxFunc(p.AppendLegal(nil), func(a, b board.Move) int { return logit(a) - logit(b) }); best != g.plies[2].move {
		t.Errorf("got %v", best)
	}
}
