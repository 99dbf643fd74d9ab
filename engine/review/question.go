package review

import (
	"context"
	"maps"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/kifio/record"
)

// Question holds what a record says of a marked move. It may be asked on another goroutine while the record is edited.
type Question struct {
	coach.Mistake
	// IsPraise is set for a good move, and MissesMate for one that let a mate go.
	IsPraise, MissesMate bool
}

// IsMistake reports whether the move to a node is marked as an inaccuracy or worse by an engine, or missed or allowed a mate.
func IsMistake(n *record.Node, engine string) bool {
	return n.IsLegalMove() && isMistake(FindingsBy(n, engine))
}

// QuestionAt reads an engine's lines for the move to a node from the position before it, and reports whether
// the move is marked as a mistake or a good move. A mate that the review has proved takes the place of either line.
func QuestionAt(n *record.Node, before board.Position, engine string) (q Question, isMarked bool) {
	if !n.IsLegalMove() {
		return q, false
	}
	found := FindingsBy(n, engine)
	if _, isGood := find(found, GoodMove, Brinkmate); !isGood && !isMistake(found) {
		return q, false
	}
	q.Before, q.Played, q.IsPraise = coach.Position{Position: before, Previous: n.Parent().Move()}, n.Move(), !isMistake(found)
	q.Better, q.Reply = LineBy(n.Parent(), before, engine), LineBy(n, *before.After(n.Move()), engine)
	if f, found := find(found, MissedMate); found {
		q.MissesMate, q.Missed = true, storedMate(f, &q.Better, MateLineAfter(n.Parent()))
	}
	if f, found := find(found, AllowedMate); found {
		q.Allowed = storedMate(f, &q.Reply, MateLineAfter(n))
	}
	scoreBefore, _ := ScoreBy(n.Parent(), engine)
	scoreAfter, isScored := ScoreBy(n, engine)
	q.HasNoMates = isScored && scoreBefore.Wins == 0 && scoreAfter.Wins == 0
	if q.IsPraise || len(q.Better) > 0 && q.Better[0] == n.Move() {
		q.Better = nil
	}
	return q, true
}

// storedMate puts a finding's mate in place of the engine's line, if the record has it as a variation.
// It returns the line as a proved mate if that has the finding's length.
func storedMate(f Finding, line *[]board.Move, variation []board.Move) mate.Result {
	if len(variation) == f.Number || len(*line) != f.Number && variation != nil {
		*line = variation
	}
	if len(*line) != f.Number {
		return mate.Result{}
	}
	return mate.Result{Answer: mate.Yes, Line: *line, Exact: !f.AtMost}
}

// Ask has the coach say why the move is bad, or good.
func (q Question) Ask(ctx context.Context, c *coach.Coach) coach.Reason {
	if !q.IsPraise {
		return c.Explain(ctx, q.Mistake)
	}
	r := c.Praise(ctx, q.Before, slices.Concat([]board.Move{q.Played}, q.Reply))
	r.Reply, r.Better = r.Better[min(1, len(r.Better)):], nil
	return r
}

// Questions returns those of the game's marked moves, by ply.
func (g *Game) Questions(engine string) map[int]Question {
	all := map[int]Question{}
	for i, n := range g.nodes[1:] {
		if q, isMarked := QuestionAt(n, g.positions[i], engine); isMarked {
			all[i+1] = q
		}
	}
	return all
}

// AskAll answers questions on two cores, and returns the reasons under the same keys. If ctx ends, it returns its error.
func AskAll[K comparable](ctx context.Context, questions map[K]Question) (map[K]coach.Reason, error) {
	keys := slices.Collect(maps.Keys(questions))
	answers, reasons := make([]coach.Reason, len(keys)), map[K]coach.Reason{}
	coach.Each(ctx, len(keys), func(c *coach.Coach, i int) { answers[i] = questions[keys[i]].Ask(ctx, c) })
	for i, key := range keys {
		reasons[key] = answers[i]
	}
	return reasons, ctx.Err()
}

// MateLineAfter returns the mate that a review has added after a node, or nil.
func MateLineAfter(n *record.Node) (moves []board.Move) {
	i := slices.IndexFunc(n.Children(), func(child *record.Node) bool {
		_, found := find(FindingsAt(child), MateLine)
		return found
	})
	if i < 0 {
		return nil
	}
	for m := range n.Children()[i].Line() {
		if m.IsLegalMove() {
			moves = append(moves, m.Move())
		}
	}
	return moves
}
