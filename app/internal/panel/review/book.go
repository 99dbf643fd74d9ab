package review

import (
	"context"
	"maps"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/kifio/book"
	"tsugiban/kifio/record"
)

// askBooks finds which of the marked moves are in an open book. A book that cannot be read holds none.
func (p *Panel) askBooks() {
	p.stopAsking()
	p.books = p.host.Data.Openings.Get().Books
	type marked struct {
		before board.Position
		move   board.Move
	}
	paths, cache, moves := p.books, p.host.Books, map[*record.Node]marked{}
	for _, n := range p.line[1:min(len(p.line), pagePlies)] {
		if len(paths) > 0 && n.Move() != board.NoMove && len(findings.Verdicts(review.FindingsBy(n, p.series.engine))) > 0 {
			moves[n] = marked{*p.doc.Before(n), n.Move()}
		}
	}
	if len(moves)+len(p.inBook) == 0 {
		return
	}
	p.stopAsking = background.Run(p.host.Dispatch, func(ctx context.Context) map[*record.Node]bool {
		inBook := map[*record.Node]bool{}
		for n, m := range moves {
			for _, path := range paths {
				entry, _ := cache.Find(ctx, path, &m.before)
				if slices.ContainsFunc(entry.Moves, func(known book.Move) bool { return known.Move == m.move }) {
					inBook[n] = true
				}
			}
		}
		return inBook
	}, func(inBook map[*record.Node]bool) {
		if !maps.Equal(inBook, p.inBook) {
			p.inBook = inBook
			p.show(true)
			p.host.Redraw()
		}
	})
}
