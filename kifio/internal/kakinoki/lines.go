package kakinoki

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// lineKind is what a line is, judged by its text alone.
type lineKind uint8

const (
	otherLine lineKind = iota
	ignoredLine
	remarkLine
	commentLine
	bookmarkLine
	headingLine
	headerLine
	variationLine
	handLine
	rankLine
	turnLine
	playedLine
	numberedLine
	runLine
	summaryLine
)

func isBlank(r rune) bool {
	return r == ' ' || r == '　' || r == '\t' || r == '\u00a0' || r == '\ufeff'
}

func trim(text string) string {
	if text = trimLeft(text); text != "" && text[len(text)-1] == ')' {
		return text // as most lines end
	}
	return strings.TrimRightFunc(text, isBlank)
}

func trimLeft(text string) string {
	for i, r := range text {
		if !isBlank(r) {
			return text[i:]
		}
	}
	return ""
}

func hasDigit(text string) bool { _, _, ok := cutNumber(text); return ok }
func isFileRuler(line string) bool {
	return strings.Join(strings.Fields(width.Fold.String(line)), "") == "987654321"
}

// classify takes a line without blanks around it.
func classify(line string) lineKind {
	if line == "" {
		return ignoredLine
	}
	switch line[0] {
	case '*':
		return commentLine
	case '&':
		return bookmarkLine
	case '#':
		return pick(strings.HasPrefix(line[1:], playedPrefix), playedLine, remarkLine)
	case '|':
		return rankLine
	}
	if _, rest, ok := cutMoveNumber(line); ok && startsEntry(rest) {
		return numberedLine
	}
	if strings.HasPrefix(line, "+--") || line == "盤面回転" || line == "盤面反転" || hasDigit(line) && isFileRuler(line) {
		return ignoredLine
	}
	if _, rest, ok := cutSide(line); ok && rest == "番" {
		return turnLine
	}
	if rest, ok := strings.CutPrefix(line, "手数"); ok {
		switch r, _ := utf8.DecodeRuneInString(trimLeft(rest)); r {
		case '-', '－', '―', '—':
			return headingLine
		case '=', '＝':
			return playedLine
		}
	}
	if key, _, ok := cutHeader(line); ok {
		return classifyHeader(key)
	}
	switch {
	case startsSummary(line):
		return summaryLine
	case startsEntry(line), startsWithMark(line):
		return runLine
	}
	return otherLine
}

func classifyHeader(key string) lineKind {
	if _, rest, ok := cutSide(key); ok && (rest == handSuffix || rest == "の持ち駒") {
		return handLine
	}
	if key == variationKey {
		return variationLine
	}
	return headerLine
}

// cutHeader splits a line at its first colon. A half-width colon does not
// count in a clock time or an address.
func cutHeader(line string) (key, value string, ok bool) {
	at := strings.IndexFunc(line, func(r rune) bool { return r == '：' || r == ':' })
	if at <= 0 {
		return "", "", false
	}
	colon, size := utf8.DecodeRuneInString(line[at:])
	key, value = line[:at], line[at+size:]
	if last := key[at-1]; colon == ':' && (last >= '0' && last <= '9' && hasDigit(value) || strings.HasPrefix(value, "//")) {
		return "", "", false
	}
	return trim(key), trim(value), true
}

// cutSide reads 先手, 後手, 下手 or 上手.
func cutSide(text string) (c board.Color, rest string, ok bool) {
	for c := range board.White + 1 {
		for _, handicap := range [...]bool{false, true} {
			if rest, ok := strings.CutPrefix(text, record.SideName(c, handicap)); ok {
				return c, rest, true
			}
		}
	}
	return c, text, false
}

// cutNumber reads up to nine digits of either width.
func cutNumber(text string) (n int, rest string, ok bool) {
	for range 9 {
		r, size := utf8.DecodeRuneInString(text)
		if r >= '０' {
			r -= '０' - '0'
		}
		if r < '0' || r > '9' {
			break
		}
		n, text, ok = n*10+int(r-'0'), text[size:], true
	}
	return n, text, ok
}

// cutMoveNumber reads the number of a KIF line and what parts it from the move.
func cutMoveNumber(line string) (n int, rest string, ok bool) {
	if n, rest, ok = cutNumber(line); !ok {
		return 0, line, false
	}
	move := trimLeft(strings.TrimPrefix(rest, "."))
	return n, move, move != rest || startsWithMark(move)
}

// cutMark reads a ▲ or △ of any kind.
func cutMark(text string) (rest string, ok bool) {
	r, size := utf8.DecodeRuneInString(text)
	if !strings.ContainsRune("▲△☗☖▼▽", r) {
		return text, false
	}
	return trimLeft(text[size:]), true
}

func startsWithMark(text string) bool { _, ok := cutMark(text); return ok }

func startsEntry(text string) bool { _, _, ok := cutLeadingEntry(text); return ok }

// cutLeadingEntry is cutEntry for the first words of a line.
func cutLeadingEntry(text string) (e entry, rest string, ok bool) {
	if e, rest, ok = cutEntry(text); !ok {
		return e, rest, false
	}
	// A title can begin like an ending or a Western move: 投了図, S58年.
	next, _ := utf8.DecodeRuneInString(rest)
	if e.ending == record.NoEnding && text[0] > '~' || rest == "" {
		return e, rest, true
	}
	return e, rest, !unicode.IsLetter(next) && !unicode.IsDigit(next) || e.ending == record.NoEnding && text[0] <= '9' || startsSummary(rest)
}

// Recognises reports whether a line can only belong to these formats.
func Recognises(line string) bool {
	switch classify(trim(line)) {
	case headingLine, handLine, rankLine, numberedLine, runLine:
		return true
	case remarkLine:
		return strings.HasPrefix(line, "#KI")
	default:
		return false
	}
}

// HoldsOnlyMoves reports whether a text has moves, but no header or position.
func HoldsOnlyMoves(text string) (found bool) {
	for line := range strings.SplitSeq(text, "\n") {
		switch classify(trim(line)) {
		case headerLine, handLine, rankLine:
			return false
		case numberedLine, runLine:
			found = true
		default:
		}
	}
	return found
}
