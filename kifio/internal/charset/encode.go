package charset

import (
	"strings"
	"unicode/utf8"

	"tsugiban/kifio/internal/report"
)

// windowsForms are characters that JIS has, but Windows reads as another code point.
var windowsForms = map[rune]rune{'\u301c': '\uff5e', '\u2212': '\uff0d', '\u2014': '\u2015', '\u2016': '\u2225'}

// substitutes stand in for characters that the Japanese encodings lack.
var substitutes = map[rune]rune{'☗': '▲', '☖': '△', '¥': '￥', '\u00a0': ' '}

// geta is the printer's mark for a missing character.
const geta = '〓'

// Encode returns text in an encoding, after ReplaceMissing. If the bytes could be
// taken for another encoding, a last line declares theirs: remarkPrefix is what
// begins such a line, or "" if the format has none.
func Encode(text string, e Encoding, remarkPrefix string, notes *report.Notes) []byte {
	text = ReplaceMissing(text, e, notes)
	data := append([]byte(encodings[e].bom), encode(text, e)...)
	if read := decode(data); remarkPrefix != "" && (read.unsure || string(read.text) != text) {
		data = append(data, encode(remarkPrefix+declaration(e), e)...)
	}
	return data
}

// encode converts text, all of whose characters the encoding must have.
func encode(text string, e Encoding) []byte {
	data, _ := encodings[e].codec.NewEncoder().Bytes([]byte(text))
	return data
}

// declaration returns the line that declares an encoding. It is matched as bytes and
// holds a Japanese word, so it stops matching once the file is converted.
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
	encodable := map[rune]bool{}
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf {
			return r
		}
		canEncode, known := encodable[r]
		if !known {
			data, err := encodings[e].codec.NewEncoder().Bytes([]byte(string(r)))
			canEncode = err == nil && string(convert(data, e)) == string(r)
			encodable[r] = canEncode
		}
		if canEncode {
			return r
		}
		if twin, ok := windowsForms[r]; ok {
			notes.Add(report.TwinCharacters, 0, string(r))
			return twin
		}
		notes.Add(report.LostCharacters, 0, string(r))
		if alike, ok := substitutes[r]; ok {
			return alike
		}
		return geta
	}, text)
}
