package practice

import (
	"context"
	"slices"
	"strings"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine/mate"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

// review is a solution with a cursor. The other defences along whichever line
// is followed are worked out in the background, and become its variations.
type review struct {
	*study.Document
	judge    *tsume.Judge
	dispatch background.Dispatcher
	// expanded holds the checks whose replies are all in the tree.
	expanded map[*record.Node]bool
	// cancel stops the search for replies; it is nil while there is none.
	cancel func()
}

// newReview returns a review with the cursor at the mate.
func newReview(judge *tsume.Judge, start *board.Position, solution []board.Move, dispatch background.Dispatcher) *review {
	tree := record.New(*start)
	r := &review{Document: study.New(tree, study.Origin{}), judge: judge, dispatch: dispatch, expanded: map[*record.Node]bool{}}
	r.Offer(tree.Root(), [][]board.Move{solution}, []string{""})
	r.Watch(r.expand)
	r.GoTo(tree.Root().Last())
	return r
}

func isCheck(n *record.Node) bool { return n.Ply()%2 == 1 }

// isMate relies on every line that does not mate ending with the defender's move.
func isMate(n *record.Node) bool { return isCheck(n) && n.Next() == nil }

func (r *review) searching() bool { return r.cancel != nil }

func (r *review) stop() {
	if r.searching() {
		r.cancel()
		r.cancel = nil
	}
}

// expand starts on the first check of the line whose other replies are missing.
func (r *review) expand() {
	i := slices.IndexFunc(r.Line(), func(n *record.Node) bool { return isCheck(n) && !isMate(n) && !r.expanded[n] })
	if i < 0 || r.searching() {
		return
	}
	check := r.Line()[i]
	p, played := *r.Before(check.Next()), check.Next().Move()
	r.cancel = background.Run(r.dispatch, func(ctx context.Context) []tsume.Defence {
		return r.judge.OtherDefences(ctx, &p, played)
	}, func(defences []tsume.Defence) {
		lines, remarks := make([][]board.Move, len(defences)), make([]string, len(defences))
		for i, d := range defences {
			lines[i], remarks[i] = d.Line, remarkOn(d)
		}
		r.expanded[check], r.cancel = true, nil
		r.Offer(check, lines, remarks)
	})
}

func remarkOn(d tsume.Defence) (remark string) {
	switch {
	case d.Answer == mate.No:
		remark = words.Get("practice.review.escapes")
	case d.Answer == mate.Unknown:
		remark = words.Get("practice.review.unsettled")
	case d.Futile:
		remark = words.Get("practice.review.futile")
	}
	if len(d.Alike) == 0 {
		return remark
	}
	kinds := make([]string, len(d.Alike))
	for i, kind := range d.Alike {
		kinds[i] = words.Kind(kind)
	}
	return words.Sentences(remark, words.Get("practice.review.alike", strings.Join(kinds, words.Get("note.separator"))))
}

// export returns a copy of the tree in which every mate is explained and closed,
// with the node at the cursor.
func (r *review) export() (*record.Record, *record.Node) {
	tree, cursor, _ := r.Snapshot()
	replay := record.NewReplay(tree)
	for _, n := range slices.Collect(tree.All()) {
		if isMate(n) {
			why, _ := whyMate(replay.At(n))
			n.SetComment(why)
			n.Append(record.NewEnding(record.Mated))
		}
	}
	return tree, cursor
}
