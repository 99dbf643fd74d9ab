package variant

import (
	"context"
	"math"
	"slices"

	"tsugiban/board"
	"tsugiban/board/surface"
)

const (
	// A win scores won, less perPly for each move until then. PerPly is above any level's noise.
	won, perPly = 1_000_000, 1_000
	decided     = won / 2
	infinite    = 2 * won
	// captureDepth is how many captures are followed past the depth.
	captureDepth = 4
	maxPly       = 32
)

type rootMove struct {
	surface.Move
	bonus, score int
}

type search struct {
	ctx       context.Context
	distances *distances
	moveCap   int
	// earlier holds the moments of the game, and then those of the line being searched.
	earlier         []board.Moment
	nodes, maxNodes int
	stopped         bool
	plies           [maxPly]struct {
		moves []surface.Move
		next  surface.Position
		// killer is the quiet move that last refuted a line at this ply.
		killer surface.Move
	}
}

func newSearch(ctx context.Context, g surface.Game) *search {
	p := g.Position()
	return &search{
		ctx: ctx, distances: allDistances()[p.Surface()], moveCap: g.Cap(),
		earlier: append(g.Earlier(), p.Moment()), maxNodes: math.MaxInt,
	}
}

// root sorts the moves, the best first, and returns its score. If it is stopped, it sorts those that it has searched.
func (s *search) root(p *surface.Position, moves []rootMove, depth int) int {
	best, next := -infinite, &s.plies[0].next
	for i := range moves {
		m := &moves[i]
		p.Try(m.Move, next)
		score := m.bonus - s.score(next, depth-1, 1, -infinite, m.bonus-best)
		if s.stopped {
			moves = moves[:i]
			break
		}
		m.score, best = score, max(best, score)
	}
	slices.SortStableFunc(moves, func(a, b rootMove) int { return b.score - a.score })
	return best
}

// score returns what a position is worth to the mover. Past the depth, it follows only captures and answers to check.
func (s *search) score(p *surface.Position, depth, ply, alpha, beta int) int {
	s.nodes++
	if s.stopped = s.stopped || s.nodes > s.maxNodes || s.nodes%256 == 0 && s.ctx.Err() != nil; s.stopped {
		return 0
	}
	now := p.Moment()
	if now.Result(p.Turn(), true, s.earlier, s.moveCap).Over() {
		return s.ending(p, now, p.HasLegalMove(), ply)
	}
	if depth <= -captureDepth {
		return s.distances.evaluate(p)
	}
	best, standing, quiet := -infinite, 0, depth > 0 || now.InCheck
	if !quiet {
		standing = s.distances.evaluate(p)
		if best = standing; best >= beta {
			return best
		}
	}
	here := &s.plies[ply]
	here.moves = p.AppendCandidates(here.moves[:0], quiet)
	order(p, here.moves, here.killer)
	for _, m := range here.moves {
		const margin = 150
		if !quiet && standing+gain(p, m)+margin <= alpha {
			best = max(best, standing+gain(p, m)+margin)
			continue
		}
		if m.IsDrop() && !now.InCheck && best > -decided && s.isFarFromKings(p, m.To) || !p.Try(m, &here.next) {
			continue
		}
		s.earlier = append(s.earlier, now)
		best = max(best, -s.score(&here.next, depth-1, ply+1, -beta, -max(alpha, best)))
		s.earlier = s.earlier[:len(s.earlier)-1]
		if best >= beta || s.stopped {
			if gain(p, m) == 0 {
				here.killer = m
			}
			break
		}
	}
	if best == -infinite {
		return s.ending(p, now, false, ply)
	}
	return best
}

// ending returns the mover's score in a game that is over.
func (s *search) ending(p *surface.Position, now board.Moment, canMove bool, ply int) int {
	switch winner, ok := now.Result(p.Turn(), canMove, s.earlier, s.moveCap).Winner(); {
	case !ok:
		return 0
	case winner == p.Turn():
		return won - ply*perPly
	default:
		return ply*perPly - won
	}
}

// isFarFromKings tells the drops that only the root tries, since a hand can give a thousand moves.
func (s *search) isFarFromKings(p *surface.Position, sq surface.Square) bool {
	return min(s.distances[sq][p.King(board.Black)], s.distances[sq][p.King(board.White)]) > 2
}

// order puts first the moves that win most with the least piece, and then the killer.
func order(p *surface.Position, moves []surface.Move, killer surface.Move) {
	promise := func(m surface.Move) int {
		if sum := gain(p, m); sum > 0 {
			return 16*sum - worth[p.Moved(m)]/4
		}
		return 0
	}
	front := 0
	for i, m := range moves {
		if m == killer || gain(p, m) > 0 {
			moves[front], moves[i] = m, moves[front]
			front++
		}
	}
	slices.SortFunc(moves[:front], func(a, b surface.Move) int { return promise(b) - promise(a) })
}
