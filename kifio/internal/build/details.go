package build

import (
	"cmp"
	"strings"

	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// Details collects headers, remarks, comments and bookmarks. It can be used before the
// starting position is known. Comments and bookmarks go to the builder's current node.
type Details struct {
	Headers []record.Header

	annotations
	deferred     map[*record.Node]*annotations
	remarks      []string
	allBookmarks int
}

// AddHeader adds a header. Like the other methods it copies its text, so that a
// record does not keep its whole file alive.
func (d *Details) AddHeader(key, value string) {
	d.Headers = append(d.Headers, record.Header{Key: strings.Clone(key), Value: strings.Clone(value)})
}

// AddRemark keeps a line that parsers ignore, unless it declares an encoding.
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

// annotate moves the collected comment and bookmarks to n. If n already has some, they
// are deferred until Finish, since joining each time would be quadratic.
func (d *Details) annotate(n *record.Node) {
	if len(d.comment) == 0 && len(d.bookmarks) == 0 {
		return
	}
	if d.deferred[n] == nil && n.Comment() == "" && len(n.Bookmarks()) == 0 {
		d.addTo(n)
	} else {
		if d.deferred == nil {
			d.deferred = map[*record.Node]*annotations{}
		}
		late := cmp.Or(d.deferred[n], &annotations{})
		late.comment, late.bookmarks = append(late.comment, d.comment...), append(late.bookmarks, d.bookmarks...)
		d.deferred[n] = late
	}
	d.comment, d.bookmarks = d.comment[:0], d.bookmarks[:0]
}

func (d *Details) annotateDeferred() {
	for n, late := range d.deferred {
		late.addTo(n)
	}
}

type annotations struct {
	// comment has a "\n" before each line.
	comment   []byte
	bookmarks []string
}

func (s *annotations) addTo(n *record.Node) {
	if n.Comment() == "" && len(s.comment) > 0 {
		n.SetComment(string(s.comment[1:]))
	} else {
		n.SetComment(n.Comment() + string(s.comment))
	}
	n.SetBookmarks(append(n.Bookmarks(), s.bookmarks...))
}
