package notation

import (
	"slices"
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
	kindNames    = [...]string{"", "歩", "香", "桂", "銀", "角", "飛", "金", "玉", "と", "成香", "成桂", "成銀", "馬", "龍"}
	numeralRunes = []rune(numerals)
	kindGlyphs   = []rune("・歩香桂銀角飛金玉と杏圭全馬龍")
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

// HandNames lists a hand as books do, the strongest kind first: 角, 金二, 歩十二.
func HandNames(hand board.Hand) (names []string) {
	for _, k := range board.HandKinds() {
		name, count := KindName(k), hand.Count(k)
		if count >= 10 {
			name += "十"
		}
		if count > 1 && count%10 > 0 {
			name += Numeral(count % 10)
		}
		if count > 0 {
			names = append(names, name)
		}
	}
	return names
}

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
		k = board.Kind(max(0, slices.Index(kindGlyphs, r)))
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
	square = "同"
	if !n.Same {
		square = SquareName(n.To)
	}
	if n.Action != Drop || n.Rivalled {
		action = [...]string{"", "成", "不成", "打"}[n.Action]
	}
	return mark + square + kindNames[n.Kind] +
		[...]string{"", "左", "右", "直"}[n.Lateral] + [...]string{"", "上", "引", "寄"}[n.Motion] + action
}

// cutPlainKIF is a quick way to read most moves of a KIF file: "７六歩(77)", "同　角成(88)" and "５五歩打 ".
// It refuses all other spellings.
func cutPlainKIF(text string) (n Name, rest string, ok bool) {
	if len(text) < len("７六歩打") {
		return n, "", false
	}
	n.From, n.To, n.Same = board.NoSquare, board.NoSquare, text[:2*kanjiBytes] == "同　"
	if !n.Same {
		if text[:2] != wideDigits[:2] {
			return n, "", false
		}
		rank, _ := utf8.DecodeRuneInString(text[kanjiBytes:])
		if n.To = board.SquareAt(int(text[2]-wideDigits[2])+1, slices.Index(numeralRunes, rank)+1); n.To == board.NoSquare {
			return n, "", false
		}
	}
	if n.Kind, rest = CutKind(text[2*kanjiBytes:]); n.Kind == board.NoKind {
		return n, "", false
	}
	if rest == "打" || strings.HasPrefix(rest, "打 ") {
		n.Action = Drop
		return n, rest[kanjiBytes:], true
	}
	if strings.HasPrefix(rest, "成") {
		n.Action, rest = Promote, rest[kanjiBytes:]
	}
	if len(rest) < len("(77)") || rest[0] != '(' || rest[3] != ')' {
		return n, "", false
	}
	n.From = board.SquareAt(int(rest[1]-'0'), int(rest[2]-'0'))
	return n, rest[len("(77)"):], n.From != board.NoSquare
}

// cutJapanese reads what follows the side mark, with KIF's origin if present.
func cutJapanese(s scanner, n Name) (found Name, rest string, ok bool) {
	n.To = s.square(false)
	if n.HasSide {
		s.skipBlanks()
	}
	n.Same = s.accept('同', '仝')
	if n.Same {
		s.acceptWord("じく")
		s.skipBlanks()
		if n.To == board.NoSquare {
			n.To = s.square(false)
		}
	}
	if !n.Same && n.To == board.NoSquare {
		return n, "", false
	}
	n.Kind, s.text = CutKind(s.text)
	if n.Kind == board.NoKind {
		return n, "", false
	}
	s.modifiers(&n)
	from, hasOrigin := s.origin()
	if hasOrigin {
		n.From = from
		if from == board.NoSquare && n.Action == NoAction {
			n.Action = Drop
		}
	}
	return n, s.text, true
}

// The words after the piece. Books write 合 after a dropped interposition.
var (
	laterals = []option[Lateral]{{'左', Left}, {'右', Right}, {'直', Straight}}
	motions  = []option[Motion]{{'上', Forward}, {'行', Forward}, {'入', Forward}, {'引', Backward}, {'下', Backward}, {'寄', Sideways}}
	actions  = []option[Action]{{'成', Promote}, {'生', Decline}, {'打', Drop}, {'合', Drop}}
)

// fullNames holds the second character of each full name, such as 飛車.
var fullNames = [len(kindNames)]rune{
	board.Pawn: '兵', board.Lance: '車', board.Knight: '馬', board.Silver: '将', board.Gold: '将',
	board.Rook: '車', board.King: '将', board.PromotedPawn: '金', board.Dragon: '王',
}

// modifiers reads all between the piece's first character and the origin.
func (s *scanner) modifiers(n *Name) {
	if s.text == "" || s.text[0] < utf8.RuneSelf {
		return
	}
	s.restOfPiece(n)
	n.Lateral, n.Motion = choose(s, laterals), choose(s, motions)
	if n.Motion != NoMotion {
		s.acceptWord("がる", "がり", "る", "ル", "り", "く", "き")
	}
	if n.Lateral == NoLateral {
		n.Lateral = choose(s, laterals)
	}
	declines := s.acceptWord("不成", "成らず", "ならず")
	if declines {
		n.Action = Decline
	} else {
		n.Action = choose(s, actions)
	}
	if n.Action != NoAction {
		s.acceptWord("る", "ル", "り", "つ", "ち", "い", "駒")
	}
}

// restOfPiece reads the second character of a piece's full name, if it is there.
func (s *scanner) restOfPiece(n *Name) {
	next, size := s.peek()
	switch {
	case n.Kind == board.Bishop && next == '行':
		n.forwardIfAny = true
	case n.Kind == board.Dragon && next == '馬':
		n.Kind = board.Horse
	case next != fullNames[n.Kind]:
		return
	}
	s.text = s.text[size:]
}
