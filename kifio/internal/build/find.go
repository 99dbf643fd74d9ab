package build

import (
	"regexp"
	"unicode"
	"unicode/utf8"

	"tsugiban/board"
	"tsugiban/board/notation"
)

// letterMoveRE matches a move in Western, USI or CSA notation. A bare "P76" is
// too much like other text.
var letterMoveRE = regexp.MustCompile(
	`^(\+?[PLNSGBRKHDT](([1-9][1-9a-i])?[-x*'’][1-9][1-9a-i]|[1-9][a-i])|([1-9][a-i]){2}|[+-]\d{4}[A-Z]{2})\b`)

// FindMove returns the offset of the first move among other text, or -1.
func FindMove(text string) int {
	before := ' '
	for at, r := range text {
		rest := text[at:]
		inWord := before < utf8.RuneSelf && (unicode.IsLetter(before) || unicode.IsDigit(before))
		if startsJapaneseMove(r, rest) || !inWord && startsLetterMove(rest) {
			return at
		}
		before = r
	}
	return -1
}

func startsLetterMove(text string) bool {
	const shortest, longest = len("P7f"), len("+R1a-1b ")
	if len(text) < shortest {
		return false
	}
	// Dates and times are too common to try a match at each number.
	first := text[0]
	likely := (first == '+' || first == '-') && text[1] != '-' || first >= 'B' && first <= 'T' || first >= '1' && first <= '9' && text[1] >= 'a' && text[1] <= 'i'
	return likely && letterMoveRE.MatchString(text[:min(len(text), longest)])
}

// startsJapaneseMove takes a text and its first character.
func startsJapaneseMove(first rune, text string) bool {
	switch first {
	case '▲', '△', '☗', '☖', '▼', '▽', '同', '仝', '一', '二', '三', '四', '五', '六', '七', '八', '九':
	default:
		if (first < '1' || first > '9') && (first < '１' || first > '９') {
			return false
		}
	}
	name, rest, ok := notation.Cut(text)
	// Without a mark, the と of "12と13" or "合同と" is a particle.
	next, _ := utf8.DecodeRuneInString(rest)
	particle := name.Kind == board.PromotedPawn && !name.HasSide && (unicode.IsLetter(next) || unicode.IsDigit(next))
	return ok && !particle
}
