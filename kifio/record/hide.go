package record

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tsugiban/board"
	"tsugiban/kifio/internal/lazyregexp"
)

// HideNames takes the players' names out of the record. Headers that are about a player or hold a name are
// removed, and so are remarks. In comments and bookmarks a name becomes the word given for its side.
func (r *Record) HideNames(sides [2]string) {
	var names [2][]string
	for c := range board.White + 1 {
		names[c] = []string{r.Player(c), r.Header(SideName(c, false)+"省略名", SideName(c, true)+"省略名")}
	}
	hide := NameHider(names, sides)
	r.remarks = nil
	r.headers = slices.DeleteFunc(r.headers, func(h Header) bool {
		isAboutPlayer := slices.ContainsFunc([]string{"先手", "後手", "下手", "上手"}, func(side string) bool { return strings.Contains(h.Key, side) })
		return isAboutPlayer || hide(h.Key) != h.Key || hide(h.Value) != h.Value
	})
	for n := range r.All() {
		a := n.Annotation()
		if prose := hide(a.Prose); prose != a.Prose {
			a.Prose = prose
			n.SetComment(a.Comment())
		}
		bookmarks := slices.Clone(n.Bookmarks())
		for i, bookmark := range bookmarks {
			bookmarks[i] = hide(bookmark)
		}
		n.SetBookmarks(bookmarks)
	}
}

// NameHider returns a function that replaces each side's names in a text by the word given for the side. It finds
// a family or a given name alone too, in any width or case, and takes a rank or a title after it along.
// A name that both players share becomes ○○.
func NameHider(names [2][]string, sides [2]string) func(text string) string {
	standIns := map[string]string{}
	for c, side := range sides {
		for _, name := range names[c] {
			for _, part := range partsOfName(name) {
				if other, taken := standIns[part]; taken && other != side {
					standIns[part] = "○○"
				} else {
					standIns[part] = side
				}
			}
		}
	}
	return func(text string) string { return hideNames(text, standIns) }
}

// partsOfName returns the forms by which a text may call a player, in lower case and without spaces.
func partsOfName(player string) (parts []string) {
	const longestFamilyName = 4
	bare := strings.ToLower(BareName(player))
	whole, words := []rune(PlayerKey(player)), strings.FieldsFunc(bare, func(r rune) bool { return strings.ContainsRune(nameSeparators+"_", r) })
	parts = slices.DeleteFunc(words, func(word string) bool { return len(word) < 3 })
	if len(parts) == 1 {
		// Nothing shows where the family name ends, so it may end after any of the first kanji.
		for i := 1; i < len(whole) && i <= longestFamilyName && isKanji(whole[i-1]); i++ {
			if i > 1 || len(whole) <= 3 || !isKanji(whole[i]) {
				parts = append(parts, string(whole[:i]))
			}
			if len(whole)-i > 1 {
				parts = append(parts, string(whole[i:]))
			}
		}
	}
	if len(whole) > 0 {
		parts = append(parts, string(whole))
	}
	return parts
}

func isKanji(r rune) bool { return unicode.Is(unicode.Han, r) }

// trailingLabelsRE matches the labels after a name, in the text that searchable gives.
var trailingLabelsRE = lazyregexp.New(`^(?i:・?(?:` + rankPattern + `|` + titlePattern + `|アマ|プロ|さん|くん|君|氏|先生|` +
	openPattern + `(?:` + labelPattern + `|\d{3,4})` + closePattern + `))+`)

// searchable returns a text in the form of partsOfName, and where in the text each of its bytes begins and ends.
func searchable(text string) (folded string, spans [][2]int) {
	var out strings.Builder
	for from := 0; from < len(text); {
		to := from + norm.NFKC.NextBoundaryInString(text[from:], true)
		character := strings.ToLower(strings.ReplaceAll(Fold(text[from:to]), " ", ""))
		if text[from] == '\n' {
			character = "\n"
		}
		out.WriteString(character)
		for range len(character) {
			spans = append(spans, [2]int{from, to})
		}
		from = to
	}
	return out.String(), spans
}

func hideNames(text string, standIns map[string]string) string {
	folded, spans := searchable(text)
	var out strings.Builder
	copied := 0
	for at := 0; at < len(folded); at++ {
		name, end := "", at
		for part := range standIns {
			if len(part) <= len(name) || !strings.HasPrefix(folded[at:], part) {
				continue
			}
			labels := trailingLabelsRE().FindString(folded[at+len(part):])
			if standsAlone(text[:spans[at][0]], part, text[spans[at+len(part)-1][1]:], labels != "") {
				name, end = part, at+len(part)+len(labels)
			}
		}
		if name != "" {
			out.WriteString(text[min(copied, spans[at][0]):spans[at][0]] + standIns[name])
			copied, at = spans[end-1][1], end-1
		}
	}
	return out.String() + text[copied:]
}

// standsAlone reports whether a name between two texts is no part of another word, nor of a move.
func standsAlone(before, name, after string, isLabelled bool) bool {
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	first, size := utf8.DecodeRuneInString(name)
	last, _ := utf8.DecodeLastRuneInString(name)
	if size == len(name) && isKanji(first) {
		endsWord := !unicode.IsLetter(next) || strings.ContainsRune("はがのもにをとへかやで", next)
		return isLabelled || !isKanji(previous) && endsWord && !strings.ContainsRune("歩香桂銀金角飛玉王馬龍竜同先後上下一二三四五六七八九", first)
	}
	isLetter := func(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek) }
	continues := func(a, b rune) bool { return isLetter(a) && isLetter(b) || unicode.IsDigit(a) && unicode.IsDigit(b) }
	return !continues(previous, first) && (isLabelled || !continues(last, next))
}
