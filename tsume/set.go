package tsume

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"tsugiban/assets/problems"
	"tsugiban/board"
)

const setHeader = "id\tsfen\tlength\tsolution"

// Lengths lists the lengths of the bundled problems.
func Lengths() []int { return []int{1, 3, 5, 7, 9} }

var bundled = sync.OnceValue(func() []*Problem {
	var all []*Problem
	for _, length := range Lengths() {
		set, err := ParseSet(problems.OfLength(length))
		if err != nil {
			panic(err)
		}
		all = append(all, set...)
	}
	return all
})

// Bundled returns the built-in problems of a length from easy to hard, or for
// 0 those of every length.
func Bundled(length int) []*Problem {
	return slices.DeleteFunc(slices.Clone(bundled()), func(p *Problem) bool { return length != 0 && len(p.line) != length })
}

// FormatSet writes problems as TSV with the columns id, sfen, length and
// solution, which is in USI.
func FormatSet(set []*Problem) string {
	var text strings.Builder
	text.WriteString(setHeader + "\n")
	for _, p := range set {
		fmt.Fprintf(&text, "%s\t%s\t%d\t%s\n", p.id, p.start.SFEN(), len(p.line), board.FormatMoves(p.line))
	}
	return text.String()
}

// ParseSet reads what FormatSet writes. An error begins with the line's number.
func ParseSet(text string) (set []*Problem, err error) {
	for i, row := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		row = strings.TrimSpace(row)
		if row == "" || row == setHeader {
			continue
		}
		p, err := parseRow(strings.Split(row, "\t"))
		if err != nil {
			return nil, fmt.Errorf("%d: %w", i+1, err)
		}
		set = append(set, p)
	}
	return set, nil
}

func parseRow(cells []string) (*Problem, error) {
	if len(cells) != 4 {
		return nil, fmt.Errorf("want the columns id, sfen, length and solution, not %d", len(cells))
	}
	at, err := board.ParseSFEN(cells[1])
	if err != nil {
		return nil, err
	}
	p, err := NewProblemWithLine(&at, cells[3])
	if err != nil {
		return nil, err
	}
	p.id = cells[0]
	if cells[2] != fmt.Sprint(len(p.line)) {
		return nil, fmt.Errorf("the length is %.20q, but the solution has %d moves", cells[2], len(p.line))
	}
	return p, nil
}
