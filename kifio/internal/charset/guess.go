package charset

import (
	"bytes"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/gogs/chardet"
)

// guessEncoding returns data, which has no byte order mark, as text: valid UTF-8 as it is, or else in the one
// Japanese encoding in which it is valid, or else as a detector says.
func guessEncoding(data []byte) decoded {
	for i, line := range declarations() {
		if bytes.HasSuffix(data, line) {
			return decodeAs(data, declared[i])
		}
	}
	if utf8.Valid(data) {
		return decoded{text: data, encoding: UTF8, intact: true, unsure: mayBeKana(data)}
	}
	if mostlyUTF8(data) {
		return decodeAs(data, UTF8)
	}
	sjis := decodeAs(data, ShiftJIS)
	if sjis.intact && slices.ContainsFunc(data, neverInEUC) {
		return sjis // as nearly all records are, without a second conversion
	}
	euc := decodeAs(data, EUCJP)
	isEUC, unsure := euc.intact, false
	if sjis.intact == euc.intact {
		isEUC, unsure = detect(data)
	}
	if isEUC {
		return euc
	}
	sjis.unsure = unsure
	return sjis
}

// declared lists the encodings that a last line can declare, and declarations gives the bytes of those lines.
var (
	declared     = [...]Encoding{UTF8, ShiftJIS, EUCJP}
	declarations = sync.OnceValue(func() (lines [][]byte) {
		for _, e := range declared {
			lines = append(lines, encode(declaration(e), e))
		}
		return lines
	})
)

// detect reports whether the detector rates EUC-JP above Shift_JIS. A tie is unsure.
func detect(data []byte) (isEUC, unsure bool) {
	const sampleSize = 64 << 10
	sample := data[slices.IndexFunc(data, isNotASCII):]
	results, _ := chardet.NewTextDetector().DetectAll(sample[:min(len(sample), sampleSize)]) // Its one error is an empty result.
	confidence := map[string]int{}
	for _, result := range results {
		confidence[result.Charset] = result.Confidence
	}
	sjis, euc := confidence[ShiftJIS.String()], confidence[EUCJP.String()]
	return euc > sjis, euc == sjis
}

func isNotASCII(b byte) bool { return b >= utf8.RuneSelf }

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

// mayBeKana reports whether valid UTF-8 is also half-width kana in Shift_JIS, as the bytes of ﾐｽﾞｷ are.
// Western letters such as é do not count.
func mayBeKana(data []byte) bool {
	const firstKana, lastKana, lastWesternLead = 0xa1, 0xdf, 0xc5
	return !slices.ContainsFunc(data, func(b byte) bool { return isNotASCII(b) && (b < firstKana || b > lastKana) }) &&
		slices.ContainsFunc(data, func(b byte) bool { return b > lastWesternLead }) && !bytes.Contains(data, []byte("encoding=UTF-8"))
}
