package tsume

import (
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// Defence is a reply to a check, with what comes of it (変化).
type Defence struct {
	// Line is the reply and, if Answer is Yes, the mate that follows.
	Line   []board.Move
	Answer mate.Answer
	// Futile marks a block that would outlast the longest real defence (無駄合).
	Futile bool
	// Alike are the drops of other pieces on the same square that meet the same fate.
	Alike []board.Kind
}

// OtherDefences works out every reply but one to the check in p, the longest
// first and futile blocks last. It returns nil if ctx ends.
func (j *Judge) OtherDefences(ctx context.Context, p *board.Position, played board.Move) []Defence {
	longest := j.search(ctx, (*mate.Solver).Defend, p, nil)
	var found []Defence
	for _, reply := range p.AppendLegal(nil) {
		if reply == played {
			continue
		}
		result := j.search(ctx, (*mate.Solver).Solve, p.After(reply), nil)
		if ctx.Err() != nil {
			return nil
		}
		d := Defence{Line: append([]board.Move{reply}, result.Line...), Answer: result.Answer}
		d.Futile = p.IsBlock(reply) && longest.Exact && result.Exact && len(d.Line) > len(longest.Line)
		if i := slices.IndexFunc(found, d.isLike); i >= 0 {
			found[i].Alike = append(found[i].Alike, reply.Dropped())
		} else {
			found = append(found, d)
		}
	}
	slices.SortStableFunc(found, func(a, b Defence) int { return b.rank() - a.rank() })
	return found
}

func (d Defence) isLike(other Defence) bool {
	a, b := d.Line[0], other.Line[0]
	return a.IsDrop() && b.IsDrop() && a.To() == b.To() && d.Answer == other.Answer && slices.Equal(d.Line[1:], other.Line[1:])
}

func (d Defence) rank() int {
	if d.Futile {
		return 0
	}
	return len(d.Line)
}
