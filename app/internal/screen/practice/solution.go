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
type solution struct {
	*study.Document
	judge    *tsume.Judge
	dispatch background.Dispatcher
	// expanded holds the checks whose replies are all in the tree.
	expanded map[*record.Node]bool
	// unfinished holds the last moves of a file's lines that stop before a mate.
	unfinished map[*record.Node]bool
	// cancel stops the search for replies; it is nil while there is none.
	cancel func()
}

// newSolution returns a review with the cursor at the mate. It has the comments and the
// variations of the problem's file, unless that is nil.
func newSolution(judge *tsume.Judge, start *board.Position, line []board.Move, file *record.Record, dispatch background.Dispatcher) *solution {
	tree := record.New(*start)
	mate := tree.Root().AppendLine(*start, line).Last()
	r := &solution{judge: judge, dispatch: dispatch, expanded: map[*record.Node]bool{}, unfinished: map[*record.Node]bool{}}
	if file != nil {
		r.copyNotes(tree, file)
	}
	r.Document = study.New(tree, study.Origin{})
	r.Watch(r.expand)
	r.GoTo(mate)
	return r
}

// copyNotes merges a file's moves and comments into the tree.
func (r *solution) copyNotes(tree, file *record.Record) {
	from := file.Root()
	if file.Start().Turn() != tree.Start().Turn() { // The problem begins after the defender's move.
		from = from.Next()
	}
	copies, replay := map[*record.Node]*record.Node{from: tree.Root()}, record.NewReplay(tree)
	for n := range from.Tree() {
		if parent := copies[n.Parent()]; parent != nil && n.Move() != board.NoMove && replay.At(parent).Validate(n.Move()) == nil {
			copies[n] = childWith(parent, n.Move())
			if copies[n] == nil {
				copies[n] = parent.Append(n.Bare())
				r.unfinished[copies[n]] = replay.At(copies[n]).HasLegalMove()
			}
		}
		if copies[n] != nil {
			copies[n].SetComment(n.Comment())
		}
	}
}

// childWith returns the child that plays a move, or nil.
func childWith(n *record.Node, m board.Move) *record.Node {
	if i := slices.IndexFunc(n.Children(), func(child *record.Node) bool { return child.Move() == m }); i >= 0 {
		return n.Children()[i]
	}
	return nil
}

func isCheck(n *record.Node) bool { return n.Ply()%2 == 1 }

// isMate relies on every line of the judge's that does not mate ending with the defender's move.
func (r *solution) isMate(n *record.Node) bool {
	return isCheck(n) && n.Next() == nil && !r.unfinished[n]
}

func (r *solution) searching() bool { return r.cancel != nil }

func (r *solution) stop() {
	if r.searching() {
		r.cancel()
		r.cancel = nil
	}
}

// expand starts on the first check of the line whose other replies are missing.
func (r *solution) expand() {
	i := slices.IndexFunc(r.Line(), func(n *record.Node) bool {
		return isCheck(n) && n.Next() != nil && !r.expanded[n] && r.Before(n.Next()).InCheck()
	})
	if i < 0 || r.searching() {
		return
	}
	check := r.Line()[i]
	p, played := *r.Before(check.Next()), check.Next().Move()
	r.cancel = background.Search(r.dispatch, func(ctx context.Context) []tsume.Defence {
		return r.judge.OtherDefences(ctx, &p, played)
	}, func(defences []tsume.Defence) {
		defences = slices.DeleteFunc(defences, func(d tsume.Defence) bool { return childWith(check, d.Line[0]) != nil })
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
func (r *solution) export() (*record.Record, *record.Node) {
	tree, cursor, _ := r.Snapshot()
	replay := record.NewReplay(tree)
	originals := slices.Collect(r.Record().All())
	for i, n := range slices.Collect(tree.All()) {
		if r.isMate(originals[i]) {
			why, _ := whyMate(replay.At(n))
			n.SetComment(strings.TrimSpace(n.Comment() + "\n" + why))
			n.Append(record.NewEnding(record.Mated))
		}
	}
	return tree, cursor
}
