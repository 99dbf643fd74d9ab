package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tsugiban/board"
)

// scanner reads the parts of a name from the front of its text.
type scanner struct{ text string }

// peek returns the next character, with full-width ASCII made plain.
func (s *scanner) peek() (r rune, size int) {
	r, size = utf8.DecodeRuneInString(s.text)
	if r >= '！' && r <= '～' {
		r -= '！' - '!'
	}
	return r, size
}

// accept consumes the next character if it is one of the set.
func (s *scanner) accept(set ...rune) bool {
	r, size := s.peek()
	if !slices.Contains(set, r) {
		return false
	}
	s.text = s.text[size:]
	return true
}

// choose consumes the next character if it is one of the options, and returns
// that option's value; else the zero value.
func choose[T any](s *scanner, options []option[T]) (value T) {
	r, size := s.peek()
	for _, o := range options {
		if o.character == r {
			s.text = s.text[size:]
			return o.value
		}
	}
	return value
}

type option[T any] struct {
	character rune
	value     T
}

func (s *scanner) skipBlanks() { s.text = strings.TrimLeft(s.text, " 　\t") }

var sideMarks = []option[board.Color]{
	{'▲', board.Black}, {'☗', board.Black}, {'▼', board.Black}, {'⛊', board.Black},
	{'△', board.White}, {'☖', board.White}, {'▽', board.White}, {'⛉', board.White},
}

// side consumes a side mark and the blanks after it, or nothing.
func (s *scanner) side() (c board.Color, found bool) {
	before := len(s.text)
	c = choose(s, sideMarks)
	if len(s.text) == before {
		return c, false
	}
	s.skipBlanks()
	return c, true
}

// acceptWord consumes the first of the words that comes next.
func (s *scanner) acceptWord(words ...string) bool {
	for _, word := range words {
		if rest, ok := strings.CutPrefix(s.text, word); ok {
			s.text = rest
			return true
		}
	}
	return false
}

// coordinate reads a number from 1 to 9 as a digit, a kanji or, if letters
// are allowed, a rank letter. It returns 0 if there is none.
func (s *scanner) coordinate(letters bool) int {
	r, size := s.peek()
	s.text = s.text[size:]
	switch {
	case r >= '1' && r <= '9':
		return int(r - '0')
	case letters && r >= 'a' && r <= 'i':
		return int(r-'a') + 1
	}
	return slices.Index(numeralRunes, r) + 1
}

// kanaRanks are kana that typists and OCR put for the numerals that they resemble.
var kanaRanks = []option[int]{{'ー', 1}, {'ニ', 2}, {'ﾆ', 2}, {'ハ', 8}}

// square consumes a square, or nothing.
func (s *scanner) square(letters bool) board.Square {
	ahead := *s
	file, rank := ahead.coordinate(false), 0
	if file == 0 {
		return board.NoSquare
	}
	if !letters {
		rank = choose(&ahead, kanaRanks)
	}
	if rank == 0 {
		rank = ahead.coordinate(letters)
	}
	square := board.SquareAt(file, rank)
	if square != board.NoSquare {
		*s = ahead
	}
	return square
}

// origin consumes KIF's origin in parentheses, or nothing. That of a drop is NoSquare.
func (s *scanner) origin() (from board.Square, found bool) {
	ahead := *s
	opened := ahead.accept('(')
	if !opened {
		return board.NoSquare, false
	}
	from = ahead.square(false)
	found = (from != board.NoSquare || ahead.acceptZeros()) && ahead.accept(')')
	if found {
		*s = ahead
	}
	return from, found
}

// acceptZeros consumes "00", the origin of a drop.
func (s *scanner) acceptZeros() bool {
	first := s.accept('0')
	return first && s.accept('0')
}
