package review

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// Game is a line of legal moves in a record. It may be reviewed on another
// goroutine while the record is edited.
type Game struct {
	// nodes and positions have an entry for the start, and one for each move.
	nodes     []*record.Node
	positions []board.Position
	moves     []board.Move
}

// GameTo returns the line from the start of a record to a node, without any foul or ending.
func GameTo(r *record.Record, last *record.Node) *Game {
	for last.Ending() != record.NoEnding || last.IsFoul() {
		last = last.Parent()
	}
	g := &Game{nodes: make([]*record.Node, last.Ply()+1), positions: []board.Position{*r.Start()}}
	for n := last; n != nil; n = n.Parent() {
		g.nodes[n.Ply()] = n
	}
	at := g.positions[0]
	for _, n := range g.nodes[1:] {
		at.Make(n.Move())
		g.positions, g.moves = append(g.positions, at), append(g.moves, n.Move())
	}
	return g
}

// Options shape a review. Its functions are called on the goroutine that called Review.
type Options struct {
	// StartEngine returns an engine that is ready to search. Each review starts its own and
	// closes it, so that a fault does not reach the next. If it is nil, only mates are looked for.
	StartEngine func(context.Context) (*usi.Engine, error)
	// Time is the engine's mean time for a position: most get less, and those around a suspected mistake get more.
	Time time.Duration
	// Progress, if set, is told how much of the whole review is done. The total does not change.
	Progress func(done, total int)
	// Scores, if set, is given the scores so far by ply, nil where there is none yet,
	// whenever they change. It may keep the slice.
	Scores func([]*record.Score)
}

func (o Options) progress(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

// Report is what a review found, for each position that it got to.
type Report struct {
	game      *Game
	positions []positionReview
	// solved is the number of leading positions that the mate solver has examined.
	solved int
	engine string
	scored bool
}

// positionReview holds the results for one position and the move that led to it.
type positionReview struct {
	findings []Finding
	// lines are to be offered from this position.
	lines []suggestion
	// engineLine is the engine's best line, if it gave one.
	engineLine usi.Line
	nodes      uint64
	// mate is the mating line that the move allowed.
	mate []board.Move
	// unsettled is set if the solver could not tell whether the side to move has a mate.
	unsettled bool
}

type suggestion struct {
	kind  Kind
	moves []board.Move
}

// Review examines every position of the game. An engine first scores them all
// quickly, and then searches longer around the moves that may be mistakes; the mate
// solver runs beside the quick pass, and what it proves overrides the engine. A game
// that no engine takes, such as a mating problem, is searched only for mates, and starts none.
// If the engine fails or ctx ends, the report holds what was found until then,
// and marks no mistake that the longer searches had not confirmed.
func (g *Game) Review(ctx context.Context, options Options) (*Report, error) {
	report := &Report{game: g}
	if options.StartEngine != nil && usi.CanPlayFrom(&g.positions[0]) {
		engine, err := options.StartEngine(ctx)
		if err != nil {
			return report, startError{err}
		}
		defer engine.Close()
		return g.reviewWithEngine(ctx, engine, options)
	}
	options.progress(0, len(g.positions))
	for found := range newMateReview(g).mates(ctx) {
		report.positions = append(report.positions, positionReview{})
		report.addMates(found)
		options.progress(report.solved, len(g.positions))
	}
	if report.solved < len(g.positions) {
		return report, ctx.Err()
	}
	return report, nil
}

// startError is an engine's failure to get ready, which every record would meet.
type startError struct{ error }

func (e startError) Unwrap() error { return e.error }

// Many calls review for each of count records in turn, and then ended with what it returned.
// It goes on after a record that fails. It returns an error, and does not call ended,
// if a review could not start its engine or was interrupted by ctx.
func Many(ctx context.Context, count int, review func(i int) error, ended func(error)) error {
	for i := range count {
		err := review(i)
		if err != nil && ctx.Err() != nil {
			return ctx.Err()
		}
		if failure, cannotStart := errors.AsType[startError](err); cannotStart {
			return failure.error
		}
		ended(err)
	}
	return nil
}

func (g *Game) reviewWithEngine(ctx context.Context, engine *usi.Engine, options Options) (*Report, error) {
	solving, stopSolver := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stopSolver()
	solver, mates := newMateReview(g), make(chan mateResult, len(g.positions))
	running.Go(func() {
		defer close(mates)
		for found := range solver.mates(solving) {
			mates <- found
		}
	})

	s := newScorer(g, engine, options.Time)
	report := &Report{game: g, scored: true, engine: cmp.Or(strings.TrimSpace(engine.Name), "USI")}
	total := s.budget + len(g.positions)
	changed := func() {
		if options.Scores != nil {
			options.Scores(s.scores())
		}
		options.progress(s.spent+report.solved, total)
	}
	options.progress(0, total)
	err := s.scoreAll(ctx, changed)
	report.positions = slices.Repeat([]positionReview{{unsettled: true}}, len(s.evaluations))
	for report.solved < len(report.positions) {
		found, open := <-mates
		if !open {
			err = cmp.Or(err, ctx.Err())
			break
		}
		s.prove(report.solved, found)
		report.addMates(found)
		options.progress(s.spent+report.solved, total)
	}
	if err == nil {
		err = s.deepen(ctx, changed)
	}
	for ply := 1; ply < len(report.positions) && err == nil; ply++ {
		if s.isConfirmed(ply) || report.positions[ply].mate != nil {
			err = s.replaceRefuted(ctx, solver, ply-1)
		}
	}
	for ply, e := range s.evaluations {
		report.positions[ply].engineLine, report.positions[ply].nodes = e.line, e.nodes
		if ply > 0 && s.isConfirmed(ply) {
			report.markMistake(ply, s.loss(ply), s.fall(ply))
		}
	}
	if err == nil {
		options.progress(total, total)
	}
	return report, err
}

// addMates takes in the solver's results for the next position.
func (r *Report) addMates(found mateResult) {
	n := &r.positions[r.solved]
	n.findings, n.lines, n.mate, n.unsettled = found.findings, found.lines, found.allowed, found.unsettled
	if found.missed != nil {
		before := &r.positions[r.solved-1]
		before.lines = append(before.lines, suggestion{MateLine, found.missed})
	}
	r.solved++
}

// The least losses of win rate, in percent, and the most moves of a better line.
const (
	inaccuracy, mistake, blunder = 10, 20, 40
	maxBetterMoves               = 9
)

var leastLosses = map[Kind]int{Inaccuracy: inaccuracy, Mistake: mistake, Blunder: blunder}

// markMistake marks a move whose loss is at least an inaccuracy's, and offers the
// engine's line instead. The mark holds the fall of the win rate.
func (r *Report) markMistake(ply int, loss, fall float64) {
	before, after := &r.positions[ply-1], &r.positions[ply]
	f := Finding{Kind: Inaccuracy, Number: max(1, int(fall))}
	switch {
	case loss >= blunder:
		f.Kind = Blunder
	case loss >= mistake:
		f.Kind = Mistake
	}
	missedMate := len(after.findings) > 0 && after.findings[0].Kind == MissedMate
	after.findings = append(after.findings, f)
	if best := before.engineLine.Moves; !missedMate {
		before.lines = append(before.lines, suggestion{BetterLine, best[:min(len(best), maxBetterMoves)]})
	}
}

// Findings returns what was found about move ply, counting from 1.
func (r *Report) Findings(ply int) []Finding {
	if ply >= len(r.positions) {
		return nil
	}
	return r.positions[ply].findings
}

// Engine returns the name under which the scores are stored, or "" if there are none.
func (r *Report) Engine() string { return r.engine }

// Positions returns how many leading positions have results, the start included.
// With an engine they are those that it has searched at least once.
func (r *Report) Positions() int { return len(r.positions) }

// Unsettled returns the number of positions in which a mate was neither proved nor ruled
// out, with those that the solver had not reached when the review was stopped.
func (r *Report) Unsettled() (count int) {
	for _, n := range r.positions {
		if n.unsettled {
			count++
		}
	}
	return count
}
