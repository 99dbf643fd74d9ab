package practice

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tsugiban/engine/mate"
	"tsugiban/kifio"
	"tsugiban/tsume"
)

// The reasons for skipping a problem that is proved to have no solution.
var (
	ErrNoMate      = errors.New("there is no mate")
	ErrNoBrinkmate = errors.New("there is no brinkmate within three moves")
)

// ReadFiles returns the exercises of a file, or of all the records under a folder or
// in a zip. It solves only what it must to tell their kinds, and stops early if ctx ends.
func ReadFiles(ctx context.Context, path string) []Exercise {
	r := reader{ctx: ctx, root: filepath.Base(path), solver: mate.New(4)}
	for found := range kifio.Records(ctx, path) {
		name, err := filepath.Rel(path, found.Path)
		if err != nil || name == "." {
			name = filepath.Base(found.Path)
		}
		if found.Err != nil {
			r.exercises = append(r.exercises, Exercise{Name: name, Err: found.Err})
		} else {
			r.file(found.Path, name)
		}
	}
	return r.exercises
}

type reader struct {
	ctx       context.Context
	exercises []Exercise
	// root is the name of the file or the folder that was asked for.
	root   string
	solver *mate.Solver
}

func (r *reader) file(path, name string) {
	file, err := kifio.ReadFile(path)
	first, faulty := len(r.exercises), err != nil
	if len(file.Games) == 0 {
		r.add(name, file, err)
	}
	for i, game := range file.Games {
		if r.ctx.Err() == nil {
			one, err := game.Read()
			faulty = faulty || err != nil
			r.add(fmt.Sprintf("%s #%d", name, i+1), one, err)
		}
	}
	oneALine := file.Type.Format == kifio.SFEN || file.Type.Format == kifio.USI
	if oneALine && (faulty || slices.ContainsFunc(r.exercises[first:], func(e Exercise) bool { return e.Err != nil })) {
		if data, err := os.ReadFile(path); err == nil && !slices.Contains(data, 0) {
			r.exercises = r.exercises[:first]
			r.lines(string(data), name)
		}
	}
}

// lines reads each line alone, so that a spoilt one is not taken for a part of
// the problem before it.
func (r *reader) lines(text, name string) {
	count := 0
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		if line == "" || line[0] == '#' || r.ctx.Err() != nil {
			continue
		}
		file, err := kifio.Read(strings.NewReader(line))
		if fault, ok := errors.AsType[*kifio.Error](err); ok {
			fault.Line = i + 1
		}
		count++
		r.add(fmt.Sprintf("%s #%d", name, count), file, err)
	}
}

func (r *reader) add(name string, file kifio.File, err error) {
	exercise := Exercise{Name: name, Err: err}
	if err == nil || onlyAnswerIsFaulty(file, err) {
		exercise.Problem, exercise.Err = tsume.FromRecord(file.Record, file.Record.Root())
		exercise.Record = file.Record
	}
	if exercise.Err == nil {
		exercise.Problem = exercise.Problem.As(r.kindOf(exercise))
	}
	r.exercises = append(r.exercises, exercise)
}

// onlyAnswerIsFaulty reports whether a fault lies after the diagram, which is
// all that the judge needs.
func onlyAnswerIsFaulty(file kifio.File, err error) bool {
	fault, ok := errors.AsType[*kifio.Error](err)
	inMoves := []kifio.Fault{kifio.IllegalMove, kifio.UnreadableMove, kifio.BadVariation, kifio.MoveOutOfOrder}
	return ok && file.Record != nil && slices.Contains(inMoves, fault.Fault)
}

// withoutMate returns the places of the exercises that a short search proves to
// have no mate. The judge finds any others when their turn comes.
func withoutMate(ctx context.Context, exercises []Exercise) (places []int) {
	const megabytes, nodes = 4, 20_000
	solver := mate.New(megabytes)
	for i, e := range exercises {
		if e.Err == nil && e.Problem.Kind() == tsume.Mate && solver.Solve(ctx, e.Problem.Start(), mate.Options{Nodes: nodes}).Answer == mate.No {
			places = append(places, i)
		}
	}
	return places
}
