package repertoire

import (
	"cmp"
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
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

// FromGames returns a first repertoire from a player's even games on a side: their usual moves in the
// positions that they meet most. It is nil without such games.
func FromGames(ctx context.Context, index *library.Index, players []string, side board.Color) (*record.Record, error) {
	const mostAnswers, mostPlies = 60, 24
	// candidate is a position in which the player moves. The reply that leads to it joins the tree only with its answer.
	type candidate struct {
		parent *record.Node
		reply  []board.Move
		from   board.Position
		games  int
	}
	start, filter := board.Even.Position(), library.Filter{Players: players, Side: &side}
	r, seen := record.New(start), map[uint64]bool{}
	var pending []candidate
	movesIn := func(p *board.Position) []library.Played { return index.Explore(p, filter).Moves }
	addReplies := func(n *record.Node, p board.Position) {
		for _, played := range movesIn(&p) {
			pending = append(pending, candidate{n, []board.Move{played.Move}, p, played.Games})
		}
	}
	if side == board.Black {
		pending = []candidate{{parent: r.Root(), from: start}}
	} else {
		addReplies(r.Root(), start)
	}
	for answers := 0; len(pending) > 0 && answers < mostAnswers && ctx.Err() == nil; {
		slices.SortStableFunc(pending, func(a, b candidate) int { return cmp.Or(b.games-a.games, a.parent.Ply()-b.parent.Ply()) })
		c := pending[0]
		pending = pending[1:]
		p, n := *c.from.After(c.reply...), c.parent
		played := movesIn(&p)
		if len(played) == 0 || n.Ply()+len(c.reply) >= mostPlies {
			continue
		}
		if c.reply != nil {
			n = n.AppendLine(c.from, c.reply)
		}
		if seen[p.Key()] { // The line joins another here.
			continue
		}
		seen[p.Key()], answers = true, answers+1
		for i, mine := range played {
			// A second move counts if it is a habit too.
			if i == 0 || mine.Games > 1 && 2*mine.Games >= played[0].Games {
				addReplies(n.AppendLine(p, []board.Move{mine.Move}), *p.After(mine.Move))
			}
		}
	}
	if ctx.Err() != nil || r.Root().Next() == nil {
		return nil, ctx.Err()
	}
	return r, nil
}
