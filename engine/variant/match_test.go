package variant

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tsugiban/board"
	"tsugiban/board/surface"
)

var (
	games     = flag.Int("games", 1, "games in each match")
	firstSeed = flag.Uint64("seed", 1, "the seed of a match's first game")
)

// randomMoves stands for a player who picks any legal move.
const randomMoves Level = 0

func playGame(t *testing.T, s *surface.Surface, players [2]Level, seed uint64) surface.Game {
	g, random := surface.NewGame(s.Start(), 0), rand.New(rand.NewPCG(seed, 0))
	for !g.Result().Over() {
		var m surface.Move
		var err error
		if level := players[g.Position().Turn()]; level == randomMoves {
			legal := g.Position().Legal()
			m = legal[random.IntN(len(legal))]
		} else {
			m, err = level.Choose(t.Context(), g, seed)
		}
		if err == nil {
			g, err = g.Play(m)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// match returns how many games a level wins, with each side in turn.
func match(t *testing.T, s *surface.Surface, level, other Level) (wins int) {
	draws, moves := 0, 0
	for i := range *games {
		side, players := board.Color((i+slices.Index(surface.All(), s))%2), [2]Level{other, other}
		players[side] = level
		g := playGame(t, s, players, *firstSeed+uint64(i))
		moves += g.Len()
		if winner, ok := g.Result().Winner(); !ok {
			draws++
		} else if winner == side {
			wins++
		}
	}
	t.Logf("%v: %d wins and %d draws in %d games, of %d moves on average", s, wins, draws, *games, moves / *games)
	return wins
}

func TestEveryLevelBeatsRandomMoves(t *testing.T) {
	for level := Level(1); level <= MaxLevel; level++ {
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			for _, s := range surface.All() {
				if wins := match(t, s, level, randomMoves); 20*wins < 19**games {
					t.Errorf("%v: only %d wins", s, wins)
				}
			}
		})
	}
}

func TestEveryLevelBeatsTheOneBelow(t *testing.T) {
	for level := Level(2); level <= MaxLevel; level++ {
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			wins := 0
			for _, s := range surface.All() {
				wins += match(t, s, level, level-1)
			}
			if 2*wins <= len(surface.All())**games {
				t.Errorf("only %d wins", wins)
			}
		})
	}
}
