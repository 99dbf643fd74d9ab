package mate

import (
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

func TestSharedSets(t *testing.T) {
	for _, set := range []string{"traps", "short", "games", "nomate"} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			s := New(64)
			for _, row := range readSet(t, set) {
				p := position(t, row["sfen"])
				s.Clear()
				r := s.Solve(t.Context(), p, Options{Nodes: 1_000_000})
				checkLine(t, *p, r, Any)
				if r.Answer != Unknown && row["mate"] != "-" && r.Answer.String() != row["mate"] {
					t.Errorf("%s: got %v", row["id"], r.Answer)
				}
				if want, err := strconv.Atoi(row["strict"]); err == nil {
					r = s.Solve(t.Context(), p, Options{Length: Strict})
					if checkLine(t, *p, r, Strict); !r.Exact || len(r.Line) != want {
						t.Errorf("%s: got %v, want %d moves", row["id"], r.Line, want)
					}
				}
			}
		})
	}
}
