package build

import (
	"strings"

	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// Details gathers all but the moves. It can begin before the starting position
// is known. Comments and bookmarks go to the builder's current node.
type Details struct {
	Headers []record.Header

	remarks, bookmarks []string
	allBookmarks       int
	// comment has a "\n" before each line.
	comment []byte
}

// AddHeader adds a header. Like the other methods it copies its text, so that a
// record does not keep its whole file alive.
func (d *Details) AddHeader(key, value string) {
	d.Headers = append(d.Headers, record.Header{Key: strings.Clone(key), Value: strings.Clone(value)})
}

// AddRemark keeps a line that is for no reader, unless it declares an encoding.
func (d *Details) AddRemark(line string) {
	if !strings.Contains(line, "encoding=") {
		d.remarks = append(d.remarks, strings.Clone(line))
	}
}

// AddComment adds a line to the comment.
func (d *Details) AddComment(line string) { d.comment = append(append(d.comment, '\n'), line...) }

// AddBookmark adds a bookmark.
func (d *Details) AddBookmark(name string) {
	d.bookmarks = append(d.bookmarks, strings.Clone(name))
	d.allBookmarks++
}

// Overflow returns a fault on the given line if a limit has been passed.
func (d *Details) Overflow(line int) *report.Error {
	if max(len(d.Headers), len(d.remarks), d.allBookmarks) > report.MaxDetails {
		return report.At(line, report.TooManyDetails, "", nil)
	}
	return nil
}

func (d *Details) annotate(n *record.Node) {
	if len(d.comment) > 0 {
		if n.Comment() == "" {
			n.SetComment(string(d.comment[1:]))
		} else {
			n.SetComment(n.Comment() + string(d.comment))
		}
		d.comment = d.comment[:0]
	}
	if len(d.bookmarks) > 0 {
		n.SetBookmarks(append(n.Bookmarks(), d.bookmarks...))
		d.bookmarks = d.bookmarks[:0]
	}
}
