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
	nodesPerSearch = 1 << 13
	triesPerStep   = 400
	setbacks       = 4
)

func newComposer() *composer {
	return &composer{inspector: inspector{mate.New(4), nodesPerSearch}, judge: &Judge{solver: mate.New(16), budget: 1 << 17}}
}

// compose returns the problem of one trial, or nil if the trial fails.
func (c *composer) compose(ctx context.Context, length int, seed, trial uint64) *Problem {
	c.random = rand.New(rand.NewPCG(seed, trial<<8|uint64(length)))
	c.solver.Clear()
	c.judge.solver.Clear()
	steps := []draft{c.mateInOne(ctx)}
	for failures := 0; len(steps[len(steps)-1].line) < length; {
		if longer, ok := c.extend(ctx, &steps[len(steps)-1]); ok {
			steps = append(steps, longer)
		} else if failures++; failures > setbacks || len(steps) == 1 {
			return nil
		} else {
			steps = steps[:len(steps)-1]
		}
	}
	last := steps[len(steps)-1]
	start, err := last.setup.Position()
	p := &Problem{start: start, line: last.line}
	if err != nil || start.King(defender).Rank() > lastKingRank || !c.tasteful(ctx, &last) || c.judge.Verify(ctx, p) != nil {
		return nil
	}
	// A beginner's problem should not have a slower mate either.
	if length == 1 && c.solver.Cooked(ctx, &start, p.line, mate.Options{Nodes: c.nodes}) != mate.No {
		return nil
	}
	return p
}

// mateInOne scatters pieces round a king until it is mated, and takes the last move back.
func (c *composer) mateInOne(ctx context.Context) draft {
	king := board.SquareAt([]int{1, 1, 1, 2, 2, 2, 3, 3, 4}[c.random.IntN(9)], []int{1, 1, 2, 2, 3, 3, 4}[c.random.IntN(7)])
	for {
		var mated draft
		mated.setup.SetTurn(defender)
		mated.setup.Put(king, board.King.Of(defender))
		for range 3 + c.random.IntN(4) {
			c.addPiece(&mated.setup, king)
		}
		if p, err := mated.setup.Position(); err != nil || !p.InCheck() || p.HasLegalMove() {
			continue
		}
		earlier := mated.retractions()
		if len(earlier) == 0 {
			continue
		}
		d := c.pick(&earlier)
		if c.flaw(ctx, &d.setup, d.line) == nil && declinesOnlyAtNeed(&d) && c.strip(ctx, &d) {
			return d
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
	setup.SetHand(defender, 0)
	setup.GiveRest(defender)
}

// extend looks for a draft with one solution that begins two moves earlier.
func (c *composer) extend(ctx context.Context, d *draft) (draft, bool) {
	var candidates []draft
	for _, checked := range d.retractions() {
		candidates = append(candidates, checked.retractions()...)
	}
	candidates = c.favourites(candidates)
	untried := slices.Clone(candidates)
	for try := 0; try < triesPerStep && len(candidates) > 0 && ctx.Err() == nil; try++ {
		var next draft
		if len(untried) > 0 && try%4 != 3 {
			next = c.pick(&untried)
		} else {
			next = candidates[c.random.IntN(len(candidates))]
			c.addPiece(&next.setup, next.line[c.random.IntN(2)].To())
		}
		if next.pieces() <= mostPieces && c.flaw(ctx, &next.setup, next.line) == nil && c.strip(ctx, &next) && c.tasteful(ctx, &next) {
			return next, true
		}
	}
	return draft{}, false
}

// favourites narrows the candidates to those with a theme, drawn by lot: left to
// chance, plain chases would crowd out the rest.
func (c *composer) favourites(candidates []draft) []draft {
	wishes := []Theme{
		Sacrifice, Sacrifice, Sacrifice, Sacrifice, Sacrifice, MajorSacrifice, MajorSacrifice,
		Interposition, Interposition, NoPromotion, DiscoveredCheck, DistantDrop, PawnDropMate, "", "", "", "", "", "", "",
	}
	wish := wishes[c.random.IntN(len(wishes))]
	var wished, allowed []draft
	for _, d := range candidates {
		p, _ := d.setup.Position()
		if p.King(defender).Rank() > lastKingRank+1 || p.King(defender).File() > 5 {
			continue
		}
		themes := exchangeThemes(p, d.line[0], d.line[1])
		if slices.Contains(themes, wish) || wish == PawnDropMate && (pawnDropWouldMate(&p) || d.line[0].Dropped() == board.Pawn) {
			wished = append(wished, d)
		}
		if allowed = append(allowed, d); wish == "" && !slices.Contains(themes, Sacrifice) {
			wished = append(wished, d)
		}
	}
	if len(wished) == 0 {
		return allowed
	}
	return wished
}

// pick takes a draft out of a list. It draws the checking piece first, or rooks
// and bishops, which can come from anywhere, would be most of them.
func (c *composer) pick(list *[]draft) draft {
	drafts := *list
	kind := func(d *draft) board.Kind {
		if m := d.line[0]; m.IsDrop() {
			return m.Dropped()
		}
		return d.setup.At(d.line[0].From()).Kind()
	}
	for {
		i := c.random.IntN(len(drafts))
		d := drafts[i]
		if !d.line[0].IsDrop() && c.random.IntN(3) > 0 || slides(kind(&d)) && c.random.IntN(3) > 0 {
			continue
		}
		drafts[i] = drafts[len(drafts)-1]
		*list = drafts[:len(drafts)-1]
		return d
	}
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
