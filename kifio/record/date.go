package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tsugiban/kifio/internal/lazyregexp"
)

// dateKeys are the headers that can tell when a game began, the best first.
var dateKeys = []string{
	"開始日時", "対局日時", "対局開始日時", "対局日", "開始日", "対局年月日", "日時", "日付", "START", "START_DATE", "DATE", "Date", "開始時刻", "開始時間",
}

// Date returns the day on which the game began, as 2006-01-02, or "".
func (r *Record) Date() string {
	date, _ := r.Began()
	return date
}

// Began returns the day on which the game began, as 2006-01-02, and the time of day, as 15:04:05.
// Each is "" if the record does not tell it. A record that tells only when it ended has that day.
func (r *Record) Began() (date, clock string) {
	for _, key := range dateKeys {
		d, c := ParseDate(r.Header(key))
		date = cmp.Or(date, d)
		if d == "" || d == date {
			clock = cmp.Or(clock, c)
		}
	}
	if date != "" {
		return date, clock
	}
	// A server ends the name of a game with the time at which it began.
	event := r.Header("棋戦")
	if stamp, err := time.Parse("+20060102150405", event[max(0, strings.LastIndexByte(event, '+')):]); err == nil {
		return stamp.Format(time.DateOnly), stamp.Format(time.TimeOnly)
	}
	date, _ = ParseDate(r.Header("終了日時"))
	return date, clock
}

// eras holds the year before the first of each era, by its name and by its letter.
var eras = map[string]int{
	"明治": 1867, "大正": 1911, "昭和": 1925, "平成": 1988, "令和": 2018, "m": 1867, "t": 1911, "s": 1925, "h": 1988, "r": 2018,
}

var months = strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec")

var (
	numeralRE    = lazyregexp.New(`[〇○一二三四五六七八九十百千廿卅]+`)
	asideRE      = lazyregexp.New(`\([^():]*\)`)
	eraYearRE    = lazyregexp.New(`(明治|大正|昭和|平成|令和|\b[mtshr])\.? ?(\d\d?|元) ?[-/.年]`)
	yearFirstRE  = lazyregexp.New(`(?:^|\D)(\d{4})(?: ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)|(\d\d)(\d\d)(?:[t_ -]?(\d\d)(\d\d)(\d\d)?)?(?:$|\b|z))`)
	yearLastRE   = lazyregexp.New(`\b(\d\d?)([-/.])(\d\d?)[-/.](\d{4})\b`)
	namedMonthRE = lazyregexp.New(`(?:\b(\d\d?)(?:st|nd|rd|th)?[ -])?\b(` + strings.Join(months, "|") + `)[a-z]*\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,?[ -](\d{4})\b`)
	clockRE      = lazyregexp.New(`(午前|午後|[ap]m)? ?(\d\d?)(?::(\d\d?)(?::(\d\d?)(?:\.\d+)?)?|時 ?(?:(\d\d?)分 ?(?:(\d\d?)秒)?|(半))?) ?([ap]\.?m)?`)
	universalRE  = lazyregexp.New(`\d ?(?:z|utc|gmt|\+00:?00)$`)
)

var japan = time.FixedZone("JST", 9*60*60)

// ParseDate reads the first day in a text, as 2006-01-02, and its time of day, as 15:04:05. Each is "" if
// there is none, or if the day could be either of two, as 04/05/2031 could. Universal time becomes Japan's,
// in which nearly all other records are dated.
func ParseDate(text string) (date, clock string) {
	if text == "" {
		return "", ""
	}
	text = asideRE().ReplaceAllString(strings.ToLower(Fold(text)), " ")
	text = numeralRE().ReplaceAllStringFunc(text, arabic)
	if era := eraYearRE().FindStringSubmatch(text); era != nil {
		text = strings.Replace(text, era[0], fmt.Sprintf(" %d/", eras[era[1]]+max(1, number(era[2]))), 1)
	}
	year, month, day, rest := cutDay(text)
	if day, err := time.Parse("2006 1 2", fmt.Sprintf("%04d %d %d", year, month, day)); err == nil && year > 0 {
		date = day.Format(time.DateOnly)
	}
	clock = parseClock(rest)
	if at, err := time.Parse(time.DateTime, date+" "+clock); err == nil && universalRE().MatchString(text) {
		return at.In(japan).Format(time.DateOnly), at.In(japan).Format(time.TimeOnly)
	}
	return date, clock
}

// cutDay finds a day, and returns the text in which its time may stand.
func cutDay(text string) (year, month, day int, rest string) {
	if m := yearFirstRE().FindStringSubmatch(text); m != nil {
		_, rest, _ = strings.Cut(text, m[0])
		if m[6] != "" {
			rest = m[6] + ":" + m[7] + ":" + m[8]
		}
		return number(m[1]), number(m[2] + m[4]), number(m[3] + m[5]), rest
	}
	if m := namedMonthRE().FindStringSubmatch(text); m != nil {
		return number(m[4]), slices.Index(months, m[2]) + 1, number(cmp.Or(m[3], m[1])), text
	}
	if m := yearLastRE().FindStringSubmatch(text); m != nil {
		switch first, second := number(m[1]), number(m[3]); {
		case first > 12, m[2] == "." && second <= 12:
			return number(m[4]), second, first, text
		case second > 12, first == second, strings.HasSuffix(text, "am"), strings.HasSuffix(text, "pm"):
			return number(m[4]), first, second, text
		}
	}
	return 0, 0, 0, text
}

func parseClock(text string) string {
	m := clockRE().FindStringSubmatch(text)
	if m == nil {
		return ""
	}
	hour, minute, second := number(m[2]), number(m[3]+m[5]), number(m[4]+m[6])
	if m[7] != "" {
		minute = 30
	}
	switch half := cmp.Or(m[1], m[8]); {
	case half == "午後", strings.HasPrefix(half, "p"):
		hour = hour%12 + 12
	case half != "":
		hour %= 12
	}
	if hour > 23 || minute > 59 || second > 59 {
		return ""
	}
	return fmt.Sprintf("%02d:%02d:%02d", hour, minute, second)
}

// arabic returns a number in kanji, such as 二十四 or 二〇二四, in Arabic digits.
func arabic(kanji string) string {
	total, digits := 0, 0
	for _, r := range kanji {
		if unit := map[rune]int{'十': 10, '廿': 20, '卅': 30, '百': 100, '千': 1000}[r]; unit > 0 {
			total, digits = total+max(1, digits)*unit, 0
		} else {
			digits = 10*digits + slices.Index([]rune("一二三四五六七八九"), r) + 1
		}
	}
	return strconv.Itoa(total + digits)
}

// number returns the value of some digits, or 0 for any other text.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
