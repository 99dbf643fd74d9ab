package boardview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board/notation"
)

// PieceStyle is what is written on the pieces.
type PieceStyle uint8

// The styles of piece. The first two are brushed. Letters come with a hint of how the piece moves.
const (
	OneKanji PieceStyle = iota
	TwoKanji
	Mincho
	Rounded
	Letters
)

// RankStyle is how the ranks are labelled.
type RankStyle uint8

// The ranks read 一 to 九, a to i, or 1 to 9.
const (
	KanjiRanks RankStyle = iota
	LetterRanks
	DigitRanks
)

// Appearance is how all boards look. The zero value is the default.
type Appearance struct {
	Pieces PieceStyle
	Ranks  RankStyle
	// HideDots leaves out the marks of where a held piece may go.
	HideDots bool
}

var (
	appearance Appearance
	// liveRenderers holds the renderers that the toolkit has not yet destroyed.
	liveRenderers = map[*liveRenderer]bool{}
)

// SetAppearance changes every board at once. Call it on the UI thread.
func SetAppearance(a Appearance) {
	if a == appearance {
		return
	}
	appearance = a
	for r := range liveRenderers {
		r.Refresh()
	}
}

// liveRenderer is a renderer that SetAppearance refreshes, until it is destroyed.
type liveRenderer struct{ look.Drawing }

// Following returns a renderer that draws again when the appearance changes.
func Following(d look.Drawing) fyne.WidgetRenderer {
	r := &liveRenderer{d}
	liveRenderers[r] = true
	return r
}

// Destroy implements fyne.WidgetRenderer.
func (r *liveRenderer) Destroy() { delete(liveRenderers, r) }

func (s RankStyle) label(rank int) string {
	switch s {
	case LetterRanks:
		return string(rune('a' + rank - 1))
	case DigitRanks:
		return strconv.Itoa(rank)
	default:
		return notation.Numeral(rank)
	}
}
