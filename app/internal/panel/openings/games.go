package openings

import (
	"context"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// inLibrary is what the library has on a position, and on the line in view.
type inLibrary struct {
	// index is nil until the library is loaded.
	index    *library.Index
	whose    int
	position board.Position
	line     []*record.Node
	explored library.Explored
	// newMove is the first of the line that no other game has played, or nil.
	newMove *record.Node
}

// longestLine bounds the work for a record that is no real game.
const longestLine = 600

// searchLibrary runs in the background. The last result stays in view until it ends, but its moves cannot be played.
func (p *Panel) searchLibrary() {
	doc, earlier, filter := p.host.Doc, p.inLibrary, library.Filter{}
	if p.Whose > 0 {
		filter = library.Filter{Players: p.host.Data.Settings.Get().PlayerKeys(), Side: new(board.Color(p.Whose - 1))}
	}
	found := inLibrary{index: p.host.Library.Index, whose: p.Whose, position: *doc.Position(), line: slices.Clone(doc.Line()[1:min(len(doc.Line()), longestLine)])}
	moves, game := movesOf(found.line), copyMainLine(doc.Record())
	p.cancel = background.Run(p.host.Dispatch, func(ctx context.Context) inLibrary {
		if found.index == nil {
			return found
		}
		found.explored = found.index.Explore(&found.position, filter)
		if found.index == earlier.index && found.whose == earlier.whose && slices.Equal(found.line, earlier.line) {
			found.newMove = earlier.newMove
		} else if ply, has := found.index.FirstNewMove(ctx, game, moves, filter); has {
			found.newMove = found.line[ply]
		}
		return found
	}, func(found inLibrary) {
		p.inLibrary = found
		if found.newMove != earlier.newMove {
			p.host.Redraw()
		}
		if p.view != nil {
			p.view.update()
		}
	})
}

// copyMainLine copies as much of a record as the library knows it by, so that another goroutine may read it.
func copyMainLine(r *record.Record) *record.Record {
	game := record.New(*r.Start())
	game.SetHeaders(r.Headers())
	for n, last := r.Root().Next(), game.Root(); n != nil && n.Ply() < longestLine; n = n.Next() {
		last = last.Append(n.Bare())
	}
	return game
}
