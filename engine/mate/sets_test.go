package mate

import (
	"cmp"
	"os"
	"strconv"
	"strings"
	"testing"
)

// readSet returns the rows of a problem set by column name.
func readSet(t testing.TB, name string) (rows []map[string]string) {
	t.Helper()
	data, err := os.ReadFile("../../../shared/tsume/" + name + ".tsv")
	if err != nil {
		t.Skip(err)
	}
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.Split(line, "\t") {
			row[strings.Split(lines[0], "\t")[i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}

// shorterThanPublished holds rows with a second, shorter solution that ends in
// a distant check with only futile blocks.
var shorterThanPublished = map[string]string{"tanuki5-5": "3", "tanuki7-13": "5", "tanuki7-15": "5"}

func TestSharedSets(t *testing.T) {
	for _, set := range []string{"traps", "short", "games", "nomate"} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			s := New(256)
			for _, row := range readSet(t, set) {
				p := position(t, row["sfen"])
				s.Clear()
				if row["mate"] != "-" {
					r := s.Solve(t.Context(), p, Options{})
					checkLine(t, *p, r, Any)
					if r.Answer.String() != row["mate"] {
						t.Errorf("%s: got %v", row["id"], r.Answer)
					}
				}
				for length, column := range []string{Strict: row["strict"], Book: cmp.Or(shorterThanPublished[row["id"]], row["book"])} {
					if want, err := strconv.Atoi(column); err == nil {
						r := s.Solve(t.Context(), p, Options{Length: Length(length)})
						checkLine(t, *p, r, Length(length))
						if !r.Exact || len(r.Line) != want {
							t.Errorf("%s, length %d: got %v, want %d moves", row["id"], length, r.Line, want)
						}
					}
				}
			}
		})
	}
}
