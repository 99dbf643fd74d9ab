package search

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"tsugiban/board"
	"tsugiban/engine/internal/policy"
)

// TopLevel is full strength. The levels begin at 1.
const TopLevel = 10

// level is a player who weighs a few natural moves, reads a little way, and overlooks things.
type level struct {
	// A search ends with the iteration that reaches the depth or passes the nodes. A limit of 0 is none.
	depth int
	nodes uint64
	// candidates is how many of the most natural moves are weighed. If looksAround is set, so is the best of all that are not overlooked.
	candidates  int
	looksAround bool
	// habit is the score that a move gains by looking e times as natural.
	habit float64
	// temperature is the loss of score that makes a move e times less likely.
	temperature float64
	// oversight is the chance, in percent, of missing a move that is as hard to see as a distant bishop's.
	oversight int
	// haste is the chance, in percent, of a move with no thought for the reply.
	haste int
}

var levels = [TopLevel + 1]level{
	1:  {depth: 1, candidates: 12, habit: 1285, temperature: 1500, oversight: 90, haste: 52},
	2:  {depth: 1, candidates: 10, habit: 860, temperature: 830, oversight: 80, haste: 14},
	3:  {depth: 1, candidates: 8, habit: 400, temperature: 320, oversight: 65, haste: 3},
	4:  {depth: 2, candidates: 8, habit: 300, temperature: 170, oversight: 53},
	5:  {depth: 2, candidates: 8, habit: 190, temperature: 60, oversight: 32},
	6:  {nodes: 330, candidates: 6, looksAround: true, habit: 160, temperature: 30, oversight: 25},
	7:  {nodes: 900, candidates: 5, looksAround: true, habit: 140, temperature: 20, oversight: 10},
	8:  {nodes: 2500, candidates: 4, looksAround: true, habit: 75, temperature: 15, oversight: 3},
	9:  {nodes: 8000, candidates: 3, looksAround: true, habit: 35, temperature: 15},
	10: {nodes: 50_000, candidates: 3, looksAround: true, habit: 15, temperature: 20},
}

// openingPlies is how long the top level plays by its row of levels even without a plan, so that games differ.
const openingPlies = 8

// forGoingBack is the score that a level gives up rather than move a piece straight back.
const forGoingBack = 70

// Choice is a level's move, which begins the only line.
type Choice struct {
	Result
	// Doubt is 0 for a move that was obvious, and nearly 1 for one among many that looked as good.
	Doubt float64
}

// Play is Search for a move in a game, at a level. Bonuses are added to the scores of some moves, to follow a plan.
// Below the top level the engine should have one thread, and then plays alike on any computer that has the time for its nodes.
func (e *Engine) Play(ctx context.Context, r Request, strength int, bonuses map[board.Move]Score, random *rand.Rand) (Choice, error) {
	p, l := r.Start.After(r.Moves...), levels[strength]
	_, isUsualStart := r.Start.Handicap()
	isOpening := isUsualStart && len(r.Moves) < openingPlies || hasPositive(bonuses)
	if strength == TopLevel && (!isOpening || r.Lines > 1) || !p.HasBothKings() || !p.HasLegalMove() || p.CanDeclare() {
		result, err := e.Search(ctx, r)
		return Choice{Result: result}, err
	}
	if strength < TopLevel {
		e.Clear()
	}
	r.Lines, r.Depth, r.Nodes = 1, lowerLimit(r.Depth, l.depth), lowerLimit(r.Nodes, 5*l.nodes)
	r.oversight, r.Progress = oversight{l.oversight, random.Uint64()}, untilNodes(r.Progress, l.nodes)
	// Nobody is hasty in check, or where they know the next move of their plan.
	isHasty := random.IntN(100) < l.haste && !p.InCheck() && !hasPositive(bonuses)
	natural := e.naturalness(p, r.Moves, isHasty)
	candidates := l.candidatesOf(p, natural, bonuses, r.oversight)
	var best Result
	if l.looksAround {
		best, _ = e.Search(ctx, r)
		if isWin(best.Lines[0].Score) {
			return Choice{Result: best}, nil
		}
		candidates = append(candidates, best.Lines[0].Moves[0])
	}
	r.only, r.Lines = candidates, len(candidates)
	result, _ := e.Search(ctx, r)
	// If the time ran out, the candidates were not all searched.
	if result.Nodes += best.Nodes; l.looksAround && hasEnded(ctx) {
		return Choice{Result: best}, nil
	}
	top := result.Lines[0].Score
	line, doubt := l.choose(result.Lines, func(line Line) float64 {
		m := line.Moves[0]
		if isHasty {
			return l.habit * natural[m]
		}
		logit, bonus := natural[m], bonusIfSafe(bonuses, m, top-line.Score)
		if bonus > 0 { // To one who knows the plan, nothing looks more natural.
			logit = natural[candidates[0]]
		}
		if n := len(r.Moves); n > 1 && !m.IsDrop() && m.From() == r.Moves[n-2].To() && m.To() == r.Moves[n-2].From() {
			bonus -= forGoingBack
		}
		return float64(line.Score) + l.habit*logit + l.zeal()*float64(bonus)
	}, random)
	result.Lines = []Line{line}
	return Choice{result, doubt}, nil
}

// naturalness returns the policy's logit for each legal move. A hasty player has not noticed what the opponent attacks.
func (e *Engine) naturalness(p *board.Position, earlier []board.Move, isHasty bool) map[board.Move]float64 {
	var control board.Control
	control.Fill(p)
	w, last := e.workers[0], board.NoMove
	if isHasty {
		control.Forget(p.Turn().Other())
	} else if len(earlier) > 0 {
		last = earlier[len(earlier)-1]
	}
	moves, logits := p.AppendLegal(nil), map[board.Move]float64{}
	for i, logit := range w.rater.Rate(w.policy, p, &control, last, moves) {
		logits[moves[i]] = float64(logit) / policy.Scale
	}
	return logits
}

// hasEnded also reads the clock, as the search does, since the context's timer may be late.
func hasEnded(ctx context.Context) bool {
	deadline, isTimed := ctx.Deadline()
	return ctx.Err() != nil || isTimed && time.Now().After(deadline)
}

func hasPositive(bonuses map[board.Move]Score) bool {
	for _, bonus := range bonuses {
		if bonus > 0 {
			return true
		}
	}
	return false
}

// bonusIfSafe returns a move's bonus or, if the move loses too much, the worst of all, so that no plan is followed into a loss.
func bonusIfSafe(bonuses map[board.Move]Score, m board.Move, loss Score) Score {
	const safe = 300
	if loss <= safe {
		return bonuses[m]
	}
	return slices.Min(append(slices.Collect(maps.Values(bonuses)), 0))
}

// zeal scales a plan's bonuses, which must outweigh the level's habits and whims.
func (l level) zeal() float64 { return 1 + l.temperature/90 }

// lowerLimit returns the lower of two limits, of which 0 is none.
func lowerLimit[T int | uint64](a, b T) T {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

// untilNodes also ends a search after the iteration that passes some nodes, so that all its lines are equally deep.
func untilNodes(progress func(Result) bool, nodes uint64) func(Result) bool {
	return func(r Result) bool { return (progress == nil || progress(r)) && (nodes == 0 || r.Nodes < nodes) }
}

// candidatesOf returns the moves that come to mind: the most natural of those that are not overlooked, and the plan's.
func (l level) candidatesOf(p *board.Position, natural map[board.Move]float64, bonuses map[board.Move]Score, o oversight) []board.Move {
	logits := map[board.Move]float64{}
	moves := slices.DeleteFunc(p.AppendLegal(nil), func(m board.Move) bool { return p.IsUselessNonPromotion(m) })
	for _, m := range moves {
		logits[m] = natural[m] + float64(min(bonuses[m], 0))/200
		if o.misses(p, m, board.NoMove, 0) {
			logits[m] -= 3
		}
	}
	slices.SortStableFunc(moves, func(a, b board.Move) int { return cmp.Compare(logits[b], logits[a]) })
	rest := slices.Clone(moves[min(l.candidates, len(moves)):])
	return append(moves[:len(moves)-len(rest)], slices.DeleteFunc(rest, func(m board.Move) bool { return bonuses[m] <= 0 })...)
}

// choose draws a line by the softmax of its appeal, using Gumbel noise. It never passes over a mate that it has seen.
func (l level) choose(lines []Line, appeal func(Line) float64, random *rand.Rand) (chosen Line, doubt float64) {
	const nearlyEqual = 240
	if isWin(lines[0].Score) {
		return lines[0], 0
	}
	values, best := make([]float64, len(lines)), math.Inf(-1)
	for i, line := range lines {
		values[i] = appeal(line)
		if drawn := values[i] - l.temperature*math.Log(random.ExpFloat64()); drawn > best {
			chosen, best = line, drawn
		}
	}
	odds := 0.0
	for _, value := range values {
		odds += math.Exp((value - slices.Max(values)) / max(nearlyEqual, l.habit))
	}
	return chosen, 1 - 1/odds
}

// IsLost reports whether a person would resign: in check with a mate that they can see, or hopelessly behind late in an even game.
func (e *Engine) IsLost(ctx context.Context, start *board.Position, moves []board.Move) bool {
	const nodes, longestMate, hopeless, late = 8000, 8, -5000, 70
	r, _ := e.Search(ctx, Request{Start: start, Moves: moves, Nodes: nodes})
	if len(r.Lines) == 0 || ctx.Err() != nil {
		return false
	}
	score, p := r.Lines[0].Score, start.After(moves...)
	if wins, plies := MateIn(score); wins < 0 {
		return p.InCheck() && plies <= longestMate || !p.InCheck() && len(p.AppendChecks(nil)) == 0
	}
	handicap, isUsual := start.Handicap()
	return score <= hopeless && isUsual && handicap == board.Even && len(moves) >= late
}
