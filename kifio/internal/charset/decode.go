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
	"golang.org/x/text/transform"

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
	name, bom string
	codec     encoding.Encoding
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
	d := decode(data)
	text := unifyLineEnds(bytes.TrimRight(d.text, "\x00\x1a")) // padding, and the DOS end of file
	if d.unsure {
		notes.Add(report.GuessedEncoding, 0, d.encoding.String())
	}
	if !d.intact {
		noteBadBytes(text, notes)
	}
	return text, d.encoding
}

// decoded is a file's content as UTF-8.
type decoded struct {
	text     []byte
	encoding Encoding
	// intact is set if no bytes were replaced, and unsure if they could as well be in another encoding.
	intact, unsure bool
}

func decode(data []byte) decoded {
	for e, candidate := range encodings {
		if body, marked := bytes.CutPrefix(data, []byte(candidate.bom)); marked && candidate.bom != "" {
			if utf8.Valid(data) {
				return decoded{text: body, encoding: UTF8BOM, intact: true}
			}
			return decodeAs(body, Encoding(e))
		}
	}
	return guessEncoding(data)
}

func decodeAs(data []byte, e Encoding) decoded {
	text := convert(data, e)
	return decoded{text: text, encoding: e, intact: !bytes.Contains(text, []byte("\uFFFD")) || e == UTF8 && utf8.Valid(data)}
}

// convert cannot fail: these decoders replace what they do not know.
func convert(data []byte, e Encoding) []byte {
	text, _, _ := transform.Append(encodings[e].codec.NewDecoder(), make([]byte, 0, len(data)*3/2+utf8.UTFMax), data)
	return text
}

// unifyLineEnds turns CR, CR LF and CR CR LF into LF. A text-mode transfer makes the last from CR LF.
func unifyLineEnds(text []byte) string {
	var out strings.Builder
	out.Grow(len(text))
	for {
		end := bytes.IndexByte(text, '\r')
		if end < 0 {
			out.Write(text)
			return out.String()
		}
		out.Write(text[:end])
		text = text[end+1:]
		if !bytes.HasPrefix(text, []byte("\n")) && !bytes.HasPrefix(text, []byte("\r\n")) {
			out.WriteByte('\n')
		}
	}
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
