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

// Encode returns text in an encoding. Each character that the encoding lacks
// is replaced and noted.
func Encode(text string, e Encoding, notes *report.Notes) []byte {
	if e == ShiftJIS || e == EUCJP {
		text = replaceMissing(text, e, notes)
	}
	// Nothing is left that the encoder could refuse.
	body, _ := encodings[e].codec.NewEncoder().Bytes([]byte(text))
	return append([]byte(encodings[e].mark), body...)
}

func replaceMissing(text string, e Encoding, notes *report.Notes) string {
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
