package notation

import (
	"strings"
	"unicode/utf8"

	"tsugiban/board"
)

const (
	wideDigits = "１２３４５６７８９"
	numerals   = "一二三四五六七八九"
	// kanjiBytes is the size of each of those characters.
	kanjiBytes = 3
)

var (
	kindNames  = [...]string{"", "歩", "香", "桂", "銀", "角", "飛", "金", "玉", "と", "成香", "成桂", "成銀", "馬", "龍"}
	kindGlyphs = []rune("・歩香桂銀角飛金玉と杏圭全馬龍")
)

// Numeral returns the kanji for a number from 1 to 9.
func Numeral(n int) string { return numerals[(n-1)*kanjiBytes : n*kanjiBytes] }

// SquareName returns a square in Japanese, such as "７六".
func SquareName(s board.Square) string {
	return wideDigits[(s.File()-1)*kanjiBytes:s.File()*kanjiBytes] + Numeral(s.Rank())
}

// KindName returns a piece as moves name it, such as "成銀".
func KindName(k board.Kind) string { return kindNames[k] }

// KindGlyph returns a piece as the one character of a diagram, such as '全'.
func KindGlyph(k board.Kind) rune { return kindGlyphs[k] }

// SideMark returns ▲ for Black and △ for White.
func SideMark(c board.Color) string { return [...]string{"▲", "△"}[c] }

// CutKind reads a piece's Japanese name, in any common spelling, from the
// start of text. It returns NoKind and text if there is none.
func CutKind(text string) (k board.Kind, rest string) {
	rest, promoted := strings.CutPrefix(text, "成")
	r, size := utf8.DecodeRuneInString(rest)
	switch r {
	case '王':
		k = board.King
	case '竜':
		k = board.Dragon
	default:
		for i, glyph := range kindGlyphs {
			if glyph == r {
				k = board.Kind(i)
			}
		}
	}
	switch {
	case k == board.NoKind, promoted && !k.CanPromote():
		return board.NoKind, text
	case promoted:
		k = k.Promoted()
	}
	return k, rest[size:]
}

// Japanese returns the name as books print it: "▲７六歩", "△同銀不成".
func (n Name) Japanese() string {
	var mark, square, action string
	if n.HasSide {
		mark = SideMark(n.Side)
	}
	if square = "同"; !n.Same {
		square = SquareName(n.To)
	}
	if n.Action != Drop || n.Rivalled {
		action = [...]string{"", "成", "不成", "打"}[n.Action]
	}
	return mark + square + kindNames[n.Kind] +
		[...]string{"", "左", "右", "直"}[n.Lateral] + [...]string{"", "上", "引", "寄"}[n.Motion] + action
}

// cutJapanese reads what follows the side mark, with KIF's origin if present.
func cutJapanese(s scanner, n Name) (found Name, rest string, ok bool) {
	n.To = s.square(false)
	if n.Same = s.accept("同仝"); n.Same {
		s.skipBlanks()
		if n.To == board.NoSquare {
			n.To = s.square(false)
		}
	}
	if n.Kind, s.text = CutKind(s.text); n.Kind == board.NoKind || !n.Same && n.To == board.NoSquare {
		return n, "", false
	}
	n.Lateral, n.Motion = s.lateral(), s.motion()
	if n.Lateral == NoLateral {
		n.Lateral = s.lateral()
	}
	n.Action = s.action()
	if origin := s; origin.accept("(") {
		from := origin.square(false)
		if (from != board.NoSquare || origin.acceptZeros()) && origin.accept(")") {
			if n.From, s = from, origin; from == board.NoSquare && n.Action == NoAction {
				n.Action = Drop
			}
		}
	}
	return n, s.text, true
}

func (s *scanner) lateral() Lateral {
	switch {
	case s.accept("左"):
		return Left
	case s.accept("右"):
		return Right
	case s.accept("直"):
		return Straight
	}
	return NoLateral
}

func (s *scanner) motion() Motion {
	switch {
	case s.accept("上行入"):
		return Forward
	case s.accept("引下"):
		return Backward
	case s.accept("寄"):
		return Sideways
	}
	return NoMotion
}

// action reads the last word. Books write 合 after a dropped interposition.
func (s *scanner) action() Action {
	if rest, found := strings.CutPrefix(s.text, "不成"); found {
		s.text = rest
		return Decline
	}
	switch {
	case s.accept("成"):
		return Promote
	case s.accept("生"):
		return Decline
	case s.accept("打合"):
		return Drop
	}
	return NoAction
}
