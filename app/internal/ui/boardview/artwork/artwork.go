// Package artwork holds the fonts, shapes and colours that the boards on the
// screen share with exported diagrams.
package artwork

import (
	"sync"

	"golang.org/x/image/font/sfnt"

	"tsugiban/app/internal/words"
	"tsugiban/assets"
	"tsugiban/board"
)

// The built-in fonts, each parsed at its first use. The last three have
// only the characters of pieces and diagrams.
var (
	TextFont    = parseOnce(assets.TextFont)
	BoldFont    = parseOnce(assets.BoldFont)
	BrushFont   = parseOnce(assets.BrushFont)
	MinchoFont  = parseOnce(assets.MinchoFont)
	RoundedFont = parseOnce(assets.RoundedFont)
)

func parseOnce(data []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		font, err := sfnt.Parse(data)
		if err != nil {
			panic(err)
		}
		return font
	})
}

// Colours, as 0xRRGGBBAA.
const (
	GridInk      = 0x3b2910ff
	PieceEdge    = 0x8b672fff
	PieceInk     = 0x1b140bff
	PromotedInk  = 0xb5170fff
	LastMoveTint = 0x3f7d4e80
)

// PieceOutline is the corners of a piece of height 1 that points up, from its
// centre. Y runs downwards.
var PieceOutline = [...]struct{ X, Y float32 }{{0, -0.5}, {0.335, -0.375}, {0.45, 0.5}, {-0.45, 0.5}, {-0.335, -0.375}}

// HoldsRest stands in place of a hand that holds all the other pieces.
const HoldsRest = "残り全部"

// SideMark returns ☗ or ☖, which label the hands whatever the user's notation.
func SideMark(c board.Color) string { return words.Notation{PieceMarks: true}.Mark(c) }
