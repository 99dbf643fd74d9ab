package record

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"tsugiban/kifio/internal/lazyregexp"
)

var rankRE = lazyregexp.New(`(\s*\([^()]*\)|\s*(\d+|[初一二三四五六七八九十]+)[段級]|\s+\d+-?(dan|kyu))+$`)

// BareName returns a player's name without the rank or the rating that sites put after it.
func BareName(player string) string {
	name := strings.TrimSpace(width.Fold.String(player))
	return cmp.Or(rankRE().ReplaceAllString(name, ""), name)
}

// PlayerKey is the same for all the ways in which one player's name is written:
// with a rank or a rating, with spaces, and in any width or case.
func PlayerKey(player string) string {
	return strings.ToLower(strings.Join(strings.Fields(BareName(player)), ""))
}

var dateRE = lazyregexp.New(`(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)`)

// Date returns the day on which the game began, as 2006-01-02, or "".
func (r *Record) Date() string {
	date := dateRE().FindStringSubmatch(width.Fold.String(r.Header("開始日時", "対局日")))
	if date == nil {
		return ""
	}
	return fmt.Sprintf("%s-%02s-%02s", date[1], date[2], date[3])
}
