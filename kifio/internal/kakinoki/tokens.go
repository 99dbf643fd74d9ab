package kakinoki

import (
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/lazyregexp"
)

// tokenKind classifies the parts of move text: moves in a row, as in KI2, books and PSN.
type tokenKind uint8

const (
	// badToken is the rest of the text, from the first part that cannot be read.
	badToken tokenKind = iota
	entryToken
	clockToken
	summaryToken
	resultToken
	// commentToken is PSN's comment in braces, or a mark such as "!".
	commentToken
	// labelToken is a diagram's label, a branch mark or other words beside the moves.
	labelToken
	// connectiveToken is a word that only leads from one move to the next.
	connectiveToken
	// openToken and closeToken are the parentheses around a variation in PSN.
	openToken
	closeToken
)

type token struct {
	kind tokenKind
	text string
	// offset is where the token begins in the move text.
	offset int
	entry  entry
	clock  clock
}

const (
	separators = blanks + "\n、，,。．.;；・･→⇒➡>＞~～〜…‥/／―—「」『』\"=＝"
	openers    = "(（[［【〔〈《<＜"
	closers    = ")）]］】〕〉》>＞"
	// maxLookahead limits searches of the remaining text, which would be quadratic.
	maxLookahead = 2000
	// figurePattern matches a diagram's name.
	figurePattern = `(?:第?[0-9０-９一二三四五六七八九十A-ZＡ-Ｚ]+|途中|結果|基本|指了|投了|最終|参考|問題|正解|テーマ|詰め?上が?り?|上|下|左|右)?図`
)

var (
	resultRE     = lazyregexp.New(`^(1-0|0-1|1/2-1/2|½-½|\*|--(?i:(sente|gote|black|white) won)--)(\s|$)`)
	mateRE       = lazyregexp.New(`^(で|の|にて)?[0-9０-９一二三四五六七八九十]*手?(で|の)?詰[みめ]?(です|ます|となる|となります)?([。！!\s　]|$)`)
	labelRE      = lazyregexp.New(`^(` + figurePattern + `|※|[①-⑳㋐-㋾ⓐ-ⓩⒶ-Ⓩ]|[イロハニホヘトチリヌA-EＡ-Ｅ]|\$\d+)`)
	connectiveRE = lazyregexp.New(`^([0-9０-９]+手目は?|以下|から|より|そして|続いて|に対して?|と進んで|と進み(ます|ました)?|と進む|に|と|-|－|ー)`)
	// verdictRE matches the start of a verdict after the moves: "で互角", but not "では遅い".
	verdictRE = lazyregexp.New(`^(で[^はも]|と|まで|迄|が正解|以下)`)
	// damagedBracketRE matches what in brackets was meant as an origin, a time or a modifier.
	damagedBracketRE = lazyregexp.New(`^[\s　]*([0-9０-９]{2}|[0-9０-９]+[:：].*|[左右直上引寄不成生打]+)[\s　]*$`)
)

// tokens yields the tokens of move text.
func tokens(moveText string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for rest := moveText; ; {
			text := trimSeparators(rest)
			if text == "" {
				return
			}
			newSentence := strings.Contains(rest[:len(rest)-len(text)], "。") || strings.HasSuffix(moveText[:len(moveText)-len(text)], "）")
			var t token
			t, rest = cutToken(text, newSentence)
			t.offset = len(moveText) - len(text)
			if !yield(t) {
				return
			}
		}
	}
}

func trimSeparators(text string) string {
	text = trimLeft(text)
	if startsWithMark(text) {
		return text // as in KI2
	}
	return strings.TrimLeft(text, separators)
}

// cutToken reads the first token of a text. Any words without a move can follow
// the end of a sentence.
func cutToken(text string, newSentence bool) (t token, rest string) {
	take := func(kind tokenKind, size int) (token, string) {
		return token{kind: kind, text: text[:size]}, text[size:]
	}
	if _, move, numbered := cutMoveNumber(text); numbered {
		text = strings.TrimLeft(move, ".… ")
	}
	if e, rest, ok := cutEntry(text); ok && (e.isMove() || !startsWord(rest) || startsSummary(rest)) {
		return token{kind: entryToken, text: e.text, entry: e}, rest
	}
	switch first, size := utf8.DecodeRuneInString(text); {
	case len(text) <= maxLookahead && startsSummary(text):
		return take(summaryToken, summarySize(text))
	case strings.ContainsRune("!?！？", first):
		return take(commentToken, len(text)-len(strings.TrimLeft(text, "!?！？")))
	case first == '{':
		if comment, rest, closed := strings.Cut(text[size:], "}"); closed {
			return token{kind: commentToken, text: strings.TrimSpace(comment)}, rest
		}
	case first == '(' && startsVariation(text[size:]):
		return take(openToken, size)
	case first == ')':
		return take(closeToken, size)
	case strings.ContainsRune(openers, first):
		return cutBracketed(text)
	}
	for _, form := range [...]struct {
		re   func() *regexp.Regexp
		kind tokenKind
	}{{resultRE, resultToken}, {mateRE, summaryToken}} {
		if found := form.re().FindString(text); found != "" {
			return take(form.kind, len(strings.TrimRight(found, "\n")))
		}
	}
	label, connective := labelRE().FindString(text), connectiveRE().FindString(text)
	switch {
	case label != "" && (strings.HasSuffix(label, "図") || !startsWord(text[len(label):]) || startsEntry(text[len(label):])):
		return take(labelToken, len(label))
	case (newSentence || verdictRE().MatchString(text)) && len(text) <= maxLookahead && !resemblesMove(text):
		return take(labelToken, len(text))
	case connective != "":
		return take(connectiveToken, len(connective))
	}
	return take(badToken, len(text))
}

// startsVariation reports whether a numbered Western move comes first.
func startsVariation(text string) bool {
	_, move, numbered := cutMoveNumber(trimLeft(text))
	move = strings.TrimLeft(move, ".… ")
	return numbered && startsEntry(move) && move[0] < utf8.RuneSelf
}

// summarySize returns the length of a まで summary: up to a full stop or a move.
func summarySize(text string) int {
	if at := build.FindMove(text); at > 0 {
		text = text[:at]
	}
	sentence, _, _ := strings.Cut(text, "。")
	return len(sentence)
}

// cutBracketed reads a time or a label, up to the bracket that closes the first.
func cutBracketed(text string) (t token, rest string) {
	depth := 0
	for at, r := range text {
		switch {
		case strings.ContainsRune(openers, r):
			depth++
		case strings.ContainsRune(closers, r):
			depth--
		}
		if depth > 0 {
			continue
		}
		t.text, rest = text[:at+utf8.RuneLen(r)], text[at+utf8.RuneLen(r):]
		if c, ok := parseClock(t.text); ok {
			return token{kind: clockToken, text: t.text, clock: c}, rest
		}
		if !damagedBracketRE().MatchString(withoutBrackets(t.text)) {
			return token{kind: labelToken, text: t.text}, rest
		}
		break
	}
	return token{text: text}, ""
}

func withoutBrackets(label string) string { return strings.Trim(label, openers+closers+blanks) }

func startsBadToken(text string) bool {
	for t := range tokens(text) {
		return t.kind == badToken
	}
	return false
}

// countMoves returns the number of moves in the text, or 0 if it cannot all be read.
func countMoves(moveText string) (moves int) {
	for t := range tokens(moveText) {
		if t.kind == badToken {
			return 0
		}
		if t.kind == entryToken && t.entry.isMove() {
			moves++
		}
	}
	return moves
}
