package tsume

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// composer builds a problem backwards from a mate, two moves at a time. Each
// step may add a piece, must leave one solution, and sheds what it no longer needs.
type composer struct {
	inspector
	random *rand.Rand
	judge  *Judge
}

// The effort for one problem. A step that fails is mostly a dead end, so it
// pays to give up early.
const (
	nodesPerSearch = 1 << 11
	triesPerStep   = 300
)

func newComposer() *composer {
	return &composer{inspector: inspector{mate.New(4), nodesPerSearch}, judge: &Judge{solver: mate.New(16), budget: 1 << 17}}
}

// compose returns the problem of one trial, or nil if the trial fails.
func (c *composer) compose(ctx context.Context, length int, seed, trial uint64) *Problem {
	c.random = rand.New(rand.NewPCG(seed, trial<<8|uint64(length)))
	c.solver.Clear()
	c.judge.solver.Clear()
	last, ok := c.grow(ctx, c.mateInOne(ctx, length == 1), length)
	if !ok {
		return nil
	}
	start, err := last.setup.Position()
	p := &Problem{start: start, line: last.line}
	if err != nil || start.King(defender).Rank() > lastKingRank {
		return nil
	}
	if err := c.judge.Verify(ctx, p); err != nil {
		return nil
	}
	// The solver may choose another reply or distance, and must show no cook there.
	c.judge.solver.Clear()
	own := c.judge.solver.Solve(ctx, &start, mate.Options{Length: mate.Book, Nodes: c.judge.budget}).Line
	cooked := c.judge.solver.Cooked(ctx, &start, own, mate.Options{Nodes: c.judge.budget})
	if cooked == mate.Yes {
		return nil
	}
	// A beginner's problem should not have a slower mate either.
	hasSlowerMate := length == 1 && c.solver.Cooked(ctx, &start, p.line, mate.Options{Nodes: c.nodes}) != mate.No
	if hasSlowerMate {
		return nil
	}
	return p
}

// grow extends a draft to a length. The longer a draft, the more it has cost,
// and the more steps from it are tried.
func (c *composer) grow(ctx context.Context, d draft, length int) (draft, bool) {
	if len(d.line) == length {
		return d, true
	}
	candidates := predecessors(&d)
	for range 1 + 2*len(d.line) {
		longer, ok := c.extend(ctx, candidates, len(d.line)+2 == length)
		if ok {
			whole, ok := c.grow(ctx, longer, length)
			if ok {
				return whole, true
			}
		}
	}
	return draft{}, false
}

// mateInOne takes back the last move of some mate. There are few such moves, so
// where it stands alone the rare ones are sought out too.
func (c *composer) mateInOne(ctx context.Context, alone bool) draft {
	discovered := alone && c.random.IntN(16) == 0
	for {
		mated := c.mate()
		earlier := mated.retractions()
		if len(earlier) == 0 {
			continue
		}
		d := earlier[c.random.IntN(len(earlier))]
		p, _ := d.setup.Position()
		if discovered && !slices.Contains(exchangeThemes(p, d.line[0], board.NoMove), DiscoveredCheck) {
			continue
		}
		kept := alone || c.keeps(&d)
		if !kept {
			continue
		}
		sound := c.flaw(ctx, &d.setup, d.line) == nil && declinesOnlyAtNeed(&d) && c.strip(ctx, &d)
		if sound {
			return d
		}
	}
}

// mate scatters pieces round a king, keeping those that hem it in, until it is mated.
func (c *composer) mate() draft {
	king := board.SquareAt([]int{1, 1, 1, 2, 2, 2, 3, 3, 4}[c.random.IntN(9)], []int{1, 1, 2, 2, 3, 3, 4}[c.random.IntN(7)])
	for {
		var setup board.Setup
		setup.SetTurn(defender)
		setup.Put(king, board.King.Of(defender))
		for freedom, tries := 10, 0; freedom > 0 && tries < 100; tries++ {
			more := setup
			c.addPiece(&more, king)
			p, err := more.LoosePosition()
			if err != nil {
				continue
			}
			left := p.Flights(defender)
			if !p.InCheck() {
				left++
			} else if !p.HasLegalMove() {
				return draft{setup: more}
			}
			if left < freedom {
				setup, freedom = more, left
			}
		}
	}
}

// addPiece puts a piece near a square, if the place that it draws is empty.
func (c *composer) addPiece(setup *board.Setup, near board.Square) {
	const P, L, N, S, G, B, R = board.Pawn, board.Lance, board.Knight, board.Silver, board.Gold, board.Bishop, board.Rook
	owner, kinds := attacker, []board.Kind{P, P, P, L, N, N, S, S, G, B, B, R, R, board.PromotedPawn, board.Horse, board.Dragon}
	rank := near.Rank() - 1 + c.random.IntN(5)
	if c.random.IntN(5) < 3 {
		owner, kinds = defender, []board.Kind{P, P, P, P, P, P, L, L, N, N, S, S, G, G, B, R, board.PromotedPawn}
		rank = near.Rank() - 2 + c.random.IntN(5)
	}
	kind, sq := kinds[c.random.IntN(len(kinds))], board.SquareAt(near.File()-2+c.random.IntN(5), rank)
	if sq != board.NoSquare && sq.Rank() <= lastRank && sq.File() <= lastFile && setup.At(sq) == board.NoPiece {
		setup.Put(sq, kind.Of(owner))
	}
}

// extend looks among the candidates for a draft with one solution. One that
// fails as it stands is tried again with another piece.
func (c *composer) extend(ctx context.Context, candidates []candidate, first bool) (draft, bool) {
	chosen := c.favourites(candidates, first)
	for try := 0; try < triesPerStep && len(chosen) > 0 && ctx.Err() == nil; try++ {
		picked := chosen[c.random.IntN(len(chosen))]
		next := picked.draft
		kept := !picked.spent && c.keeps(&next)
		if !kept {
			continue
		}
		if picked.tried {
			c.addPiece(&next.setup, next.line[c.random.IntN(2)].To())
			giveRest(&next.setup)
		}
		picked.tried = true
		// A piece often closes an escape, but seldom mends a cook, and cooks are slow to find.
		err := c.flaw(ctx, &next.setup, next.line)
		picked.spent = err == nil || errors.Is(err, errCooked) || errors.Is(err, errUnsettled)
		sound := err == nil && c.strip(ctx, &next)
		if sound && next.pieces() <= mostPieces && c.tasteful(ctx, &next) {
			return next, true
		}
	}
	return draft{}, false
}

// favourites narrows the candidates to those with a theme, drawn by lot: left to
// chance, plain chases would crowd out the rest.
func (c *composer) favourites(candidates []candidate, first bool) []*candidate {
	wishes := []Theme{
		Sacrifice, Sacrifice, Sacrifice, Sacrifice, Sacrifice, MajorSacrifice, MajorSacrifice,
		Interposition, Interposition, NoPromotion, DiscoveredCheck, DistantDrop, PawnDropMate, PawnDropMate, "", "", "", "", "", "",
	}
	// Books avoid captures, and above all on the first move.
	wish, quiet := wishes[c.random.IntN(len(wishes))], first || c.random.IntN(2) == 0
	var wished, allowed []*candidate
	for i := range candidates {
		d := &candidates[i]
		if d.spent || quiet && d.setup.At(d.line[0].To()) != board.NoPiece || first && d.king.Rank() > lastKingRank {
			continue
		}
		allowed = append(allowed, d)
		if slices.Contains(d.themes, wish) {
			wished = append(wished, d)
		}
	}
	if len(wished) == 0 {
		return allowed
	}
	return wished
}

// keeps draws lots that favour drops and short-range pieces: rooks and bishops
// can come from anywhere, and would otherwise give most of the checks.
func (c *composer) keeps(d *draft) bool {
	m := d.line[0]
	if m.IsDrop() {
		return !slides(m.Dropped()) || c.random.IntN(2) == 0
	}
	if slides(d.setup.At(m.From()).Kind()) {
		return c.random.IntN(6) == 0
	}
	return c.random.IntN(2) == 0
}

// strip takes off the needless pieces, and reports whether the rest are proved needed.
func (c *composer) strip(ctx context.Context, d *draft) bool {
	for {
		less, err := c.needless(ctx, &d.setup, d.line)
		if !errors.Is(err, errNeedless) {
			return err == nil
		}
		d.setup = less
	}
}
