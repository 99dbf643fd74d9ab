package charset

import (
	"strings"
	"unicode/utf8"

	"tsugiban/kifio/internal/report"
)

// twins are characters that JIS has, but Windows reads as another code point.
var twins = map[rune]rune{'\u301c': '\uff5e', '\u2212': '\uff0d', '\u2014': '\u2015', '\u2016': '\u2225'}

// lookAlikes stand in for characters that the Japanese encodings lack.
var lookAlikes = map[rune]rune{'☗': '▲', '☖': '△', '¥': '￥', '\u00a0': ' '}

// geta is the printer's mark for a missing character.
const geta = '〓'

// Encode returns text in an encoding, after ReplaceMissing. If the bytes would be
// taken for another encoding, a last line declares theirs: remarkMark is what
// begins such a line, or "" if the format has none.
func Encode(text string, e Encoding, remarkMark string, notes *report.Notes) []byte {
	text = ReplaceMissing(text, e, notes)
	data := append([]byte(encodings[e].mark), encode(text, e)...)
	if read, _, _ := decode(data); remarkMark != "" && string(read) != text {
		data = append(data, encode(remarkMark+declaration(e), e)...)
	}
	return data
}

// encode takes text that holds nothing which the encoder could refuse.
func encode(text string, e Encoding) []byte {
	data, _ := encodings[e].codec.NewEncoder().Bytes([]byte(text))
	return data
}

// declaration is sought as bytes. Its Japanese word keeps it from misleading
// once a file has been converted to another encoding.
func declaration(e Encoding) string { return "文字コード encoding=" + e.String() + "\r\n" }

// ReplaceMissing replaces and notes each character that an encoding lacks, and
// what no text file holds: NUL, and bytes that are not UTF-8.
func ReplaceMissing(text string, e Encoding, notes *report.Notes) string {
	for range strings.Count(text, "\x00") {
		notes.Add(report.ChangedText, 0, "U+0000")
	}
	text = strings.ReplaceAll(text, "\x00", string(geta))
	if !utf8.ValidString(text) {
		notes.Add(report.ChangedText, 0, "\uFFFD")
		text = strings.ToValidUTF8(text, string(geta))
	}
	if e != ShiftJIS && e != EUCJP {
		return text
	}
	held := map[rune]bool{}
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf {
			return r
		}
		holds, known := held[r]
		if !known {
			data, err := encodings[e].codec.NewEncoder().Bytes([]byte(string(r)))
			holds = err == nil && string(convert(data, e)) == string(r)
			held[r] = holds
		}
		if holds {
			return r
		}
		if twin, ok := twins[r]; ok {
			notes.Add(report.TwinCharacters, 0, string(r))
			return twin
		}
		notes.Add(report.LostCharacters, 0, string(r))
		if alike, ok := lookAlikes[r]; ok {
			return alike
		}
		return geta
	}, text)
}
