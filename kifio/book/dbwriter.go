package book

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tsugiban/board"
	"tsugiban/kifio"
)

// assumedDepth is written for a move that comes with no depth of search. YaneuraOu passes over a
// position whose first move has less than its BookDepthLimit, which is 16 unless it is set.
const assumedDepth = 32

// WriteDB writes the book in YaneuraOu's .db format, sorted so that it can be searched on disk. The commonest move comes first.
func (b *Builder) WriteDB(w io.Writer) error {
	if b.err != nil {
		return b.err
	}
	out := bufio.NewWriterSize(w, 1<<16)
	comment := func(text string) {
		for line := range strings.FieldsFuncSeq(text, unicode.IsControl) {
			fmt.Fprintf(out, "#%s\n", line)
		}
	}
	number := func(n *int) string {
		if n == nil {
			return "none"
		}
		return strconv.Itoa(*n)
	}
	fmt.Fprintln(out, dbHeader)
	for sfen, e := range b.gathered.sorted() {
		if _, err := fmt.Fprintln(out, "sfen", sfen); err != nil {
			return err
		}
		comment(e.Comment)
		slices.SortStableFunc(e.Moves, func(x, y Move) int { return cmp.Compare(y.count(), x.count()) })
		for _, m := range e.Moves {
			reply := "none"
			if m.Reply != board.NoMove {
				reply = m.Reply.String()
			}
			fmt.Fprintln(out, m.Move, reply, number(m.Score), *cmp.Or(m.Depth, new(assumedDepth)), number(m.Count))
			comment(m.Comment)
		}
	}
	return out.Flush()
}

// IsDB reports whether a file holds a .db book: it has the header, or else the extension and a position.
func IsDB(path string) bool {
	if hasDBHeader(path) {
		return true
	}
	if !strings.HasSuffix(strings.ToLower(path), ".db") {
		return false
	}
	b, err := Open(path)
	if err != nil {
		return false
	}
	_, is := b.source.(*db)
	return is
}

func hasDBHeader(path string) bool { return beginsWithDBHeader(kifio.Head(path, 64)) }

func beginsWithDBHeader(head []byte) bool {
	name, _, _ := strings.Cut(dbHeader, "DB")
	return bytes.HasPrefix(trimLine(head), []byte(name))
}
