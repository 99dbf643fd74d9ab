package words

import (
	"strconv"
	"strings"
	"sync/atomic"

	"tsugiban/board"
	"tsugiban/board/notation"
)

// Script is the system in which moves are named.
type Script uint8

// The scripts: "▲７六歩", "▲P-7f" and "▲７六歩 P-7f".
const (
	JapaneseMoves Script = iota
	WesternMoves
	BothMoves
)

// Notation is how moves and squares are written. The zero value is a book's.
type Notation struct {
	Script Script
	// RankDigits writes Western ranks as 1–9 rather than a–i.
	RankDigits bool
	// PieceMarks writes ☗☖ rather than ▲△.
	PieceMarks bool
	// Unexplained leaves out what the parts of a name mean.
	Unexplained bool
	// Letters leaves the Japanese terms out of English texts.
	Letters bool
	// ListsBoth puts the Japanese name after the Western one in lists of moves.
	ListsBoth bool
}

var chosenNotation atomic.Pointer[Notation]

// UseNotation chooses the user's notation.
func UseNotation(n Notation) { chosenNotation.Store(&n) }

// CurrentNotation returns the user's notation.
func CurrentNotation() Notation {
	if n := chosenNotation.Load(); n != nil {
		return *n
	}
	return Notation{}
}

// Move names a move in the user's notation.
func Move(name notation.Name) string { return CurrentNotation().Move(name) }

// Listed names a move for a row of a move list.
func Listed(name notation.Name) string {
	n := CurrentNotation()
	if !n.ListsBoth {
		return n.Move(name)
	}
	western := n.Move(name)
	name.HasSide = false
	return western + " " + name.Japanese()
}

// Square names a square as the board's edges label it.
func Square(s board.Square) string {
	switch n := CurrentNotation(); {
	case n.Script == WesternMoves:
		return n.Ranks(s.String())
	case Current() == English:
		return strconv.Itoa(s.File()) + notation.Numeral(s.Rank())
	}
	return notation.SquareName(s)
}

// Move names a move in this notation.
func (n Notation) Move(name notation.Name) string {
	switch {
	case n.Script == BothMoves:
		return n.Japanese(name) + " " + n.Western(name)
	case n.Script == JapaneseMoves:
		return n.Japanese(name)
	case name.HasSide:
		return n.Mark(name.Side) + n.Western(name)
	}
	return n.Western(name)
}

// Japanese names a move as books do, whatever the script.
func (n Notation) Japanese(name notation.Name) string {
	if !name.HasSide {
		return name.Japanese()
	}
	name.HasSide = false
	return n.Mark(name.Side) + name.Japanese()
}

// Western names a move in letters and without a mark, whatever the script.
func (n Notation) Western(name notation.Name) string { return n.Ranks(name.Western()) }

// Ranks rewrites the ranks of a Western move or square as this notation has them.
func (n Notation) Ranks(western string) string {
	if !n.RankDigits {
		return western
	}
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'i' {
			return r - 'a' + '1'
		}
		return r
	}, western)
}

// Mark returns the sign of a side.
func (n Notation) Mark(c board.Color) string {
	if n.PieceMarks {
		return [...]string{"☗", "☖"}[c]
	}
	return notation.SideMark(c)
}

// Aside returns the Western name to show beside a Japanese one. In Japanese it
// is "" unless the user has chosen Western notation.
func (n Notation) Aside(name notation.Name) string {
	if Current() == Japanese && n.Script == JapaneseMoves {
		return ""
	}
	return n.Western(name)
}
