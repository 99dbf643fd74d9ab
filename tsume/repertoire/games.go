package repertoire

import (
	"cmp"
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/library"
)

// Reply is a move of the other side's to which a repertoire has no answer.
type Reply struct {
	// Line goes from the repertoire's start, and ends with the reply.
	Line  []board.Move
	Games int
}

// Unanswered returns the commonest replies, in that order. It counts the user's games
// on the repertoire's side or, if the library has none, all games.
func (r *Repertoire) Unanswered(ctx context.Context, index *library.Index, user []string) (replies []Reply, err error) {
	const most = 30
	filter := library.Filter{Players: user, Side: &r.Side}
	if !slices.ContainsFunc(index.Games, filter.Test()) {
		filter = library.Filter{}
	}
	for _, p := range r.inOrder {
		if p.position.Turn() == r.Side {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, played := range index.Explore(&p.position, filter).Moves {
			if next := r.places[p.position.After(played.Move).Key()]; next == nil || next.card == nil {
				replies = append(replies, Reply{append(p.lead(), played.Move), played.Games})
			}
		}
	}
	slices.SortStableFunc(replies, func(a, b Reply) int { return cmp.Or(b.Games-a.Games, len(a.Line)-len(b.Line)) })
	return replies[:min(len(replies), most)], nil
}
