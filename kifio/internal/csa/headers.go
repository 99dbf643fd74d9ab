package csa

import (
	"regexp"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// field ties a CSA key to a KIF key. A value that does not fit the shape, if
// there is one, cannot be written under that key.
type field struct {
	csa, kif string
	shape    *regexp.Regexp
}

var clockShape = regexp.MustCompile(`^[\d.]+\+[\d.]+\+[\d.]+$`)

var fields = []field{
	{"EVENT", "棋戦", nil}, {"SITE", "場所", nil}, {"OPENING", "戦型", nil}, {"NOTE", "備考", nil},
	{"START_TIME", "開始日時", nil}, {"END_TIME", "終了日時", nil},
	{"TIME_LIMIT", "持ち時間", regexp.MustCompile(`^\d+:\d+\+\d+$`)},
	{"TIME", "持ち時間", clockShape}, {"TIME+", "先手持ち時間", clockShape}, {"TIME-", "後手持ち時間", clockShape},
	{"MAX_MOVES", "最大手数", nil}, {"JISHOGI", "持将棋", nil},
}

// foreignKey matches a key that has no Japanese name, and so is kept as it is.
var foreignKey = regexp.MustCompile(`^[A-Z][A-Z0-9_+-]*$`)

func headerKey(key, value string) string {
	for _, f := range fields {
		if f.csa == key && (f.shape == nil || f.shape.MatchString(value)) {
			return f.kif
		}
	}
	return key
}

// headerPrefix returns what stands before the value of a header, or "" if CSA
// has no place for it.
func headerPrefix(h record.Header) string {
	for c := range board.White + 1 {
		if h.Key == record.SideName(c, false) || h.Key == record.SideName(c, true) {
			return "N" + sign(c)
		}
	}
	for _, f := range fields {
		if f.kif == h.Key && (f.shape == nil || f.shape.MatchString(h.Value)) {
			return "$" + f.csa + ":"
		}
	}
	if foreignKey.MatchString(h.Key) {
		return "$" + h.Key + ":"
	}
	return ""
}
