// Package review reviews games, with the mate solver and the built-in or any other
// USI engine, and reads what reviews have stored in a record.
package review

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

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

	s := newEngineReview(g, engine, options.Time)
	report := &Report{game: g, scored: true, engine: cmp.Or(strings.TrimSpace(engine.Name), "USI")}
	// The checks at the end take about as long as the solver's work.
	total := s.budget + 2*len(g.positions)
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
	}
	for _, ply := range s.marks(ctx) {
		report.markMistake(ply, s.loss(ply), s.fall(ply))
	}
	if err == nil {
		options.progress(total-len(g.positions)/2, total)
		for ply, f := range s.findGoodMoves(ctx) {
			if !isMistake(report.positions[ply].findings) {
				report.positions[ply].findings = append(report.positions[ply].findings, f)
			}
		}
		options.progress(total, total)
	}
	return report, err
}
