// Package problemfiles finds the mating problems in a user's files and folders.
// It knows nothing of the toolkit.
package problemfiles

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
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/repertoire"
)

// ErrNoMate is the reason for skipping a problem that is proved to have no mate.
var ErrNoMate = errors.New("there is no mate")

// Entry is a problem, or else the reason why it is skipped.
type Entry struct {
	// Name is the path within the folder, and "#2" for the second game of a file.
	Name    string
	Problem *tsume.Problem
	Err     error
	// Record is the file's, with its title and comments, or nil.
	Record *record.Record
	// Card is set if the problem is one of a repertoire.
	Card *repertoire.Card
}

// Read returns the entries of a file, or of all the records under a folder or
// in a zip. It solves nothing, and stops early if ctx ends.
func Read(ctx context.Context, path string) []Entry {
	r := reader{ctx: ctx}
	for found := range kifio.Records(ctx, path) {
		name, err := filepath.Rel(path, found.Path)
		if err != nil || name == "." {
			name = filepath.Base(found.Path)
		}
		if found.Err != nil {
			r.entries = append(r.entries, Entry{Name: name, Err: found.Err})
		} else {
			r.file(found.Path, name)
		}
	}
	return r.entries
}

type reader struct {
	ctx     context.Context
	entries []Entry
}

func (r *reader) file(path, name string) {
	file, err := kifio.ReadFile(path)
	first, faulty := len(r.entries), err != nil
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
	if oneALine && (faulty || slices.ContainsFunc(r.entries[first:], func(e Entry) bool { return e.Err != nil })) {
		if data, err := os.ReadFile(path); err == nil && !slices.Contains(data, 0) {
			r.entries = r.entries[:first]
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
	entry := Entry{Name: name, Err: err}
	if err == nil || onlyAnswerIsFaulty(file, err) {
		entry.Problem, entry.Err = tsume.FromRecord(file.Record, file.Record.Root())
		entry.Record = file.Record
	}
	r.entries = append(r.entries, entry)
}

// onlyAnswerIsFaulty reports whether a fault lies after the diagram, which is
// all that the judge needs.
func onlyAnswerIsFaulty(file kifio.File, err error) bool {
	fault, ok := errors.AsType[*kifio.Error](err)
	inMoves := []kifio.Fault{kifio.IllegalMove, kifio.UnreadableMove, kifio.BadVariation, kifio.MoveOutOfOrder}
	return ok && file.Record != nil && slices.Contains(inMoves, fault.Fault)
}

// WithoutMate returns the places of the entries that a short search proves to
// have no mate. The judge finds any others when their turn comes.
func WithoutMate(ctx context.Context, entries []Entry) (places []int) {
	const megabytes, nodes = 4, 20_000
	solver := mate.New(megabytes)
	for i, e := range entries {
		if e.Err == nil && solver.Solve(ctx, e.Problem.Start(), mate.Options{Nodes: nodes}).Answer == mate.No {
			places = append(places, i)
		}
	}
	return places
}
