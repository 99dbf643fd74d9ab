package kakinoki

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/record"
)

// textLine is a line, or several that a comment in braces joins.
type textLine struct {
	text           string
	number, offset int
}

// textLines visits the lines of a text whose first has a given number.
func textLines(text string, number int) iter.Seq[textLine] {
	return func(yield func(textLine) bool) {
		lastBrace := -1
		if strings.Contains(text, "}") { // which is the faster search
			lastBrace = strings.LastIndexByte(text, '}')
		}
		for offset := 0; offset <= len(text); {
			line := text[offset:]
			if size := strings.IndexByte(line, '\n'); size >= 0 {
				line = line[:size]
			}
			end, lines := offset+len(line), 1
			for open := end < lastBrace && opensComment(line); open; {
				closing := end + strings.IndexByte(text[end:], '}')
				after, _, _ := strings.Cut(text[closing:], "\n")
				lines += strings.Count(text[end:closing], "\n")
				end = closing + len(after)
				open = end < lastBrace && leavesBraceOpen(after)
			}
			if !yield(textLine{text[offset:end], number, offset}) {
				return
			}
			offset, number = end+1, number+lines
		}
	}
}

func leavesBraceOpen(text string) bool {
	return strings.LastIndexByte(text, '{') > strings.LastIndexByte(text, '}')
}

// opensComment reports whether a line of moves leaves a comment in braces open.
func opensComment(line string) bool {
	if !leavesBraceOpen(line) {
		return false
	}
	kind := classify(trim(line))
	return kind == moveTextLine || kind == numberedLine && !strings.Contains(line[:strings.IndexByte(line, '{')], "#")
}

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
	playersLine
	tagLine
	variationLine
	handLine
	rankLine
	// frameLine is the top or bottom of a diagram, or the numbers of its files.
	frameLine
	turnLine
	moveCountLine
	numberedLine
	moveTextLine
	summaryLine
)

func isBlank(r rune) bool {
	return r == ' ' || r == '　' || r == '\t' || r == '\u00a0' || r == '\ufeff'
}

func trim(text string) string {
	text = trimLeft(text)
	if text != "" {
		switch text[len(text)-1] {
		case ' ', '\t', "　"[2], "\u00a0"[1], "\ufeff"[2]: // Only these bytes can end a blank.
			return strings.TrimRightFunc(text, isBlank)
		}
	}
	return text
}

func trimLeft(text string) string {
	for text != "" && text[0] == ' ' {
		text = text[1:]
	}
	// Comparing bytes is quicker than decoding the first character of every line.
	if strings.HasPrefix(text, "\t") || strings.HasPrefix(text, "　") || strings.HasPrefix(text, "\u00a0") || strings.HasPrefix(text, "\ufeff") {
		return strings.TrimLeftFunc(text, isBlank)
	}
	return text
}

func hasDigit(text string) bool { _, _, ok := cutNumber(text); return ok }

func withoutBlanks(line string) string {
	return strings.Join(strings.Fields(width.Fold.String(line)), "")
}

// classify returns the kind of a trimmed line.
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
		return ifElse(strings.HasPrefix(line[1:], moveCountPrefix), moveCountLine, remarkLine)
	case '[':
		if _, rest := cutTags(line); rest != line {
			return tagLine
		}
	}
	if kind := classifyUsual(line); kind != otherLine {
		return kind
	}
	if _, _, ok := cutVariation(line); ok {
		return variationLine
	}
	if _, rest, ok := cutMoveNumber(line); ok && startsEntry(rest) {
		return numberedLine
	}
	if e, _, ok := cutLeadingEntry(line); ok && e.isMove() {
		return moveTextLine
	}
	if rest, ok := strings.CutPrefix(line, "手数"); ok {
		switch r, _ := utf8.DecodeRuneInString(trimLeft(rest)); r {
		case '-', '－', '―', '—':
			return headingLine
		case '=', '＝':
			return moveCountLine
		}
	}
	if kind := classifyDiagram(line); kind != otherLine {
		return kind
	}
	return classifyWords(line)
}

// classifyUsual is a quick test for the lines that programs write above the moves. It returns otherLine for the rest.
func classifyUsual(line string) lineKind {
	switch {
	case line[0] == '|' && startsRank(line):
		return rankLine
	case line == frame, line == fileNumbers:
		return frameLine
	case strings.HasPrefix(line, "手数--"):
		return headingLine
	case isUsualHeader(line):
		return headerLine
	}
	_, _, isHand := cutUsualHandLabel(line)
	return ifElse(isHand, handLine, otherLine)
}

// classifyDiagram returns otherLine for a line that is no part of a diagram.
func classifyDiagram(line string) lineKind {
	switch {
	case startsRank(line):
		return rankLine
	case strings.HasPrefix(line, "+--") && strings.Trim(line, "+-") == "", hasDigit(line) && withoutBlanks(line) == "987654321":
		return frameLine
	case line == "盤面回転", line == "盤面反転":
		return ignoredLine
	}
	if _, ok := parseTurn(line); ok {
		return turnLine
	}
	if _, _, ok := cutHandLabel(line); ok && line[0] != '{' {
		return handLine
	}
	return otherLine
}

func classifyWords(line string) lineKind {
	key, _, isHeader := cutHeader(line)
	switch {
	case key == variationKey:
		return variationLine
	case line[0] == '{' && !strings.HasPrefix(line, `{"`), line[0] == '(' && startsVariation(line[1:]), line[0] == ')' && !isHeader,
		line[0] <= '1' && resultRE().MatchString(line):
		return moveTextLine
	case cutPlayers(line) != nil:
		return playersLine
	case isHeader && build.FindMove(key) < 0:
		return headerLine
	case startsSummary(line):
		return summaryLine
	case startsEntry(line), startsWithMark(line):
		return moveTextLine
	}
	return otherLine
}

// cutVariation reads "変化：N手", which people also write as "【変化】N手目".
func cutVariation(line string) (number int, rest string, ok bool) {
	label, ok := strings.CutPrefix(strings.TrimPrefix(line, "【"), variationKey)
	if !ok {
		return 0, "", false
	}
	label = trimLeft(strings.TrimPrefix(label, "】"))
	value := strings.TrimPrefix(strings.TrimPrefix(label, "："), ":")
	number, rest, ok = cutNumber(trimLeft(value))
	after, counted := strings.CutPrefix(trimLeft(rest), "手")
	return number, strings.TrimPrefix(strings.TrimPrefix(after, "目"), "】"), ok && (counted || value != label)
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
	n, rest, ok = cutNumber(line)
	if !ok {
		return 0, line, false
	}
	move := trimLeft(strings.TrimPrefix(rest, "."))
	return n, move, move != rest || startsWithMark(move)
}

// cutMark reads a ▲ or △ of any kind.
func cutMark(text string) (rest string, ok bool) {
	r, size := utf8.DecodeRuneInString(text)
	switch r {
	case '▲', '△', '☗', '☖', '▼', '▽':
		return trimLeft(text[size:]), true
	}
	return text, false
}

func withoutMark(text string) string { rest, _ := cutMark(text); return rest }

func startsWithMark(text string) bool { _, ok := cutMark(text); return ok }

func startsEntry(text string) bool { _, _, ok := cutLeadingEntry(text); return ok }

// cutLeadingEntry is cutEntry for the first words of a line.
func cutLeadingEntry(text string) (e entry, rest string, ok bool) {
	e, rest, ok = cutEntry(text)
	if !ok {
		return e, rest, false
	}
	// A title can begin like an ending or a Western move: 投了図, S58年, H29.4.1.
	if e.isMove() && text[0] > '~' || rest == "" {
		return e, rest, true
	}
	isDate := text[0] > '9' && len(e.text) == len("H29") && len(rest) > 1 && strings.IndexByte("./", rest[0]) >= 0 && hasDigit(rest[1:])
	return e, rest, !isDate && !startsWord(rest) || e.isMove() && text[0] <= '9' || startsSummary(rest)
}

func startsWord(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) || unicode.IsDigit(first)
}

// Recognises reports whether a line can only belong to these formats.
func Recognises(line string) bool {
	line = trim(line)
	switch classify(line) {
	case headingLine, rankLine, numberedLine, tagLine:
		return true
	case handLine:
		_, _, named := cutSide(line)
		return named
	case moveTextLine:
		return startsEntry(line) || startsWithMark(line)
	case remarkLine:
		return strings.HasPrefix(line, "#KI")
	default:
		return false
	}
}

// HoldsOnlyMoves reports whether a text has moves, but no header or position.
func HoldsOnlyMoves(text string) (found bool) {
	for l := range textLines(text, 1) {
		switch line := trim(l.text); classify(line) {
		case headerLine:
			if key, value, _ := cutHeader(line); !labelsMoves(key, value) {
				return false
			}
			found = true
		case playersLine, tagLine, handLine, rankLine:
			return false
		case numberedLine, moveTextLine:
			found = true
		case otherLine:
			if holdsSFEN(line) {
				return false
			}
			found = found || build.FindMove(line) >= 0
		default:
		}
	}
	return found
}
