package review

import (
	"context"
	"slices"

	"tsugiban/engine/coach"
)

// mostGoodMoves keeps praise rare.
const mostGoodMoves = 3

// findGoodMoves has the coach weigh each move that the engine chose too, in a game that was still open.
// It returns the findings of the best few by ply, or none if ctx ends.
func (s *engineReview) findGoodMoves(ctx context.Context) map[int]Finding {
	var plies []int
	for ply := 1; ply < len(s.evaluations); ply++ {
		line := s.evaluations[ply-1].line
		if rate := winRateOf(s.game.positions[ply-1].Turn(), line.Score); s.isScored(ply) && rate > 0.3 && line.Score.Wins == 0 && s.fall(ply) < 5 &&
			len(line.Moves) > 0 && line.Moves[0] == s.game.moves[ply-1] {
			plies = append(plies, ply)
		}
	}
	merits := make([]int, len(s.evaluations))
	coach.Each(ctx, len(plies), func(c *coach.Coach, i int) {
		ply := plies[i]
		merits[ply] = c.Merit(ctx, s.game.before(ply), s.game.moves[ply-1])
	})
	slices.SortStableFunc(plies, func(a, b int) int { return merits[b] - merits[a] })
	found := map[int]Finding{}
	for _, ply := range plies[:min(len(plies), mostGoodMoves)] {
		if merits[ply] > 0 && ctx.Err() == nil {
			found[ply] = Finding{Kind: GoodMove, Number: merits[ply]}
		}
	}
	return found
}
