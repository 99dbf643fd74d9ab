package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

// choices counts a level's moves in some tries.
func choices(t *testing.T, r Request, strength int, bonuses map[board.Move]Score, tries int) (counts map[string]int, doubt float64) {
	t.Helper()
	e, random := New(nnue.Builtin(), 1, 1), rand.New(rand.NewPCG(1, 1))
	counts = map[string]int{}
	for range tries {
		c, err := e.Play(t.Context(), r, strength, bonuses, random)
		if err != nil {
			t.Fatal(err)
		}
		counts[c.Lines[0].Moves[0].String()]++
		doubt += c.Doubt / float64(tries)
	}
	return counts, doubt
}

func TestEvenTheLowestLevelsTakeBackAndDoNotStopToThink(t *testing.T) {
	for strength := 1; strength <= 5; strength++ {
		counts, doubt := choices(t, request(t, even, "7g7f 3c3d 8h2b+"), strength, nil, 50)
		if counts["3a2b"]+counts["8b2b"] < 42 || doubt > 0.25 {
			t.Errorf("level %d: %v, with a doubt of %.2f", strength, counts, doubt)
		}
	}
	if _, doubt := choices(t, request(t, even, "7g7f 8c8d 2g2f 4a3b"), 5, nil, 5); doubt < 0.4 {
		t.Errorf("an open choice has a doubt of %.2f", doubt)
	}
}

func TestWhatIsHardToSeeIsMissedMoreOften(t *testing.T) {
	p, err := board.ParseSFEN("4k4/7b1/9/2p6/2P6/9/9/1B7/4K4 b G 1")
	if err != nil {
		t.Fatal(err)
	}
	missed := func(text string, ply int, last board.Move) (count int) {
		m, _ := board.ParseMove(text)
		for seed := range uint64(1000) {
			if (oversight{80, seed * 7919}).misses(&p, m, last, ply) {
				count++
			}
		}
		return count
	}
	counts := []int{
		missed("8h2b+", 1, board.NewMove(board.SquareAt(3, 1), board.SquareAt(2, 2), false)), missed("7e7d", 1, board.NoMove), missed("7e7d", 2, board.NoMove),
		missed("8h7g", 1, board.NoMove), missed("G*5b", 1, board.NoMove), missed("8h2b+", 1, board.NoMove),
	}
	if counts[0] != 0 || !slices.IsSorted(counts) || counts[5] < 750 || counts[5] > 850 {
		t.Errorf("got %v", counts)
	}
}

func TestAPlanIsFollowedOnlyWhileItIsSafe(t *testing.T) {
	for _, strength := range []int{3, 6, TopLevel} {
		for text, want := range map[string]int{"9c9d": 3, "3a4b": 0} {
			m, _ := board.ParseMove(text)
			r := request(t, even, "7g7f 3c3d 2g2f")
			r.Nodes = 20_000
			if counts, _ := choices(t, r, strength, map[board.Move]Score{m: 320}, 3); counts[text] != want && (strength > 3 || want > 0) {
				t.Errorf("level %d, asked for %s: %v", strength, text, counts)
			}
		}
	}
}

func TestWhenAPersonWouldResign(t *testing.T) {
	for sfen, want := range map[string]bool{
		"4k4/4P4/4G4/9/9/9/9/9/4K4 w 2G 1":                      true,
		"4k4/4P4/9/9/9/9/9/9/4K4 w 2G 1":                        false,
		"4k4/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1": false,
	} {
		p, err := board.ParseSFEN(sfen)
		if got := New(nnue.Builtin(), 1, 1).IsLost(t.Context(), &p, nil); err != nil || got != want {
			t.Errorf("%s: got %t, %v", sfen, got, err)
		}
	}
}

// playGame returns the winner of a game between levels, of which 0 plays at random.
func playGame(t *testing.T, strengths [2]int, random *rand.Rand) (winner board.Color, moves []board.Move) {
	e := New(nnue.Builtin(), 1, 1)
	g, _ := board.NewGame(board.Options{})
	for !g.Result().Over() && g.Declare() != nil {
		m := g.Legal()[random.IntN(len(g.Legal()))]
		if strength := strengths[g.Position().Turn()]; strength > 0 {
			result, _ := e.Play(t.Context(), Request{Start: g.Start(), Moves: g.Moves()}, strength, nil, random)
			m = result.Lines[0].Moves[0]
		}
		if err := g.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	winner, _ = g.Result().Winner()
	return winner, g.Moves()
}

func TestHigherLevelsWin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, strengths := range [][2]int{{0, 1}, {1, 3}, {3, 6}} {
		wins := 0
		for range 6 {
			winner, _ := playGame(t, strengths, random)
			wins += int(winner)
		}
		if wins < 5 {
			t.Errorf("level %d took %d of 6 from level %d", strengths[1], wins, strengths[0])
		}
	}
}

func TestALevelDependsOnlyOnItsRandomSource(t *testing.T) {
	game := func(seed uint64) []board.Move {
		_, moves := playGame(t, [2]int{2, 4}, rand.New(rand.NewPCG(seed, 0)))
		return moves
	}
	if first := game(1); !slices.Equal(first, game(1)) || slices.Equal(first[:8], game(2)[:8]) {
		t.Errorf("got %v", first)
	}
}
