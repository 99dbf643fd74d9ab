package policy

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tsugiban/board"
)

func randomNetwork(random *rand.Rand, most int) *Network {
	n := new(Network)
	for r := range n {
		for i := range Width {
			n[r][i] = int16(random.IntN(2*most+1) - most)
		}
	}
	return n
}

func (r *Rater) rate(n *Network, p *board.Position, last board.Move, moves []board.Move) []int32 {
	var control board.Control
	control.Fill(p)
	return r.Rate(n, p, &control, last, moves)
}

// randomGame visits the positions of a game of random moves.
func randomGame(random *rand.Rand, visit func(p *board.Position, last board.Move)) {
	p, last := board.Even.Position(), board.NoMove
	for p.MoveNumber() < 200 && p.HasLegalMove() {
		visit(&p, last)
		legal := p.AppendLegal(nil)
		last = legal[random.IntN(len(legal))]
		p.Make(last)
	}
}

func TestAMoveLooksAlikeToEitherSideWhateverCameBefore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	n, reused := randomNetwork(random, 100), new(Rater)
	randomGame(random, func(p *board.Position, last board.Move) {
		moves, turnedMoves := p.AppendLegal(nil), []board.Move{}
		for _, m := range moves {
			turnedMoves = append(turnedMoves, m.Turned())
		}
		got := reused.rate(n, p, last, moves)
		if last != board.NoMove {
			last = last.Turned()
		}
		if want := new(Rater).rate(n, new(p.Turned()), last, turnedMoves); !slices.Equal(got, want) {
			t.Fatalf("%s: %d and %d", p.SFEN(), got, want)
		}
	})
}

func TestEachSquareSeesTheFirstPieceInEachDirection(t *testing.T) {
	n, rater := new(Network), new(Rater)
	randomGame(rand.New(rand.NewPCG(2, 2)), func(p *board.Position, last board.Move) {
		rater.rate(n, p, last, p.AppendLegal(nil))
		r := &rater.features
		plain := [features]plane{occupant: r.planes[occupant]}
		fillLinesPlain(&plain)
		for s := range board.NoSquare {
			for d, step := range neighbours {
				cell, want := int(r.cells[s])+step, uint8(0)
				for ; r.planes[occupant][cell] == 0; cell += step {
					want = isDistant
				}
				if got := r.planes[d][r.cells[s]]; got != want|r.planes[occupant][cell] || got != plain[d][r.cells[s]] {
					t.Fatalf("%s: %v sees %d in direction %d", p.SFEN(), s, got, d)
				}
			}
		}
	})
}

func TestVectorsGiveThePlainNumbers(t *testing.T) {
	if !useVectors {
		t.Skip("this processor has no vector path")
	}
	random, hasWide := rand.New(rand.NewPCG(3, 3)), useWideVectors
	defer func() { useWideVectors = hasWide }()
	// The large weights make the sums wrap around.
	for _, most := range []int{100, 1<<15 - 1} {
		n := randomNetwork(random, most)
		randomGame(random, func(p *board.Position, last board.Move) {
			useWideVectors = hasWide && random.IntN(2) == 0
			var vector, plain Row
			r := new(Rater)
			logits, f := r.rate(n, p, last, p.AppendLegal(nil)), &r.features
			plainLogits := make([]int32, len(logits))
			weighPlain(plainLogits, r.terms[:len(logits)], &r.sums, n)
			cell := f.cells[random.IntN(int(board.NoSquare))]
			sumFeaturesVector(&vector, &n[0], (*table)(n[:]), &f.planes[0][cell])
			sumFeaturesPlain(&plain, &n[0], (*table)(n[:]), &f.planes, cell)
			if vector != plain || !slices.Equal(logits, plainLogits) {
				t.Fatalf("they differ in %s", p.SFEN())
			}
		})
	}
}
