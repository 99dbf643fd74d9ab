package kifio

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"tsugiban/kifio/record"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func sample(t failer, name string) string {
	t.Helper()
	data, err := os.ReadFile("../testdata/records/" + name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func mustRead(t failer, text string) File {
	t.Helper()
	file, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return file
}

func mustWrite(t failer, r *record.Record, fileType FileType) (string, []Note) {
	t.Helper()
	data, notes, err := Write(r, fileType)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data), notes
}

// moves lists a tree depth first, with its ply before each variation.
func moves(r *record.Record) string {
	var words []string
	for n := range r.All() {
		if n.Index() > 0 {
			words = append(words, fmt.Sprintf("(%d)", n.Ply()))
		}
		switch {
		case n.Ending() != record.NoEnding:
			words = append(words, n.Ending().String())
		case n.IsFoul():
			words = append(words, n.Move().String()+"!")
		case n.Ply() > 0:
			words = append(words, n.Move().String())
		}
	}
	return strings.Join(words, " ")
}

// dump gives all that a record holds.
func dump(r *record.Record) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%q\n", r.Start().SFEN(), r.Headers())
	for n := range r.All() {
		clock, timed := n.Time()
		fmt.Fprintf(&text, "%d %v %v %d %v %q %q %v %v\n",
			n.Ply(), n.Move(), n.Piece(), n.Ending(), n.IsFoul(), n.Comment(), n.Bookmarks(), clock, timed)
	}
	return text.String()
}

func topics(notes []Note) string {
	var names []string
	for _, note := range notes {
		names = append(names, string(note.Topic))
	}
	return strings.Join(names, " ")
}
