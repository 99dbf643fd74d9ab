package library

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strconv"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/library"
)

// column is one of the list's.
type column struct {
	key string
	// width is fixed, and share is that of the room that is left. One with leastTable is left out of a narrower table.
	width, share, leastTable float32
	text                     func(*library.Game) string
}

// columns holds each at the place of the order that a click on its heading chooses.
var columns = []column{
	library.ByDate:    {key: "library.column.date", width: 102, text: func(g *library.Game) string { return g.Date }},
	library.ByBlack:   {key: "library.column.black", share: 1, text: func(g *library.Game) string { return g.Players[board.Black] }},
	library.ByWhite:   {key: "library.column.white", share: 1, text: func(g *library.Game) string { return g.Players[board.White] }},
	library.ByResult:  {key: "library.column.result", width: 56, text: func(g *library.Game) string { return [...]string{"", "1–0", "0–1", "½–½"}[g.Result] }},
	library.ByLength:  {key: "library.column.moves", width: 54, leastTable: 740, text: func(g *library.Game) string { return strconv.Itoa(len(g.Moves)) }},
	library.ByOpening: {key: "library.column.opening", share: 1.4, text: openingText},
	library.ByEvent:   {key: "library.column.event", share: 1, leastTable: 900, text: func(g *library.Game) string { return cmp.Or(g.Event, sourceName(g.Sources[0])) }},
	library.ByReview:  {key: "library.column.reviewed", width: 80, text: reviewedText},
}

func reviewedText(g *library.Game) string {
	if g.IsReviewed() {
		return words.Get("library.reviewed")
	}
	return ""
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
	return words.Openings(g.MainOpening(board.Black)) + " – " + words.Openings(g.MainOpening(board.White))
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
