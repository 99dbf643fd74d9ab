package tsume

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tsugiban/assets/problems"
	"tsugiban/board"
)

const setHeader, listingHeader = "id\tsfen\tlength\tsolution", setHeader + "\toffered\tdifficulty"

// Lengths lists the lengths of the bundled problems.
func Lengths() []int { return []int{1, 3, 5, 7, 9, 11, 13} }

var (
	bundled = sync.OnceValue(func() (all []*Problem) {
		for _, length := range Lengths() {
			all = append(all, mustParseSet(problems.OfLength(length))...)
		}
		return all
	})
	fromGames = sync.OnceValue(func() []*Problem { return mustParseSet(problems.FromGames()) })
)

func mustParseSet(text string) []*Problem {
	set, err := ParseSet(text)
	if err != nil {
		panic(err)
	}
	return set
}

// Bundled returns the built-in composed problems of a length from easy to hard,
// or for 0 those of every length. It includes those that are no longer Offered.
func Bundled(length int) []*Problem {
	return slices.DeleteFunc(slices.Clone(bundled()), func(p *Problem) bool { return length != 0 && len(p.line) != length })
}

// FromGames returns the built-in mates from real play (実戦詰), from easy to hard.
// They may leave spare pieces, and have other solutions.
func FromGames() []*Problem { return slices.Clone(fromGames()) }

// Offered reports whether a built-in problem is among those given to learners.
// The others are kept for those who have met them before.
func (p *Problem) Offered() bool { return p.offered }

// FormatSet writes problems as TSV with the columns id, sfen, length and
// solution, which is in USI.
func FormatSet(set []*Problem) string { return formatRows(setHeader, set, (*Problem).row) }

// FormatListing is FormatSet with two more columns: offered, as yes or no, and difficulty.
func FormatListing(set []*Problem, offered func(*Problem) bool) string {
	return formatRows(listingHeader, set, func(p *Problem) string {
		return fmt.Sprintf("%s\t%s\t%d", p.row(), map[bool]string{true: "yes", false: "no"}[offered(p)], p.Difficulty())
	})
}

func formatRows(header string, set []*Problem, row func(*Problem) string) string {
	var text strings.Builder
	text.WriteString(header + "\n")
	for _, p := range set {
		text.WriteString(row(p) + "\n")
	}
	return text.String()
}

func (p *Problem) row() string {
	return fmt.Sprintf("%s\t%s\t%d\t%s", p.id, p.start.SFEN(), len(p.line), board.FormatMoves(p.line))
}

// ParseSet reads what FormatSet or FormatListing writes. An error begins with the line's number.
func ParseSet(text string) (set []*Problem, err error) {
	for i, row := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		row = strings.TrimSpace(row)
		if row == "" || row == setHeader || row == listingHeader {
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
	if len(cells) != 4 && len(cells) != 6 {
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
	if len(cells) == 6 {
		p.offered = cells[4] == "yes"
		p.difficulty, err = strconv.Atoi(cells[5])
	}
	if err != nil {
		return nil, fmt.Errorf("the difficulty %.20q is no number", cells[5])
	}
	return p, nil
}
