package main

import (
	"io"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
	"tsugiban/engine/internal/policy"
	"tsugiban/engine/internal/search"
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
	for swing, beforeTheMate := range map[float64]float32{1: 0.75, 0.2: 0.6} {
		got := appendPositions(nil, g, 0.5, swing)
		want := []sample{{g, 0, 0.5}, {g, 4, beforeTheMate}, {g, 5, 0}}
		for i := range want {
			if len(got) != len(want) || got[i].ply != want[i].ply || math.Abs(float64(got[i].target-want[i].target)) > 1e-6 {
				t.Fatalf("with swings up to %v: got %v", swing, got)
			}
		}
	}
}

func TestAnAverageHasTheMeanWeightsAndTheFirstPolicy(t *testing.T) {
	a, b := *nnue.Builtin(), *nnue.Builtin()
	b.Rows[7][3], b.Tempo, b.Policy[0][0] = a.Rows[7][3]+10, a.Tempo-4, a.Policy[0][0]+2
	want := a
	want.Rows[7][3], want.Tempo = a.Rows[7][3]+5, a.Tempo-2
	if got := average([]*nnue.Network{&a, &b}); *got != want {
		t.Errorf("got a weight of %d and a tempo of %d", got.Rows[7][3], got.Tempo)
	}
}

func allPlies(g *game) (r run) {
	for ply := range g.plies {
		r = append(r, sample{game: g, ply: int32(ply)})
	}
	return r
}

func TestTheModelsAgreeWithTheNetwork(t *testing.T) {
	n, stored := nnue.Builtin(), new(nnue.Network)
	value, moves := newValueModel(n), newPolicyModel(&n.Policy)
	value.store(stored)
	moves.store(&stored.Policy)
	if *stored != *n {
		t.Error("the weights change on the way")
	}
	v, l, rater := valueLearner{model: value.values}, policyLearner{model: moves}, new(policy.Rater)
	for p, s := range allPlies(mustGame(t)).replay {
		got := float64(v.forward(p) * nnue.ScoreScale)
		if want := nnue.NewEvaluator(n, 0).Evaluate(p, &v.control); math.Abs(got-float64(want)) > 2 {
			t.Errorf("move %d: %v, and the network %d", s.ply, got, want)
		}
		l.forward(p, s.lastMove())
		for i, logit := range rater.Rate(&n.Policy, p, &l.control, s.lastMove(), l.moves) {
			if got, want := float64(l.logits[i]*policy.Scale), logit; math.Abs(got-float64(want)) > 2 {
				t.Errorf("%v at move %d: %v, and the network %d", l.moves[i], s.ply, got, want)
			}
		}
	}
}

// checkSlopes compares a gradient with the change of a result when each weight of some rows is nudged.
func checkSlopes(t *testing.T, weights, gradient []float32, width int, rows []int, result func() float32) {
	t.Helper()
	const nudge = 0.002
	base := result()
	for _, r := range rows {
		for i := r * width; i < (r+1)*width; i++ {
			weights[i] += nudge
			slope := (result() - base) / nudge
			weights[i] -= nudge
			if math.Abs(float64(slope-gradient[i])) > 0.02 {
				t.Errorf("row %d, weight %d: %v, but the slope is %v", r, i%width, gradient[i], slope)
			}
		}
	}
}

func TestTheGradientsMatchFiniteDifferences(t *testing.T) {
	p := board.Handicaps()[3].Position()
	v := valueLearner{model: newValueModel(nnue.Builtin()).values}
	gradient := make([]float32, len(v.model))
	v.forward(&p)
	v.backward(1, gradient)
	rows := []int{int(v.inputs[0][0]), int(v.inputs[1][5]), outputRow, outputRow + 1, tempoRow}
	checkSlopes(t, v.model, gradient, nnue.Width, rows, func() float32 { return v.forward(&p) })

	l := policyLearner{model: newPolicyModel(&nnue.Builtin().Policy)}
	gradient = make([]float32, len(l.model))
	l.forward(&p, board.NoMove)
	l.backward(0, 1, gradient)
	l.scatter(gradient)
	m := l.moves[0]
	move, output := l.features.MoveRows(m)
	rows = []int{move, output, int(l.squares[m.To()].rows[2]), int(l.squares[m.From()].rows[9]), int(l.squares[board.NoSquare].rows[0])}
	checkSlopes(t, l.model, gradient, policy.Width, rows, func() float32 {
		l.forward(&p, board.NoMove)
		return l.logits[0]
	})
}

func TestTheFastVectorsGiveThePlainNumbers(t *testing.T) {
	const width = 64
	work := func(gather, scatter func(_, _ []float32, _ []uint16), add func(_, _ []float32, _ float32), dot func(_, _ []float32) float32, adam func(_, _, _, _ []float32, _ *adamStep)) []float32 {
		random, x := rand.New(rand.NewPCG(1, 1)), make([]float32, 6*width)
		for i := range x {
			x[i] = random.Float32()
		}
		gather(x[:width], x, []uint16{2, 5, 2})
		add(x[:width], x[width:], -3)
		scatter(x[:width], x, []uint16{1, 4})
		x[0] = dot(x[:width], x[width:])
		adam(x[:width], x[width:], x[2*width:], x[4*width:], &adamStep{0.9, 0.1, 0.8, 0.2, 0.01, 0.3, 0.4, 0.7})
		return x
	}
	got, want := work(gather, scatter, addScaled, rectifiedDot, adam), work(gatherPlain, scatterPlain, addScaledPlain, rectifiedDotPlain, adamPlain)
	if !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARunLearnsAndResumesAfterAKill(t *testing.T) {
	c := runCommand{Dir: t.TempDir(), Nodes: 20, Round: 40_000, Rounds: 1, Learning: hyperparameters{Lambda: 0.8, Swing: 1, Decay: 2, Rate: 0.2}}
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
	if err != nil || network.Output == [2]nnue.Row{} || network.Policy == (policy.Network{}) {
		t.Fatalf("nothing was learnt: %v", err)
	}
	m := newValueModel(nnue.Material())
	runs, _ := splitRuns(games, func(dst []sample, g *game) []sample { return appendPositions(dst, g, c.Learning.Lambda, 1) })
	before := meanLoss(m, runs)
	descend(m, runs, 30*countSamples(runs), 0.03)
	if after := meanLoss(m, runs); after > 0.8*before {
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
	g, err := parseGame(new(board.Even.Position()).SFEN() + "|7g7f 0 3c3d 0 8h2b+ 0|")
	if err != nil {
		t.Fatal(err)
	}
	m := newPolicyModel(new(policy.Network))
	descend(m, []run{allPlies(g)}, 900, 0.01)
	l := policyLearner{model: m}
	for p, s := range allPlies(g).replay {
		l.forward(p, s.lastMove())
		logits := l.logits[:len(l.moves)]
		if best := slices.Max(logits); l.moves[slices.Index(logits, best)] != g.plies[s.ply].move || math.Abs(float64(best)) > 0.3 {
			t.Errorf("move %d: got %v for %v", s.ply, logits, l.moves)
		}
	}
}

func TestTuningFindsTheBestValues(t *testing.T) {
	best := []float64{2, -1, 0}
	loss := func(values []float64) (sum float64) {
		for i, value := range values {
			sum += (value - best[i]) * (value - best[i])
		}
		return sum
	}
	got := tune(len(best), 4000, func(one, other []float64) float64 { return math.Tanh((loss(other) - loss(one)) / 8) })
	if loss(got) > 0.01 {
		t.Errorf("got %v", got)
	}
}

func TestAMatchCreditsTheStrongerEngineWithBothColours(t *testing.T) {
	strong, weak := search.New(nnue.Builtin(), 1, 1), search.New(nnue.Material(), 1, 1)
	for want, engines := range map[float64][2]*search.Engine{2: {strong, weak}, 0: {weak, strong}} {
		got, results := playBothColours(engines, nil, 300)
		if last := results[len(results)-1]; got != want || last.points != want/2 || (last.score > 0) != (want > 0) {
			t.Errorf("got %v points, want %v; the last score is %+v", got, want, last)
		}
	}
}
