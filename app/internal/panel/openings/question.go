package openings

import (
	"context"
	"slices"

	"tsugiban/app/internal/doc/study"
	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// question is a copy of all that a look-up needs, so that another goroutine may read it.
type question struct {
	// index is nil until the library is loaded.
	index           *library.Index
	filter          library.Filter
	start, position board.Position
	// nodes is the line in view without its start, and moves its moves.
	nodes []*record.Node
	moves []board.Move
	// own has the record's main line and players, by which the library knows it.
	own *record.Record
}

// answer is what the panel shows.
type answer struct {
	question
	explored library.Explored
	// departure is the first move of the line that no other game has played, or nil.
	departure *record.Node
}

// longestLine bounds the work for a record that is no real game.
const longestLine = 600

func questionAt(doc *study.Document, index *library.Index, filter library.Filter) question {
	r := doc.Record()
	q := question{index: index, filter: filter, start: *r.Start(), position: *doc.Position(), nodes: slices.Clone(doc.Line()[1:min(len(doc.Line()), longestLine)])}
	q.moves, q.own = movesOf(q.nodes), record.New(q.start)
	q.own.SetHeaders(r.Headers())
	for n, last := r.Root().Next(), q.own.Root(); n != nil && n.Ply() < longestLine; n = n.Next() {
		last = last.Append(n.Bare())
	}
	return q
}

func (q question) answer(ctx context.Context, earlier *answer) answer {
	a := answer{question: q}
	if q.index == nil {
		return a
	}
	a.explored = q.index.Explore(&q.position, q.filter)
	sameSide := q.filter.Side == nil && earlier.filter.Side == nil || q.filter.Side != nil && earlier.filter.Side != nil && *q.filter.Side == *earlier.filter.Side
	if q.index == earlier.index && sameSide && slices.Equal(q.nodes, earlier.nodes) {
		a.departure = earlier.departure
	} else {
		a.departure = q.findDeparture(ctx)
	}
	return a
}

// findDeparture leaves out the record's own game. A line may come back to the others by another order of moves.
func (q question) findDeparture(ctx context.Context) *record.Node {
	const mostPliesAlone = 12
	own, at, departure := q.index.Find(q.own), q.start, 0
	if own != nil && !q.filter.Test()(own) {
		own = nil
	}
	for i := 0; i < len(q.moves) && i < departure+mostPliesAlone && ctx.Err() == nil; i++ {
		at.Make(q.moves[i])
		explored := q.index.Explore(&at, q.filter)
		if own != nil && i < len(own.Moves) && slices.Equal(own.Moves[:i+1], q.moves[:i+1]) {
			explored.Games--
		}
		if explored.Games > 0 {
			departure = i + 1
		}
	}
	if departure == 0 || departure == len(q.moves) {
		return nil
	}
	return q.nodes[departure]
}
