package csa

import (
	"regexp"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/internal/lazyregexp"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// field maps a CSA key to a KIF key. If valueRE is set, only a value that matches can
// be written under the CSA key.
type field struct {
	csa, kif string
	valueRE  func() *regexp.Regexp
}

// Some programs give the start under dayKey instead of startKey.
const startKey, dayKey = "開始日時", "対局日"

var clockRE = lazyregexp.New(`^[\d.]+\+[\d.]+\+[\d.]+$`)

var fields = []field{
	{"EVENT", "棋戦", nil}, {"SITE", "場所", nil}, {"OPENING", "戦型", nil}, {"NOTE", "備考", nil},
	{"START_TIME", startKey, nil}, {"END_TIME", "終了日時", nil},
	{"TIME_LIMIT", "持ち時間", lazyregexp.New(`^\d+:\d+\+\d+$`)},
	{"TIME", "持ち時間", clockRE}, {"TIME+", "先手持ち時間", clockRE}, {"TIME-", "後手持ち時間", clockRE},
	{"MAX_MOVES", "最大手数", nil}, {"JISHOGI", "持将棋", nil},
}

// version3Keys are those that V2.2 lacks.
var version3Keys = []string{"NOTE", "TIME", "TIME+", "TIME-", "MAX_MOVES", "JISHOGI"}

// $NOTE alone can hold a line break.
var (
	noteEscaper   = strings.NewReplacer("\n", `\n`, `\`, `\\`)
	noteUnescaper = strings.NewReplacer(`\n`, "\n", `\\`, `\`)
)

// csaKeyRE matches a key that has no Japanese name, and so is kept as it is.
var csaKeyRE = lazyregexp.New(`^[A-Z][A-Z0-9_+-]*$`)

// readHeader returns the KIF key and the value of a "$" line.
func readHeader(key, value string) (string, string) {
	if key == "NOTE" {
		value = noteUnescaper.Replace(value)
	}
	for _, f := range fields {
		if f.csa == key && f.fits(value) {
			return f.kif, value
		}
	}
	return key, value
}

func (f field) fits(value string) bool { return f.valueRE == nil || f.valueRE().MatchString(value) }

// headerPrefix returns what stands before the value of a header, or "" if that
// version of CSA has no place for it.
func headerPrefix(h record.Header, version3 bool) string {
	for c := range board.White + 1 {
		if h.Key == record.SideName(c, false) || h.Key == record.SideName(c, true) {
			return "N" + sign(c)
		}
	}
	key := h.Key
	if i := slices.IndexFunc(fields, func(f field) bool { return f.kif == h.Key && f.fits(h.Value) }); i >= 0 {
		key = fields[i].csa
	}
	if !csaKeyRE().MatchString(key) || !version3 && slices.Contains(version3Keys, key) {
		return ""
	}
	return "$" + key + ":"
}

// headerValue returns a value as it is written after a prefix, and notes what that changes.
func headerValue(prefix, value string, notes *report.Notes) string {
	if prefix == "$NOTE:" {
		value = noteEscaper.Replace(value)
	}
	value = notes.OneLine(value)
	text := strings.Trim(value, blanks)
	if text != value {
		notes.Add(report.ChangedText, 0, value)
	}
	if prefix == "$START_TIME:" || prefix == "$END_TIME:" {
		return formatDate(text, notes)
	}
	return text
}
