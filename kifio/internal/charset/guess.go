package charset

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/gogs/chardet"
)

// guessEncoding returns data, which has no byte order mark, as text: valid UTF-8 as it is, or else in the one
// Japanese encoding in which it is valid, or else as a detector says. Unsure is set if a few bytes could be either.
func guessEncoding(data []byte) (text []byte, found Encoding, unsure bool) {
	for _, e := range [...]Encoding{UTF8, ShiftJIS, EUCJP} {
		if bytes.HasSuffix(data, encode(declaration(e), e)) {
			return convert(data, e), e, false
		}
	}
	if utf8.Valid(data) {
		return data, UTF8, mayBeKana(data)
	}
	if mostlyUTF8(data) {
		return convert(data, UTF8), UTF8, false
	}
	sjis := convert(data, ShiftJIS)
	if isWhole(sjis) && slices.ContainsFunc(data, neverInEUC) {
		return sjis, ShiftJIS, false // as nearly all records are, without a second conversion
	}
	switch euc := convert(data, EUCJP); {
	case isWhole(sjis) && !isWhole(euc):
		return sjis, ShiftJIS, false
	case isWhole(euc) && !isWhole(sjis):
		return euc, EUCJP, false
	}
	found, unsure = detect(data)
	return convert(data, found), found, unsure
}

// detect returns the Japanese encoding that the detector rates higher. A tie goes to Shift_JIS, and is unsure.
func detect(data []byte) (best Encoding, unsure bool) {
	const sampleSize = 64 << 10
	sample := data[slices.IndexFunc(data, isNotASCII):]
	results, _ := chardet.NewTextDetector().DetectAll(sample[:min(len(sample), sampleSize)]) // Its one error is an empty result.
	confidence := map[string]int{}
	for _, result := range results {
		confidence[result.Charset] = result.Confidence
	}
	sjis, euc := confidence[ShiftJIS.String()], confidence[EUCJP.String()]
	if euc > sjis {
		return EUCJP, false
	}
	return ShiftJIS, euc == sjis
}

func isWhole(text []byte) bool { return !bytes.Contains(text, []byte("\uFFFD")) }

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
