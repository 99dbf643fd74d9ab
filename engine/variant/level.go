// Package variant is the opponent on the boards with joined edges: a small
// alpha-beta search on the rules of package surface.
package variant

import (
	"context"
	"math/rand/v2"
	"slices"

	"tsugiban/board"
	"tsugiban/board/surface"
)

// Level is a strength, from 1 to MaxLevel.
type Level int

// MaxLevel is the strongest level.
const MaxLevel Level = 3

// limits makes a level. The first depth is searched whatever the nodes, and each
// move gets a random bonus below noise, in hundredths of a pawn.
type limits struct{ depth, nodes, noise int }

var levels = [MaxLevel]limits{{1, 0, 400}, {2, 3_000, 40}, {8, 16_000, 12}}

// Choose returns the level's move, which is always the same for a game and a seed.
// It fails if the game is over or ctx ends.
func (l Level) Choose(ctx context.Context, g surface.Game, seed uint64) (surface.Move, error) {
	if g.Result().Over() {
		return surface.Move{}, &surface.RefusedError{Reason: board.GameOver}
	}
	limits, random, p := levels[l-1], rand.New(rand.NewPCG(seed, uint64(g.Len()))), g.Position()
	var moves []rootMove
	for _, m := range p.Legal() {
		moves = append(moves, rootMove{Move: m, bonus: random.IntN(limits.noise)})
	}
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	slices.SortStableFunc(moves, func(a, b rootMove) int { return gain(p, b.Move) - gain(p, a.Move) })
	s := newSearch(ctx, g)
	for depth := 1; depth <= limits.depth && !s.stopped; depth++ {
		if score := s.root(p, moves, depth); max(score, -score) > decided {
			break
		}
		s.maxNodes = limits.nodes
	}
	return moves[0].Move, ctx.Err()
}
