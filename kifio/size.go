package kifio

import (
	"strings"

	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// Size measures a record against the limits of a file. Its bytes are those of
// KIF in UTF-8, which holds the most; they are rounded up.
type Size struct{ moves, endings, headers, bookmarks, bytes int }

// The most bytes that KIF takes for each part, apart from free text. A move and
// an ending also take the digits of their numbers.
const (
	startBytes     = 1000
	moveBytes      = len(" ７六成銀(77)+\r\n")
	endingBytes    = len(" 切れ負け+\r\nまで手で時間切れにより先手の勝ち\r\n")
	variationBytes = len("\r\n変化：手\r\n")
	clockBytes     = len("      (99999:00/9999:00:00)")
	headerBytes    = len("：\r\n")
	textLineBytes  = len("*\r\n")
)

// SizeOf measures a record.
func SizeOf(r *record.Record) Size {
	s := Size{bytes: startBytes}.WithHeaders(nil, r.Headers())
	for _, remark := range r.Remarks() {
		s.bytes += len(remark) + textLineBytes
	}
	for n := range r.All() {
		s = s.WithNode(n)
	}
	return s
}

// WithNode returns the size once a node is added, without those that follow it.
// The node must know its parent.
func (s Size) WithNode(n *record.Node) Size {
	digits := 4
	for ply := n.Ply(); ply > 9999; ply /= 10 {
		digits++
	}
	switch {
	case n.Parent() == nil:
	case n.Ending() != record.NoEnding:
		s.endings, s.bytes = s.endings+1, s.bytes+endingBytes+2*digits
	default:
		s.moves, s.bytes = s.moves+1, s.bytes+moveBytes+digits
	}
	if parent := n.Parent(); parent != nil && parent.Next() != nil && parent.Next() != n {
		s.bytes += variationBytes + digits
	}
	if _, timed := n.Time(); timed {
		s.bytes += clockBytes
	}
	return s.WithComment("", n.Comment()).WithBookmarks(nil, n.Bookmarks())
}

// WithComment returns the size once a comment is replaced.
func (s Size) WithComment(old, text string) Size {
	s.bytes += commentBytes(text) - commentBytes(old)
	return s
}

func commentBytes(text string) int {
	if text == "" {
		return 0
	}
	breaks := strings.Count(text, "\n")
	return len(text) - breaks + (breaks+1)*textLineBytes
}

// WithBookmarks returns the size once a node's bookmarks are replaced.
func (s Size) WithBookmarks(old, names []string) Size {
	s.bookmarks += len(names) - len(old)
	for _, name := range old {
		s.bytes -= len(name) + textLineBytes
	}
	for _, name := range names {
		s.bytes += len(name) + textLineBytes
	}
	return s
}

// WithHeaders returns the size once the headers are replaced.
func (s Size) WithHeaders(old, headers []record.Header) Size {
	s.headers += len(headers) - len(old)
	for _, h := range old {
		s.bytes -= len(h.Key) + len(h.Value) + headerBytes
	}
	for _, h := range headers {
		s.bytes += len(h.Key) + len(h.Value) + headerBytes
	}
	return s
}

// CheckGrowth returns an *Error if a record of size s may not become one of
// size after. A record that is over a limit may still shrink.
func (s Size) CheckGrowth(after Size) error {
	exceeds := func(before, after, limit int) bool { return after > max(before, limit) }
	if exceeds(s.moves, after.moves, report.MaxMoves) || exceeds(s.moves+s.endings, after.moves+after.endings, 2*report.MaxMoves) ||
		exceeds(s.headers, after.headers, report.MaxDetails) || exceeds(s.bookmarks, after.bookmarks, report.MaxDetails) ||
		exceeds(s.bytes, after.bytes, report.MaxBytes) {
		return &Error{Fault: OverLimit}
	}
	return nil
}
