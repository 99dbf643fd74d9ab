package csa

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/width"

	"tsugiban/kifio/internal/lazyregexp"
	"tsugiban/kifio/internal/report"
)

// dateRE matches a date, perhaps its weekday, and perhaps a time of day.
var dateRE = lazyregexp.New(`^(\d{4}) *[/.年-] *(\d\d?) *[/.月-] *(\d\d?)日?(?: *\((?:[日月火水木金土](?:曜日?)?|[A-Z][a-z]{2})\))?` +
	`(?:[ T/]*(\d\d?)[:時](\d\d?)(?:[:分](\d\d?)秒?|分)?)?`)

// formatDate returns a date as "2031/04/05 10:30:00", or without the time if it
// has none. It notes what it drops after a time, such as a zone. Text that is no
// one date is returned as it is.
func formatDate(text string, notes *report.Notes) string {
	folded := width.Fold.String(text)
	parts := dateRE().FindStringSubmatch(folded)
	if parts == nil {
		return text
	}
	day, rest := strings.Join(parts[1:4], "/"), folded[len(parts[0]):]
	if date, err := time.Parse("2006/1/2", day); err == nil && parts[4] == "" && rest == "" {
		return date.Format("2006/01/02")
	}
	date, err := time.Parse("2006/1/2 15:4:5", fmt.Sprintf("%s %s:%s:%s", day, parts[4], parts[5], cmp.Or(parts[6], "0")))
	if err != nil || strings.Contains(strings.ToUpper(rest), "PM") {
		return text
	}
	if rest != "" {
		notes.Add(report.ChangedText, 0, text)
	}
	return date.Format("2006/01/02 15:04:05")
}
