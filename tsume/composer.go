package tsume

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// composer builds a problem backwards from a mate, two moves at a time. Each step may
// add a piece, must leave exactly one solution, and removes the pieces that are no
// longer needed.
type composer struct {
	verifier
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
	return &composer{verifier: verifier{mate.New(4), nodesPerSearch}, judge: &Judge{solver: mate.New(16), budget: 1 << 17}}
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
	if err != nil || start.King(defender).Rank() > maxKingRank || last.onBoard(attacker) > maxAttackers {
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
	candidates, first := predecessors(&d), len(d.line)+2 == length
	// Books avoid captures, and above all on the first move.
	mayCapture := !first && d.captures() == 0
	candidates = slices.DeleteFunc(candidates, func(c candidate) bool {
		return !mayCapture && c.setup.At(c.line[0].To()) != board.NoPiece || c.onBoard(attacker) > maxAttackers+1 ||
			first && (c.king.Rank() > maxKingRank || c.onBoard(attacker) > maxAttackers)
	})
	for range 1 + 2*len(d.line) {
		longer, ok := c.extend(ctx, candidates, first)
		if ok {
			whole, ok := c.grow(ctx, longer, length)
			if ok {
				return whole, true
			}
		}
	}
	return draft{}, false
}

// mateInOne retracts the last move of a random mate. If alone is set, this is the
// whole problem, and a drop or a discovered check is sometimes required for variety.
func (c *composer) mateInOne(ctx context.Context, alone bool) draft {
	lot := c.random.IntN(16)
	discovered, drop := alone && lot == 0, alone && lot >= 6
	for {
		mated := c.randomMate()
		earlier := slices.DeleteFunc(mated.retractions(), func(d draft) bool { return drop && !d.line[0].IsDrop() })
		if len(earlier) == 0 {
			continue
		}
		d := earlier[c.random.IntN(len(earlier))]
		p, _ := d.setup.Position()
		if discovered && !slices.Contains(exchangeThemes(p, d.line[0], board.NoMove), DiscoveredCheck) {
			continue
		}
		kept := alone || c.acceptByPieceOdds(&d)
		if !kept {
			continue
		}
		sound := c.checkSolution(ctx, &d.setup, d.line) == nil && nonPromotionsAreNeeded(&d) && c.removeNeedlessPieces(ctx, &d)
		if sound {
			return d
		}
	}
}

// randomMate scatters pieces round a king, keeping those that hem it in, until it is mated.
func (c *composer) randomMate() draft {
	king := board.SquareAt([]int{1, 1, 1, 2, 2, 2, 3, 3, 4}[c.random.IntN(9)], []int{1, 1, 2, 2, 3, 3, 4}[c.random.IntN(7)])
	for {
		var setup board.Setup
		setup.SetTurn(defender)
		setup.Put(king, board.King.Of(defender))
		for escapes, tries := 10, 0; escapes > 0 && tries < 100; tries++ {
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
			if left < escapes {
				setup, escapes = more, left
			}
		}
	}
}

// castlePieces are those of the defender that may stand in the corner as they would in a game.
var castlePieces = []struct {
	kind       board.Kind
	file, rank int
}{
	{board.Lance, 1, 1}, {board.Lance, 1, 1}, {board.Lance, 1, 1}, {board.Lance, 1, 2}, {board.Knight, 2, 1}, {board.Knight, 2, 1}, {board.Knight, 2, 1}, {board.Knight, 3, 3},
	{board.Pawn, 1, 3}, {board.Pawn, 1, 4}, {board.Pawn, 2, 3}, {board.Pawn, 2, 3}, {board.Pawn, 2, 4}, {board.Pawn, 3, 3}, {board.Pawn, 3, 4}, {board.Pawn, 4, 3},
	{board.Silver, 2, 2}, {board.Silver, 3, 1}, {board.Silver, 3, 3}, {board.Gold, 3, 2}, {board.Gold, 4, 1},
}

// addPiece puts a piece of the castle in its place, or any piece near a square, if the place that it draws is empty.
func (c *composer) addPiece(setup *board.Setup, near board.Square) {
	const P, L, N, S, G, B, R = board.Pawn, board.Lance, board.Knight, board.Silver, board.Gold, board.Bishop, board.Rook
	var piece board.Piece
	file, rank := near.File()-2+c.random.IntN(5), near.Rank()-2+c.random.IntN(5)
	switch lot := c.random.IntN(10); {
	case lot < 4:
		kinds := []board.Kind{P, P, P, L, N, N, S, S, G, B, B, R, R, board.PromotedPawn, board.Horse, board.Dragon}
		piece, rank = kinds[c.random.IntN(len(kinds))].Of(attacker), rank+1
	case lot < 7:
		kinds := []board.Kind{P, P, P, P, P, L, N, S, S, G, G, B, R}
		piece = kinds[c.random.IntN(len(kinds))].Of(defender)
	default:
		usual := castlePieces[c.random.IntN(len(castlePieces))]
		piece, file, rank = usual.kind.Of(defender), usual.file, usual.rank
	}
	if sq := board.SquareAt(file, rank); sq != board.NoSquare && rank <= maxRank && file <= maxFile && setup.At(sq) == board.NoPiece {
		setup.Put(sq, piece)
	}
}

// extend looks among the candidates for a draft with one solution. One that
// fails as it stands is tried again with another piece.
func (c *composer) extend(ctx context.Context, candidates []candidate, first bool) (draft, bool) {
	chosen := c.selectCandidates(candidates, first)
	for try := 0; try < triesPerStep && len(chosen) > 0 && ctx.Err() == nil; try++ {
		picked := chosen[c.random.IntN(len(chosen))]
		next := picked.draft
		kept := !picked.exhausted && c.acceptByPieceOdds(&next)
		if !kept {
			continue
		}
		if picked.tried {
			c.addPiece(&next.setup, next.line[c.random.IntN(2)].To())
			giveRest(&next.setup)
		}
		picked.tried = true
		// An added piece often closes an escape but seldom removes a cook, so a cooked draft
		// is not retried.
		err := c.checkSolution(ctx, &next.setup, next.line)
		picked.exhausted = err == nil || errors.Is(err, errCooked) || errors.Is(err, errUnsettled)
		sound := err == nil && c.removeNeedlessPieces(ctx, &next)
		if sound && next.pieces() <= maxPieces && c.meetsConventions(ctx, &next) {
			return next, true
		}
	}
	return draft{}, false
}

// selectCandidates picks a random theme and returns the candidates that show it, or
// all that are allowed if none does. Otherwise plain king chases would dominate.
func (c *composer) selectCandidates(candidates []candidate, first bool) []*candidate {
	themeWeights := []Theme{
		Sacrifice, Sacrifice, Sacrifice, Sacrifice, Sacrifice, Sacrifice, MajorSacrifice, MajorSacrifice, MajorSacrifice,
		Interposition, NoPromotion, DiscoveredCheck, DistantDrop, PawnDropMate, "", "", "", "", "", "",
	}
	if first { // The key should surprise.
		themeWeights = themeWeights[:slices.Index(themeWeights, "")]
	}
	theme, quiet := themeWeights[c.random.IntN(len(themeWeights))], c.random.IntN(2) == 0
	var themed, allowed []*candidate
	for i := range candidates {
		d := &candidates[i]
		if d.exhausted || quiet && d.setup.At(d.line[0].To()) != board.NoPiece {
			continue
		}
		allowed = append(allowed, d)
		if slices.Contains(d.themes, theme) {
			themed = append(themed, d)
		}
	}
	if len(themed) == 0 {
		return allowed
	}
	return themed
}

// acceptByPieceOdds accepts a draft at random, favouring drops and short-range pieces.
// Rooks and bishops have so many origins that they would otherwise give most of the
// checks.
func (c *composer) acceptByPieceOdds(d *draft) bool {
	m := d.line[0]
	if m.IsDrop() {
		return !slides(m.Dropped()) || c.random.IntN(2) == 0
	}
	if slides(d.setup.At(m.From()).Kind()) {
		return c.random.IntN(6) == 0
	}
	return c.random.IntN(2) == 0
}

// removeNeedlessPieces takes off the needless pieces, and reports whether the rest are proved needed.
func (c *composer) removeNeedlessPieces(ctx context.Context, d *draft) bool {
	for {
		less, err := c.findNeedlessPiece(ctx, &d.setup, d.line)
		if !errors.Is(err, errNeedless) {
			return err == nil
		}
		d.setup = less
	}
}
