package kakinoki

import (
	"cmp"
	"strings"
	"time"

	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/record"
)

type clock struct {
	record.Time
	hasSpent, hasTotal bool
}

// clockScanner adds up "m:ss" or "h:mm:ss", padded in any way.
type clockScanner struct {
	seconds, number int
	colons          int
	inNumber        bool
}

func (s *clockScanner) add(r rune) bool {
	switch {
	case r >= '0' && r <= '9':
		s.number, s.inNumber = s.number*10+int(r-'0'), true
	case r == ':' && s.inNumber && s.colons < 2:
		*s = clockScanner{seconds: (s.seconds + s.number) * 60, colons: s.colons + 1}
	default:
		return false
	}
	return s.seconds+s.number <= int(build.LongestTime/time.Second)
}

// take returns the time so far, if it is whole, and starts afresh.
func (s *clockScanner) take() (time.Duration, bool) {
	taken := *s
	*s = clockScanner{}
	return time.Duration(taken.seconds+taken.number) * time.Second, taken.inNumber && taken.colons > 0
}

// parseClock reads what may follow a numbered move: "( 0:07/00:01:30)" with or
// without the total, a "+" and a # remark. Of repeated times the first counts.
func parseClock(text string) (c clock, ok bool) {
	if c, ok = parseUsualClock(text); ok {
		return c, true
	}
	var s clockScanner
	var first clock
	open := false
	for _, r := range text {
		if r >= '！' && r <= '～' {
			r -= '！' - '!'
		}
		switch {
		case open && r >= '0' && r <= ':':
			valid := s.add(r)
			if !valid {
				return c, false
			}
		case isBlank(r), !open && r == '+':
		case !open && r == '#':
			return cmp.Or(first, c), true
		case !open && r == '(':
			open, first, c = true, cmp.Or(first, c), clock{}
		case open && !c.hasSpent && (r == '/' || r == ')'):
			c.Spent, c.hasSpent = s.take()
			if !c.hasSpent {
				return c, false
			}
			open = r == '/'
		case open && r == ')':
			empty := s == clockScanner{}
			c.Total, c.hasTotal = s.take()
			if !c.hasTotal && !empty {
				return c, false
			}
			open = false
		default:
			return c, false
		}
	}
	return cmp.Or(first, c), !open
}

// parseUsualClock is a quick way to read a time as programs write it: "( 0:07/00:01:30)".
func parseUsualClock(text string) (c clock, ok bool) {
	text = strings.TrimSuffix(trimLeft(text), "+")
	if len(text) != len("( 0:07/00:01:30)") || text[0] != '(' || text[3] != ':' || text[6] != '/' || text[9] != ':' || text[12] != ':' || text[15] != ')' {
		return c, false
	}
	var pairs [5]time.Duration
	for i := range pairs {
		tens, ones := text[3*i+1]-'0', text[3*i+2]-'0'
		if text[3*i+1] == ' ' {
			tens = 0
		}
		if tens > 9 || ones > 9 {
			return c, false
		}
		pairs[i] = time.Duration(tens*10 + ones)
	}
	c.Spent, c.Total = pairs[0]*time.Minute+pairs[1]*time.Second, pairs[2]*time.Hour+pairs[3]*time.Minute+pairs[4]*time.Second
	c.hasSpent, c.hasTotal = true, true
	return c, true
}

// withoutClock returns the words of a numbered line.
func withoutClock(text string) string {
	if at := strings.IndexAny(text, "(（"); at >= 0 {
		if _, ok := parseClock(text[at:]); ok {
			text = text[:at]
		}
	}
	return trim(strings.TrimSuffix(text, "+"))
}
