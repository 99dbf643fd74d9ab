package charset

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// guessEncoding returns data, which has no byte order mark, as text in its likeliest encoding.
func guessEncoding(data []byte) ([]byte, Encoding) {
	for _, e := range [...]Encoding{UTF8, ShiftJIS, EUCJP} {
		if bytes.HasSuffix(data, encode(declaration(e), e)) {
			return convert(data, e), e
		}
	}
	valid := utf8.Valid(data)
	switch {
	case valid && !hasKanaName(data):
		return data, UTF8
	case valid:
		return convert(data, ShiftJIS), ShiftJIS
	case mostlyUTF8(data):
		return convert(data, UTF8), UTF8
	}
	sjis := convert(data, ShiftJIS)
	if badBytePenalty(sjis) == 0 && slices.ContainsFunc(data, neverInEUC) {
		return sjis, ShiftJIS
	}
	if penalty := badBytePenalty(sjis) + countRareShiftJIS(data) + misplacedKana(sjis); penalty > 0 {
		if euc := convert(data, EUCJP); badBytePenalty(euc)+countRareEUC(data) < penalty {
			return euc, EUCJP
		}
	}
	return sjis, ShiftJIS
}

func neverInEUC(b byte) bool { return b > 0x80 && b < 0xa0 && b != 0x8e && b != 0x8f }

// mostlyUTF8 reports whether data is UTF-8 with a little damage, such as a cut
// last character. Other encodings form long sequences only by chance.
func mostlyUTF8(data []byte) bool {
	good, bad := 0, 0
	for len(data) > 0 && utf8.FullRune(data) {
		r, size := utf8.DecodeRune(data)
		if size >= 3 {
			good++
		} else if size == 1 && r == utf8.RuneError {
			bad++
		}
		if bad > good+64 {
			return false
		}
		data = data[size:]
	}
	return good >= 4*bad
}

func isHalfWidthKana(r rune) bool { return r >= '｡' && r <= 'ﾟ' }

var kanaNameRE = regexp.MustCompile(`(?m)^N[+-][ｦ-ﾟ]+([^A-Za-zｦ-ﾟ]|$)`)

// hasKanaName reports whether valid UTF-8 is rather CSA in Shift_JIS: the bytes
// of a name such as ﾐｽﾞｷ are both.
func hasKanaName(data []byte) bool {
	const firstKana, lastKana = 0xa1, 0xdf
	ascii := true
	for _, b := range data {
		if b >= utf8.RuneSelf && (b < firstKana || b > lastKana) {
			return false
		}
		ascii = ascii && b < utf8.RuneSelf
	}
	return !ascii && !bytes.Contains(data, []byte("encoding=UTF-8")) && kanaNameRE.Match(convert(data, ShiftJIS))
}

// badBytePenalty scores undecodable bytes, each as much as four rare characters.
func badBytePenalty(text []byte) int { return 4 * bytes.Count(text, []byte("\uFFFD")) }

// countRareShiftJIS counts the rare kanji whose bytes EUC-JP's common ones would give.
func countRareShiftJIS(data []byte) (count int) {
	for i := 0; i < len(data); i++ {
		if data[i] >= 0xe0 {
			count++
		}
		if data[i] >= 0xe0 || data[i] > 0x80 && data[i] < 0xa0 {
			i++
		}
	}
	return count
}

// countRareEUC counts the characters that are neither kana, signs nor common kanji.
func countRareEUC(data []byte) (count int) {
	for i := 0; i < len(data); i++ {
		if lead := data[i]; lead >= utf8.RuneSelf {
			if lead < 0xa1 || lead > 0xa5 && lead < 0xb0 || lead >= 0xd0 {
				count++
			}
			i++
		}
	}
	return count
}

// misplacedKana counts the half-width kana that cannot follow the character before them.
func misplacedKana(text []byte) (count int) {
	var previous rune
	for _, r := range string(text) {
		if isHalfWidthKana(r) && !canFollow(r, previous) {
			count++
		}
		previous = r
	}
	return count
}

func canFollow(kana, previous rune) bool {
	switch kana {
	case 'ﾞ':
		return strings.ContainsRune("ｳｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾊﾋﾌﾍﾎ", previous)
	case 'ﾟ':
		return strings.ContainsRune("ﾊﾋﾌﾍﾎ", previous)
	case 'ｬ', 'ｭ', 'ｮ':
		return strings.ContainsRune("ｷｼﾁﾃﾆﾋﾌﾐﾘﾞﾟ", previous)
	case 'ｧ', 'ｨ', 'ｩ', 'ｪ', 'ｫ':
		return strings.ContainsRune("ｳｸｼﾁﾂﾃﾄﾌﾞ", previous)
	case '｡', '｣', '､', '･', 'ｯ', 'ｰ':
		return previous >= 'ｦ' && previous <= 'ﾟ'
	default:
		return true
	}
}
