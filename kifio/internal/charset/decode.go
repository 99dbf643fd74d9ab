// Package charset finds the encoding of a file from its content, and converts
// text to and from it without losing a character silently.
package charset

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"tsugiban/kifio/internal/report"
)

// Encoding is a way of storing text as bytes.
type Encoding uint8

// The encodings. ShiftJIS is Windows code page 932.
const (
	UTF8 Encoding = iota
	UTF8BOM
	ShiftJIS
	EUCJP
	UTF16LE
	UTF16BE
)

var encodings = [...]struct {
	name, mark string
	codec      encoding.Encoding
}{
	UTF8:     {"UTF-8", "", unicode.UTF8},
	UTF8BOM:  {"UTF-8", "\xef\xbb\xbf", unicode.UTF8},
	ShiftJIS: {"Shift_JIS", "", japanese.ShiftJIS},
	EUCJP:    {"EUC-JP", "", japanese.EUCJP},
	UTF16LE:  {"UTF-16", "\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	UTF16BE:  {"UTF-16", "\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
}

// String returns the name by which files declare the encoding.
func (e Encoding) String() string { return encodings[e].name }

// Decode returns data as text whose lines end in "\n", and its encoding.
// Bytes that mean nothing become U+FFFD and are noted.
func Decode(data []byte, notes *report.Notes) (string, Encoding) {
	text, found := decode(data)
	text = strings.TrimRight(text, "\x00\x1a") // padding, and the DOS end of file
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	if found > UTF8BOM || !utf8.Valid(data) {
		noteBadBytes(text, notes)
	}
	return text, found
}

func decode(data []byte) (string, Encoding) {
	for e, candidate := range encodings {
		if body, marked := bytes.CutPrefix(data, []byte(candidate.mark)); marked && candidate.mark != "" {
			return convert(body, Encoding(e)), Encoding(e)
		}
	}
	if utf8.Valid(data) {
		return string(data), UTF8
	}
	if mostlyUTF8(data) {
		return convert(data, UTF8), UTF8
	}
	sjis := convert(data, ShiftJIS)
	if doubts := oddities(sjis); doubts > 0 {
		if euc := convert(data, EUCJP); oddities(euc) < doubts {
			return euc, EUCJP
		}
	}
	return sjis, ShiftJIS
}

// convert cannot fail: these decoders replace what they do not know.
func convert(data []byte, e Encoding) string {
	text, _ := encodings[e].codec.NewDecoder().Bytes(data)
	return string(text)
}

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

// oddities counts the signs of a wrong decoding: bad bytes and half-width kana.
func oddities(text string) (count int) {
	for _, r := range text {
		if r == utf8.RuneError || r >= '｡' && r <= 'ﾟ' {
			count++
		}
	}
	return count
}

func noteBadBytes(text string, notes *report.Notes) {
	for line := 1; ; {
		before, after, found := strings.Cut(text, "\uFFFD")
		if !found {
			return
		}
		line += strings.Count(before, "\n")
		notes.Add(report.BadBytes, line, "")
		text = after
	}
}
