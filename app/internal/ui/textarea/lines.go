package textarea

import (
	"sort"
	"strings"

	"tsugiban/app/internal/ui/linebreak"
	"tsugiban/app/internal/ui/look"
)

const inset, rowHeight float32 = 9, 21

var style = look.Style{Size: 14, Color: look.Ink}

// line is a row of the wrapped text. It holds no line break.
type line struct{ from, to int }

// runeWidths caches the toolkit's measuring, which is slow. The font never changes.
var runeWidths = map[rune]float32{}

func widthOf(r rune) float32 {
	width, known := runeWidths[r]
	if !known {
		width = style.Width(expandTabs([]rune{r}))
		runeWidths[r] = width
	}
	return width
}

func expandTabs(runes []rune) string { return strings.ReplaceAll(string(runes), "\t", "    ") }

// wrap appends the rows of a text to lines; there is at least one.
func wrap(lines []line, runes []rune, width float32) []line {
	from, used := 0, float32(0)
	for i := 0; i < len(runes); i++ {
		if runes[i] == '\n' {
			lines, from, used = append(lines, line{from, i}), i+1, 0
			continue
		}
		used += widthOf(runes[i])
		if used > width && i > from && runes[i] != ' ' {
			to := from + linebreak.Find(runes[from:i+1], i-from)
			lines, from, used, i = append(lines, line{from, to}), to, 0, to-1
		}
	}
	return append(lines, line{from, len(runes)})
}

// rowOf returns the row on which a caret stands.
func (a *Area) rowOf(at int) int {
	return sort.Search(len(a.lines), func(row int) bool { return a.lines[row].from > at }) - 1
}

// endOf returns the last offset on a row: where a row is wrapped, that is before
// its last character, since the offset after it begins the next row.
func (a *Area) endOf(row int) int {
	if row+1 < len(a.lines) && a.lines[row+1].from == a.lines[row].to {
		return a.lines[row].to - 1
	}
	return a.lines[row].to
}

func (a *Area) xOf(row, at int) float32 {
	return inset + style.Width(expandTabs(a.runes[a.lines[row].from:at]))
}

// offsetAt returns the offset on a row that is nearest to x. A row above or below
// the text gives its start or its end.
func (a *Area) offsetAt(row int, x float32) int {
	switch {
	case row < 0:
		return 0
	case row >= len(a.lines):
		return len(a.runes)
	}
	from := a.lines[row].from
	return from + sort.Search(a.endOf(row)-from, func(n int) bool { return a.xOf(row, from+n)+widthOf(a.runes[from+n])/2 > x })
}
