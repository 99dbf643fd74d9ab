package mate

import (
	"cmp"
	"os"
	"strconv"
	"strings"
	"testing"
)

// readSharedSet returns the rows of other people's problems, or skips the test.
func readSharedSet(t testing.TB, name string) []map[string]string {
	t.Helper()
	path := "../../../shared/tsume/" + name + ".tsv"
	if _, err := os.Stat(path); err != nil {
		t.Skip(err)
	}
	return readTSV(t, path)
}

// readTSV returns the rows of a file by column name.
func readTSV(t testing.TB, path string) (rows []map[string]string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(data), "\r", "")), "\n")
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
			for _, row := range readSharedSet(t, set) {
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
