package book

import (
	"cmp"
	"context"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Variations returns a book's lines from a position as a tree, to some depth and with at most so many moves, the
// nearest first. A position that comes again is not followed twice.
func (b *Book) Variations(ctx context.Context, start *board.Position, plies, most int) (*record.Record, error) {
	r := record.New(*start)
	replay, seen := record.NewReplay(r), map[uint64]bool{}
	for queue := []*record.Node{r.Root()}; len(queue) > 0 && most > 0; queue = queue[1:] {
		n, p := queue[0], *replay.At(queue[0])
		if seen[p.Key()] || n.Ply() == plies {
			continue
		}
		seen[p.Key()] = true
		e, err := b.Find(ctx, &p)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		n.SetComment(record.JoinComments(n.Comment(), e.Comment))
		for _, m := range e.Moves[:min(most, len(e.Moves))] {
			child := n.Append(record.NewMove(p.Moved(m.Move), m.Move))
			child.SetComment(m.Comment)
			queue, most = append(queue, child), most-1
		}
	}
	return r, nil
}
