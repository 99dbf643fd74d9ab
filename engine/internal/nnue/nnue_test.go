package nnue

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tsugiban/board"
)

func randomNetwork(lots *rand.Rand, most int) *Network {
	n := &Network{Tempo: 17}
	for i := range Width {
		for input := range Inputs {
			n.Rows[input][i] = int16(lots.IntN(2*most+1) - most)
		}
		for view := range n.Output {
			n.Output[view][i] = int16(lots.IntN(2*MaxOutputWeight+1) - MaxOutputWeight)
		}
	}
	return n
}

func evaluate(e *Evaluator, p *board.Position) int {
	var control board.Control
	control.Fill(p)
	return e.Evaluate(p, &control)
}

func evaluateFromScratch(n *Network, p *board.Position) int { return evaluate(NewEvaluator(n, 0), p) }

// randomWalk plays random moves and takes some back, and visits about half of the positions.
func randomWalk(lots *rand.Rand, e *Evaluator, visit func(*board.Position)) {
	p := board.Handicaps()[lots.IntN(2)].Position()
	var undos []board.Undo
	e.Reset()
	for range len(e.steps) - 1 {
		moves := p.AppendLegal(nil)
		if last := len(undos) - 1; moves == nil || last >= 0 && lots.IntN(5) == 0 {
			p.Unmake(undos[last])
			e.Pop()
			undos = undos[:last]
		} else {
			m := moves[lots.IntN(len(moves))]
			e.Push(&p, m)
			undos = append(undos, p.Make(m))
		}
		if lots.IntN(2) == 0 {
			visit(&p)
		}
	}
}

func TestUpdatesAgreeWithAFreshSum(t *testing.T) {
	lots := rand.New(rand.NewPCG(1, 1))
	n := randomNetwork(lots, 30)
	e := NewEvaluator(n, 400)
	for range 10 {
		randomWalk(lots, e, func(p *board.Position) {
			if got, want := evaluate(e, p), evaluateFromScratch(n, p); got != want {
				t.Fatalf("%s: got %d, want %d", p.SFEN(), got, want)
			}
		})
	}
}

func TestScoreForTheOtherSideIsThatAfterAPass(t *testing.T) {
	lots := rand.New(rand.NewPCG(5, 5))
	n := randomNetwork(lots, 30)
	e := NewEvaluator(n, 200)
	randomWalk(lots, e, func(p *board.Position) {
		evaluate(e, p)
		passed := *p
		passed.Pass()
		if got, want := e.Score(passed.Turn()), evaluateFromScratch(n, &passed); got != want {
			t.Fatalf("%s: got %d, want %d", p.SFEN(), got, want)
		}
	})
}

func TestVectorsGiveThePlainNumbers(t *testing.T) {
	if !useVectors {
		t.Skip("this processor has no vector path")
	}
	lots, hasWide := rand.New(rand.NewPCG(2, 2)), useWideVectors
	defer func() { useWideVectors = hasWide }()
	// The large weights make the sums wrap around.
	for _, most := range []int{30, 1<<15 - 1} {
		n := randomNetwork(lots, most)
		for turn := range 1000 {
			useWideVectors = hasWide && turn%2 == 0
			inputs := make([]uint16, lots.IntN(MostInputs))
			for i := range inputs {
				inputs[i] = uint16(lots.IntN(Inputs))
			}
			added := lots.IntN(len(inputs) + 1)
			var vector, plain Row
			sumRowsVector(&vector, &n.Rows[0], &n.Rows[0], inputs[:added], inputs[added:])
			sumRowsPlain(&plain, &n.Rows[0], n.Rows[:], inputs[:added], inputs[added:])
			if vector != plain || clippedDotVector(&plain, &n.Rows[1], &n.Output[0]) != clippedDotPlain(&plain, &n.Rows[1], &n.Output[0]) {
				t.Fatalf("they differ for %v", inputs)
			}
		}
	}
}

// transform returns a position turned round with the colours swapped, or mirrored.
func transform(t *testing.T, p *board.Position, turn bool) *board.Position {
	setup := p.Setup()
	for s := range board.NoSquare {
		piece, rank := p.At(s), s.Rank()
		if turn {
			rank = 10 - rank
			if piece != board.NoPiece {
				piece = piece.Kind().Of(piece.Color().Other())
			}
		}
		setup.Put(board.SquareAt(10-s.File(), rank), piece)
	}
	if turn {
		setup.SetTurn(p.Turn().Other())
	}
	other, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	if turn {
		other.SetHand(board.Black, p.Hand(board.White))
		other.SetHand(board.White, p.Hand(board.Black))
	}
	return &other
}

func TestNeitherColourNorMirrorMatters(t *testing.T) {
	lots := rand.New(rand.NewPCG(3, 3))
	n := randomNetwork(lots, 30)
	randomWalk(lots, NewEvaluator(n, 1000), func(p *board.Position) {
		// A king on the middle file does not tell its view which way to face.
		mirrors := p.King(board.Black).File() != 5 && p.King(board.White).File() != 5
		if score := evaluateFromScratch(n, p); evaluateFromScratch(n, transform(t, p, true)) != score || mirrors && evaluateFromScratch(n, transform(t, p, false)) != score {
			t.Fatal(p.SFEN())
		}
	})
}

func TestMaterialCountsWorth(t *testing.T) {
	p, err := board.ParseSFEN("4k4/9/9/9/9/9/9/+R8/4K4 w G2Ps 1")
	want := Worth[board.Silver] - Worth[board.Dragon] - Worth[board.Gold] - 2*Worth[board.Pawn]
	if got := evaluateFromScratch(Material(), &p); err != nil || got < want-10 || got > want+10 {
		t.Errorf("got %d, want %d; %v", got, want, err)
	}
}

func TestAFileIsChecked(t *testing.T) {
	data := Builtin().Encode()
	if n, err := Decode(data); err != nil || *n != *Builtin() || len(data) > 4<<20 {
		t.Fatalf("%d bytes: %v", len(data), err)
	}
	flipped, newer := slices.Clone(data), slices.Clone(data)
	flipped[1000] ^= 1
	newer[len(header)-2]++
	for name, bad := range map[string][]byte{"empty": nil, "cut": data[:len(data)-1], "flipped": flipped, "newer": newer} {
		if _, err := Decode(bad); err == nil {
			t.Errorf("%s was read", name)
		}
	}
}

func BenchmarkEvaluate(b *testing.B) {
	offered := useVectors
	defer func() { useVectors = offered }()
	for _, path := range []string{"vector", "plain"} {
		b.Run(path, func(b *testing.B) {
			useVectors = offered && path == "vector"
			p, e := board.Even.Position(), NewEvaluator(Builtin(), 1)
			evaluate(e, &p)
			moves := p.AppendLegal(nil)
			for i := 0; b.Loop(); i++ {
				e.Push(&p, moves[i%len(moves)])
				undo := p.Make(moves[i%len(moves)])
				evaluate(e, &p)
				p.Unmake(undo)
				e.Pop()
			}
		})
	}
}

func TestAdjustingATermChangesTheScoreByItsCount(t *testing.T) {
	// Black has two silvers in hand, a dragon, and a pawn three ranks further on than White's. White has a gold in hand.
	p, err := board.ParseSFEN("4k4/9/p8/8P/9/9/9/9/+R3K4 b 2Sg 1")
	if err != nil {
		t.Fatal(err)
	}
	terms := Terms()
	for name, count := range map[string]float64{"silver in hand": 2, "gold in hand": -1, "rook in hand": 0, "dragon on the board": 1, "pawn's rank": 3} {
		i := slices.IndexFunc(terms, func(t Term) bool { return t.Name == name })
		steps := make([]float64, len(terms))
		steps[i] = 2
		got := evaluateFromScratch(Builtin().Adjusted(steps), &p) - evaluateFromScratch(Builtin(), &p)
		if want := int(2 * terms[i].Step * count); got < want-2 || got > want+2 {
			t.Errorf("%s: got %d, want %d", name, got, want)
		}
	}
}
