package review

import (
	"context"
	"math"
	"slices"
	"time"

	"tsugiban/board"
	"tsugiban/engine"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

const (
	// stepsPerPosition divides the mean time for a position into steps.
	stepsPerPosition = 8
	// minPositions is the least that a budget is made for, so that a mistake in a
	// game of a few moves can go through every stage.
	minPositions = 16
	// lossNoise is the scale, in points of win rate, of what a longer search changes in a loss.
	lossNoise = 3
)

// stages are the ever longer searches of a position. It goes through each at most
// once. A move is at the lower stage of the positions before and after it.
var stages = [...]struct {
	steps int
	// leastMarked is the least loss that is marked without a longer search.
	leastMarked float64
}{
	{steps: 1, leastMarked: math.Inf(1)},
	{steps: 4, leastMarked: 30},
	{steps: 12, leastMarked: 15},
	{steps: 32, leastMarked: inaccuracy},
}

const lastStage = len(stages) - 1

// evaluation is the engine's latest opinion of a position.
type evaluation struct {
	line  usi.Line
	nodes uint64
	stage int
	// isProved is set if the line is the solver's.
	isProved bool
}

// engineReview shares out an engine's time among the positions of a game.
type engineReview struct {
	game   *Game
	engine *usi.Engine
	step   time.Duration
	// budget and spent count the steps that were asked for, however soon the engine answered.
	budget, spent int
	// evaluations has an entry for each position that the first pass has reached.
	evaluations []evaluation
}

func newEngineReview(g *Game, engine *usi.Engine, mean time.Duration) *engineReview {
	return &engineReview{game: g, engine: engine, step: mean / stepsPerPosition, budget: stepsPerPosition * max(len(g.positions), minPositions)}
}

// scoreAll gives every position a quick search. It calls searched after each.
func (s *engineReview) scoreAll(ctx context.Context, searched func()) error {
	for i := range s.game.positions {
		e, err := s.search(ctx, i, 0)
		if err != nil {
			return err
		}
		s.evaluations = append(s.evaluations, e)
		searched()
	}
	return nil
}

// prove puts what the solver has proved of position i in place of the engine's opinion.
func (s *engineReview) prove(i int, found mateResult) {
	set := func(i int, line usi.Line) {
		if e := &s.evaluations[i]; line.Scored && !e.isProved {
			if len(line.Moves) == 0 {
				line.Moves = e.line.Moves
			}
			*e = evaluation{line: line, stage: lastStage, isProved: true}
		}
	}
	set(i, found.proved)
	if i == 0 || !found.proved.Scored {
		return
	}
	// The position before has the same winner if that side has just moved, or if no other move was better.
	if mover := s.game.positions[i-1].Turn(); found.wasLost || found.proved.Score.Wins == winFor(mover).Wins {
		moves := slices.Concat(s.game.moves[i-1:i], found.proved.Moves)
		set(i-1, usi.Line{Moves: moves, Score: record.Score{Wins: found.proved.Score.Wins}, Scored: true})
	}
}

// replaceRefuted gives position i the best of the moves that are proved safe, if
// the engine's choice is proved to allow a mate.
func (s *engineReview) replaceRefuted(ctx context.Context, solver *mateReview, i int) error {
	p, e := s.game.positions[i], &s.evaluations[i]
	if e.isProved || len(e.line.Moves) == 0 || solver.mateAfter(ctx, p, e.line.Moves[0]).Answer != mate.Yes {
		return nil
	}
	var safe []board.Move
	for m, isSafe := range solver.defences(ctx, p) {
		if isSafe {
			safe = append(safe, m)
		}
	}
	var best usi.Line
	for _, m := range safe {
		each := time.Duration(stages[lastStage].steps) * s.step / time.Duration(max(len(safe), 4))
		after, err := evaluate(ctx, s.engine, &s.game.positions[0], append(s.game.moves[:i:i], m), each)
		if err != nil {
			return err
		}
		if line := after.line; line.Scored && (!best.Scored || winRateOf(p.Turn(), line.Score) > winRateOf(p.Turn(), best.Score)) {
			best = line
			best.Moves = slices.Insert(line.Moves, 0, m)
		}
	}
	if best.Scored {
		*e = evaluation{line: best, stage: lastStage}
	} else {
		e.line.Moves = nil
	}
	return nil
}

// deepen spends the rest of the budget on the most doubtful moves. It calls searched after each search.
func (s *engineReview) deepen(ctx context.Context, searched func()) error {
	for ply := s.nextMove(); ply > 0; ply = s.nextMove() {
		stage := s.stage(ply) + 1
		// The later position comes first, so that the engine knows what the move leads to.
		for _, i := range []int{ply, ply - 1} {
			if s.evaluations[i].stage >= stage {
				continue
			}
			e, err := s.search(ctx, i, stage)
			if err != nil {
				return err
			}
			s.evaluations[i] = e
			searched()
		}
	}
	return nil
}

func (s *engineReview) search(ctx context.Context, i, stage int) (evaluation, error) {
	g, steps := s.game, stages[stage].steps
	e, err := evaluate(ctx, s.engine, &g.positions[0], g.moves[:i], time.Duration(steps)*s.step)
	s.spent += steps
	e.stage = stage
	// More time adds nothing to a mate that a second search has found.
	if stage > 0 && e.line.Score.Wins != 0 {
		e.stage = lastStage
	}
	return e, err
}

// evaluate has an engine search the position after some legal moves. A mate gets no
// length, since an engine does not prove that there is no shorter one.
func evaluate(ctx context.Context, engine *usi.Engine, start *board.Position, moves []board.Move, limit time.Duration) (evaluation, error) {
	answer, err := engine.Search(ctx, usi.Request{Start: start, Moves: moves, Time: max(limit, time.Millisecond)})
	e, p := evaluation{nodes: answer.Nodes}, start.After(moves...)
	if len(answer.Lines) > 0 {
		e.line = answer.Lines[0]
		e.line.Score.MateIn = 0
	}
	if moves := e.line.Moves; answer.Move != board.NoMove && (len(moves) == 0 || moves[0] != answer.Move) {
		e.line.Moves = []board.Move{answer.Move}
	}
	switch {
	case answer.Declares:
		e.line = usi.Line{Score: winFor(p.Turn()), Scored: true}
	case !p.HasLegalMove():
		e.line = usi.Line{Score: winFor(p.Turn().Other()), Scored: true}
	}
	return e, err
}

// nextMove returns the ply with the most doubt for the cost of its next stage, or 0 if the budget allows none.
func (s *engineReview) nextMove() (next int) {
	most := 0.0
	for ply := 1; ply < len(s.evaluations); ply++ {
		stage := s.stage(ply)
		if stage == lastStage {
			continue
		}
		cost := stages[stage+1].steps
		if s.evaluations[ply-1].stage == s.evaluations[ply].stage {
			cost *= 2
		}
		if worth := s.doubt(ply) / float64(cost); worth > most && s.spent+cost <= s.budget {
			next, most = ply, worth
		}
	}
	return next
}

// doubt estimates the chance that a longer search changes whether a move is marked.
func (s *engineReview) doubt(ply int) float64 {
	stage, loss := s.stage(ply), s.loss(ply)
	beyond := func(points float64) float64 { return 1 / (1 + math.Exp(points/lossNoise)) }
	switch {
	case !s.isScored(ply):
		// Some engines give no score in a very short search.
		return beyond(float64(stage * inaccuracy))
	case s.isConfirmed(ply):
		return beyond(loss - inaccuracy)
	}
	// A gain, or a fall after the engine's own choice, shows that a position was
	// misjudged, which may hide a mistake just before it.
	misjudged := beyond(inaccuracy-math.Abs(s.fall(ply))) / float64(2+2*stage)
	return max(beyond(inaccuracy-loss), misjudged)
}

func (s *engineReview) stage(ply int) int {
	return min(s.evaluations[ply-1].stage, s.evaluations[ply].stage)
}

func (s *engineReview) isScored(ply int) bool {
	return s.evaluations[ply-1].line.Scored && s.evaluations[ply].line.Scored
}

// fall returns the points by which the mover's win rate fell with a move.
func (s *engineReview) fall(ply int) float64 {
	mover := s.game.positions[ply-1].Turn()
	return 100 * (winRateOf(mover, s.evaluations[ply-1].line.Score) - winRateOf(mover, s.evaluations[ply].line.Score))
}

// loss is the fall, or 0 unless the engine has scored both positions and chose another
// move. A piece given away counts as a mistake's loss, however little the win rate moves.
func (s *engineReview) loss(ply int) float64 {
	best := s.evaluations[ply-1].line.Moves
	if !s.isScored(ply) || len(best) == 0 || best[0] == s.game.moves[ply-1] {
		return 0
	}
	if fall := s.fall(ply); fall >= mistake || s.isLastTry(ply) || !givesAway(s.game.positions[ply-1], s.game.moves[ply-1], s.evaluations[ply-1].line, s.evaluations[ply].line) {
		return fall
	}
	return mistake
}

// isLastTry reports whether the mover is past hope in a game that began even. Pieces thrown in then are tries, not slips.
func (s *engineReview) isLastTry(ply int) bool {
	const hopeless = 2500
	return s.game.positions[0] == board.Even.Position() && s.evaluations[ply-1].line.Score.Centipawns*winFor(s.game.positions[ply-1].Turn()).Wins < -hopeless
}

// givesAway reports whether a move in a lopsided game loses a silver or more for
// nothing, and the score falls with it. Nothing is lost once either side has a forced mate.
func givesAway(p board.Position, m board.Move, before, after usi.Line) bool {
	const lopsided, leastFall = 800, 300
	fall := (before.Score.Centipawns - after.Score.Centipawns) * winFor(p.Turn()).Wins
	if before.Score.Wins != 0 || after.Score.Wins != 0 || fall < leastFall || max(before.Score.Centipawns, -before.Score.Centipawns) < lopsided {
		return false
	}
	return coach.GivesAway(p, m, after.Moves, before.Moves)
}

// isConfirmed reports whether a move has been searched long enough to be marked for its loss.
func (s *engineReview) isConfirmed(ply int) bool {
	return s.loss(ply) >= stages[s.stage(ply)].leastMarked
}

// marks returns the plies of the moves to mark. The built-in engine, whose smaller losses are less sure than a
// stronger one's, checks each of those once more, by searching afresh after the move and after its own.
func (s *engineReview) marks(ctx context.Context) (plies []int) {
	const sureLoss, leastOnSecondLook, nodesPerSecond = 36, 14, 3e6
	var doubtful []int
	for ply := 1; ply < len(s.evaluations); ply++ {
		switch fall := s.fall(ply); {
		case !s.isConfirmed(ply):
		case s.engine.Name == engine.BuiltinName && fall >= inaccuracy && fall < sureLoss && !s.evaluations[ply].isProved && !s.evaluations[ply-1].isProved:
			doubtful = append(doubtful, ply)
		default:
			plies = append(plies, ply)
		}
	}
	losses, nodes := make([]float64, len(doubtful)), uint64(nodesPerSecond*(stepsPerPosition*s.step).Seconds())
	coach.Each(ctx, len(doubtful), func(c *coach.Coach, i int) {
		before := doubtful[i] - 1
		losses[i] = c.Loss(ctx, &s.game.positions[before], s.game.moves[before], s.evaluations[before].line.Moves[0], max(1, nodes))
	})
	for i, ply := range doubtful {
		if losses[i] >= leastOnSecondLook || ctx.Err() != nil {
			plies = append(plies, ply)
		}
	}
	return plies
}

// scores returns a copy of the scores by ply, with nil where there is none.
func (s *engineReview) scores() []*record.Score {
	scores := make([]*record.Score, len(s.game.positions))
	for i, e := range s.evaluations {
		if e.line.Scored {
			scores[i] = new(e.line.Score)
		}
	}
	return scores
}
