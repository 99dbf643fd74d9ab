package boardview

import (
	"strconv"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board/notation"
)

// PieceStyle is what is written on the pieces.
type PieceStyle uint8

// The styles of piece. Letters come with a hint of how the piece moves.
const (
	OneKanji PieceStyle = iota
	TwoKanji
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
	// showing holds the renderers that the toolkit has not yet destroyed.
	showing = map[*follower]bool{}
)

// SetAppearance changes every board at once. Call it on the UI thread.
func SetAppearance(a Appearance) {
	if a == appearance {
		return
	}
	appearance = a
	for f := range showing {
		f.Refresh()
	}
}

// follower is a renderer that is refreshed when the appearance changes.
type follower struct{ look.Drawing }

func followAppearance(d look.Drawing) *follower {
	f := &follower{d}
	showing[f] = true
	return f
}

// Destroy implements fyne.WidgetRenderer.
func (f *follower) Destroy() { delete(showing, f) }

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
