package record

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tsugiban/board"
	"tsugiban/kifio/internal/lazyregexp"
)

// These patterns match the labels that stand beside a name, in folded text. A rank takes only the
// numerals that can be a rank, so 健一四段 is 健一 of the fourth dan.
const (
	rankPattern = `(?:女流|アマチュア|アマ|奨励会|指導棋士|名誉|準|贈)?\s?` +
		`(?:(?:[初一二三四五六七八九十弐参1-9]|10)段格?|(?:十[一二三四五六七八九]?|[一二三四五六七八九]|[12]\d|30|[1-9])級)`
	titlePattern = `(?:(?:永世|名誉|前|クイーン|女流|(?:朝日)?アマ|学生|[小中]学生|高校|支部|赤旗|実力制第.代|(?:十[一二三四五六七八九]?|二十|[12]\d)世)*` +
		`(?:[竜龍]王|名人|王位|王座|棋王|王将|棋聖|叡王|女王|清麗|白玲|倉敷藤花|新人王|十段|[二三四五六七八2-8]冠王?)|(?:NHK|JT|朝日)杯(?:選手権者|覇者)?|女流棋士|女流|挑戦者)`
	// A word of spacedPattern could be a part of a name, and so counts only if it stands apart.
	spacedPattern = `(?:[元新](?:` + rankPattern + `|` + titlePattern + `)|二十[一二三四五六七八九]?級|三十級|銀河|達人|アマチュア|アマ|プロ|` + ratingPattern +
		`|(?i:\d\d?(?:st|nd|rd|th)?[- ]?(?:dan|kyu)|\d\d?[dk]|meijin|ryuo[uh]?))`
	ratingPattern  = `(?:(?:R|レート|レーティング|(?i:rating|elo))[:.= ]?\d{3,4}|\d{3,4}点)`
	labelPattern   = `(?:` + rankPattern + `|` + titlePattern + `|` + spacedPattern + `)`
	openPattern    = `[(\[{<【〔〈《「『]`
	closePattern   = `[)\]}>】〕〉》」』]`
	insidePattern  = `[^()\[\]{}<>【】〔〕〈〉《》「」『』]`
	nameSeparators = " ・/,、:"
)

// Each label or its separator has one of these characters, so a name without them needs no match.
const (
	sideMarks        = "▲△▼▽☗☖"
	closeBrackets    = ")]}>】〕〉》」』"
	rankCharacters   = "段級"
	titleCharacters  = "段冠王名棋清玲倉杯流挑"
	suffixCharacters = "マロんく君氏生"
	labelCharacters  = nameSeparators + sideMarks + closeBrackets + rankCharacters + titleCharacters + suffixCharacters + "点レR"
	digits           = "0123456789"
)

var (
	onlyLabelsRE = lazyregexp.New(`^(?:` + labelPattern + `[ ・]?)+$`)
	// initialRE matches 佐藤(康), by which newspapers tell apart two players of one family name.
	initialRE = lazyregexp.New(`^(\p{Han}{1,3}) ?\(([^\P{Han}先後勝負])\)$`)
)

// labelledForms match a name with a label before or after it, in order of preference. The one group is the name.
// A form is tried only on text that has one of its characters, since a match is slow.
var labelledForms = []struct {
	characters string
	re         func() *regexp.Regexp
}{
	{sideMarks, lazyregexp.New(`^[` + sideMarks + `](.+)$`)},
	{closeBrackets, lazyregexp.New(`^(.+?)` + openPattern + `(?:` + insidePattern + `|` + openPattern + insidePattern + `*` + closePattern + `)*` +
		closePattern + `\*?$`)},
	{nameSeparators, lazyregexp.New(`^(.+?)(?:[ ・/,、:]` + spacedPattern + `|` + rankPattern + `|` + titlePattern + `)$`)},
	{rankCharacters + titleCharacters, lazyregexp.New(`^(.+?)(?:` + rankPattern + `|` + titlePattern + `)$`)},
	{digits, lazyregexp.New(`^(.*[^ -~])` + ratingPattern + `$`)},
	{digits, lazyregexp.New(`^(.+[段級]) ?\d{3,4}$`)},
	{suffixCharacters, lazyregexp.New(`^(.*\p{Han}.+?)(?:アマ|プロ|さん|くん|君|氏|先生)$`)},
	{closeBrackets, lazyregexp.New(`^` + openPattern + ` ?(?:(?:` + labelPattern + `|\d{1,4}\??)[ ・/,]*)+` + closePattern + `(.+)$`)},
	{" ・:", lazyregexp.New(`^(?:` + labelPattern + `|BOT|PRO|LP)[ ・:](.+)$`)},
	{rankCharacters, lazyregexp.New(`^(?:` + rankPattern + `)([^\p{Hiragana}目].+)$`)},
	{titleCharacters, lazyregexp.New(`^(?:` + titlePattern + `)(\p{Han}{2}.+)$`)},
}

// withoutLabel takes one label off a name, or returns "" if it has none.
func withoutLabel(name string) string {
	for _, form := range labelledForms {
		if !strings.ContainsAny(name, form.characters) {
			continue
		}
		if parts := form.re().FindStringSubmatch(name); parts != nil {
			return parts[1]
		}
	}
	return ""
}

// Fold returns text with one form of each character, whatever its width, and single spaces between
// its words. A voiced mark joins its kana, and characters that show nothing are left out.
func Fold(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '゛', r == '゜':
			return r - '゛' + '\u3099'
		case r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(norm.NFKC.String(text)), " ")
}

// BareName returns a player's folded name without the ranks, titles, ratings and remarks in brackets
// that stand before or after it. A name that is nothing else, such as a computer's 初段, stays whole.
func BareName(player string) string {
	const longestName, mostLabels = 300, 8
	name := Fold(player)
	if len(name) > longestName {
		return name
	}
	for i := 0; i < mostLabels && strings.ContainsAny(name, labelCharacters); i++ {
		if parts := initialRE().FindStringSubmatch(name); parts != nil {
			return parts[1] + parts[2]
		}
		rest := withoutLabel(name)
		if rest == "" || onlyLabelsRE().MatchString(name) {
			break
		}
		name = cmp.Or(strings.Trim(rest, nameSeparators), name)
	}
	return name
}

// PlayerKey is the same for all the ways in which one player's name is written:
// with a rank, a title or a rating, with spaces, and in any width or case.
func PlayerKey(player string) string {
	return strings.ToLower(strings.ReplaceAll(BareName(player), " ", ""))
}

// Player returns the name of a side's player as it is written, or "".
func (r *Record) Player(c board.Color) string {
	return r.Header(SideName(c, false), SideName(c, true))
}

// PlayerKeys returns the PlayerKey of Black and of White.
func (r *Record) PlayerKeys() [2]string {
	return [2]string{PlayerKey(r.Player(board.Black)), PlayerKey(r.Player(board.White))}
}

// SideOf returns the side of the person who goes by some keys, in a game whose
// players have the keys given first. It reports false unless just one side is theirs.
func SideOf(players [2]string, keys []string) (side board.Color, played bool) {
	isTheirs := func(c board.Color) bool { return players[c] != "" && slices.Contains(keys, players[c]) }
	if isTheirs(board.White) {
		side = board.White
	}
	return side, isTheirs(board.Black) != isTheirs(board.White)
}
