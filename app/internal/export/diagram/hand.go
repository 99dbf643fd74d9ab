package diagram

import (
	"cmp"
	"strconv"
	"strings"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// drawHand draws a hand in the column beside its owner's end of the board. The
// far side's column is laid out as the near side's, rotated by 180°.
func (w *drawing) drawHand(c board.Color) {
	turned := c != w.Viewer
	place := func(down float32) point {
		if turned {
			return w.corner.plus(-margin-handWidth/2, gridHeight-down)
		}
		return w.corner.plus(gridWidth+margin+handWidth/2, down)
	}
	hand := w.Position.Hand(c)
	if w.Book || w.HoldsRest[c] {
		text := []rune(artwork.SideMark(c) + w.Sides[c] + " " + handText(hand, w.HoldsRest[c]))
		step := min(26, gridHeight/float32(len(text)))
		for i, r := range text {
			at := place(gridHeight - (float32(len(text)-i)-0.5)*step)
			for _, k := range board.HandKinds() {
				if notation.KindGlyph(k) == r {
					w.held[k.Of(c)] = at
				}
			}
			font := plainFace
			if w.Book && i > 0 { // The Mincho font lacks the side's mark.
				font = minchoFace
			}
			if r != ' ' {
				w.glyph(font, string(r), at, 0.9*step, black, turned)
			}
		}
		return
	}
	const step, standHeight = 46, 7*46 + 10
	w.fill(look.RGBA(0x7a4f28ff), rectangle(place(gridHeight+margin-standHeight/2).plus(7-handWidth/2, -standHeight/2), handWidth-14, standHeight))
	down := float32(gridHeight + margin - standHeight)
	w.glyph(plainFace, artwork.SideMark(c)+w.Sides[c], place(down-14), 16, black, false)
	for _, k := range board.HandKinds() {
		if hand.Count(k) == 0 {
			continue
		}
		at := place(down + 5 + step/2)
		w.held[k.Of(c)], down = at, down+step
		w.drawPiece(k.Of(c), at, 0.88, false)
		if hand.Count(k) > 1 {
			w.fill(white, circle(at.plus(15, 13), 9))
			w.glyph(boldFace, strconv.Itoa(hand.Count(k)), at.plus(15, 13), 11, black, false)
		}
	}
}

// handText writes a hand as books do: 角金二歩十二.
func handText(hand board.Hand, rest bool) string {
	if rest {
		return artwork.HoldsRest
	}
	return cmp.Or(strings.Join(notation.HandNames(hand), ""), "なし")
}
