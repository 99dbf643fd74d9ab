package library

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/kifio/library"
)

// column is one of the list's.
type column struct {
	key string
	// width is fixed, and share is that of the room that is left. One with leastTable is left out of a narrower table.
	width, share, leastTable float32
	text                     func(*library.Game) string
	// compare is nil for the index's own order.
	compare func(a, b *library.Game) int
}

var columns = []column{
	{key: "library.column.date", width: 102, text: func(g *library.Game) string { return g.Date }},
	playerColumn("library.column.black", board.Black),
	playerColumn("library.column.white", board.White),
	{
		key: "library.column.result", width: 56, compare: func(a, b *library.Game) int { return cmp.Compare(a.Result-1, b.Result-1) },
		text: func(g *library.Game) string { return [...]string{"", "1–0", "0–1", "½–½"}[g.Result] },
	},
	{
		key: "library.column.moves", width: 54, leastTable: 640, compare: func(a, b *library.Game) int { return len(a.Moves) - len(b.Moves) },
		text: func(g *library.Game) string { return strconv.Itoa(len(g.Moves)) },
	},
	{key: "library.column.opening", share: 2.6, text: openingText, compare: func(a, b *library.Game) int {
		return cmp.Or(slices.Compare(mainOpening(a, board.Black), mainOpening(b, board.Black)), slices.Compare(mainOpening(a, board.White), mainOpening(b, board.White)))
	}},
	{
		key: "library.column.event", share: 1, leastTable: 860, compare: func(a, b *library.Game) int { return cmp.Compare(a.Event, b.Event) },
		text: func(g *library.Game) string { return cmp.Or(g.Event, sourceName(g.Sources[0])) },
	},
}

func playerColumn(key string, side board.Color) column {
	return column{
		key: key, share: 1, text: func(g *library.Game) string { return g.Players[side] },
		compare: func(a, b *library.Game) int { return cmp.Compare(a.PlayerKey(side), b.PlayerKey(side)) },
	}
}

func mainOpening(g *library.Game, side board.Color) []opening.Name {
	names := g.Openings(side)
	return names[:min(1, len(names))]
}

// openingText names the game if it has a name of its own, and else each side's opening.
func openingText(g *library.Game) string {
	start, class := g.Start(), g.Class()
	handicap, isUsual := start.Handicap()
	switch {
	case isUsual && handicap != board.Even:
		return words.Handicap(handicap)
	case len(class) == 0:
		return g.Style
	case len(class) > 1:
		return words.Opening(class[1])
	}
	return words.Openings(mainOpening(g, board.Black)) + " – " + words.Openings(mainOpening(g, board.White))
}

func sourceName(s library.Source) string {
	if s.Number > 0 {
		return fmt.Sprint(filepath.Base(s.Path), " #", s.Number)
	}
	return filepath.Base(s.Path)
}

// columnWidths gives 0 to a column that is left out.
func columnWidths(table float32) []float32 {
	widths, rest, shares := make([]float32, len(columns)), table, float32(0)
	for _, c := range columns {
		if table >= c.leastTable {
			rest, shares = rest-c.width, shares+c.share
		}
	}
	for i, c := range columns {
		if table >= c.leastTable {
			widths[i] = c.width + float32(int(rest*c.share/shares))
		}
	}
	return widths
}
