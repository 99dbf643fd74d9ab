package book

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"

	"tsugiban/board"
	"tsugiban/kifio/internal/lazyregexp"
)

const (
	dbHeader      = "#YANEURAOU-DB2016 1.00"
	byteOrderMark = "\ufeff"
	longestLine   = 1 << 16
)

// lines reads a .db from an offset on.
type lines struct {
	*bufio.Scanner
	// start is where the current line begins, and next where the following one does.
	start, next int64
	// number is the current line's, or 0 if the reading began within the file.
	number  int
	counted bool
}

func linesFrom(data *io.SectionReader, offset int64, buffer int) *lines {
	l := &lines{Scanner: bufio.NewScanner(io.NewSectionReader(data, offset, data.Size()-offset)), next: offset, counted: offset == 0}
	l.Buffer(make([]byte, buffer), max(buffer, longestLine))
	l.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		advance, line := cutLine(data, atEOF)
		if advance > 0 {
			l.start, l.next = l.next, l.next+int64(advance)
		}
		if advance > 0 && l.counted {
			l.number++
		}
		return advance, line, nil
	})
	return l
}

// cutLine splits off a line that ends in LF, CRLF or CR, and trims it. It returns 0 if it needs more data.
func cutLine(data []byte, atEOF bool) (advance int, line []byte) {
	// Looking in short stretches keeps the search for an LF short in a file that has none.
	const stretch = 256
	for from := 0; from < len(data); from += stretch {
		part := data[from:min(from+stretch, len(data))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end < 0 {
			continue
		}
		end += from
		if !atEOF && string(data[end:]) == "\r" {
			return 0, nil
		}
		if bytes.HasPrefix(data[end:], []byte("\r\n")) {
			end++
		}
		return end + 1, trimLine(data[:end+1])
	}
	if atEOF && len(data) > 0 {
		return len(data), trimLine(data)
	}
	return 0, nil
}

// trimLine takes off spaces, and a BOM, which books that were joined end to end also have in the middle.
// It never returns nil for a blank line, which a Scanner would take for no line.
func trimLine(line []byte) []byte {
	if trimmed := bytes.TrimSpace(bytes.TrimPrefix(line, []byte(byteOrderMark))); trimmed != nil {
		return trimmed
	}
	return []byte{}
}

func looksLikeDB(head []byte) bool {
	lines := bytes.FieldsFunc(head, func(r rune) bool { return r == '\n' || r == '\r' })
	hasPosition := slices.ContainsFunc(lines, func(line []byte) bool { return bytes.HasPrefix(trimLine(line), []byte("sfen ")) })
	return beginsWithDBHeader(head) || hasPosition && bytes.IndexByte(head, 0) < 0
}

// text returns the current line in UTF-8. Comments that are not are taken for Shift_JIS, as Windows editors save them.
func (l *lines) text() string {
	line := l.Bytes()
	if !utf8.Valid(line) {
		line, _ = japanese.ShiftJIS.NewDecoder().Bytes(line)
	}
	return strings.ReplaceAll(string(line), "\t", " ")
}

func (l *lines) fault(fault Fault, text string) error {
	return &Error{fault, fmt.Sprintf("%.100s", text), l.number}
}

// end returns why the lines have ended, or nil at the end of the file.
func (l *lines) end() error {
	if errors.Is(l.Err(), bufio.ErrTooLong) {
		return l.fault(LongLine, "")
	}
	return l.Err()
}

// key returns the position of the current line without its move number, or nil if it is no position's.
func (l *lines) key() []byte {
	sfen, is := bytes.CutPrefix(l.Bytes(), []byte("sfen "))
	if !is {
		return nil
	}
	sfen = bytes.TrimSpace(sfen)
	if last := bytes.LastIndexByte(sfen, ' '); last > 0 && len(bytes.Trim(sfen[last+1:], "0123456789")) == 0 {
		return sfen[:last]
	}
	return sfen
}

// nextPosition goes to the next line with a position, and reports whether there is one.
func (l *lines) nextPosition() bool {
	for l.Scan() {
		if bytes.HasPrefix(l.Bytes(), []byte("sfen ")) {
			return true
		}
	}
	return false
}

func (l *lines) position() (board.Position, error) {
	sfen := strings.TrimSpace(strings.TrimPrefix(l.Text(), "sfen "))
	p, err := board.ParseLooseSFEN(strings.TrimSuffix(sfen, " 0"))
	if err != nil {
		return p, l.fault(BadPosition, sfen)
	}
	return p, nil
}

// readMoves adds what follows a position's line, up to the next such line. It reports whether there is one.
func (l *lines) readMoves(e *Entry) (more bool, err error) {
	comment := &e.Comment
	for l.Scan() {
		if bytes.HasPrefix(l.Bytes(), []byte("sfen ")) {
			return true, nil
		}
		line := l.text()
		switch text, isComment := commentIn(line); {
		case line == "", beginsWithDBHeader(l.Bytes()):
		case !isComment && !beginsAsMove(line) && damagedPosition().MatchString(line):
			// The moves after it must not go to the position before.
			return false, l.fault(BadPosition, line)
		case isComment, !beginsAsMove(line):
			*comment = strings.TrimPrefix(*comment+"\n"+text, "\n")
		default:
			m, err := l.parseMove(line)
			if err != nil {
				return false, err
			}
			e.Moves = append(e.Moves, m)
			comment = &e.Moves[len(e.Moves)-1].Comment
		}
	}
	return false, l.end()
}

// damagedPosition matches a line with a piece of a board, a NUL, or the start of the word "sfen" alone.
var damagedPosition = lazyregexp.New(`(?i)([1-9plnsgbrk+]+/){4}|\x00|^s(f|fe|fen)?$`)

// beginsAsMove tells a line that is meant as a move, if a damaged one, from a note without a mark.
func beginsAsMove(line string) bool {
	first, _, _ := strings.Cut(line, " ")
	isSquare := len(first) > 0 && '0' <= first[0] && first[0] <= '9' && (len(line) == 1 || len(first) > 1 && 'a' <= first[1]|0x20 && first[1]|0x20 <= 'z')
	return isSquare || len(first) > 1 && first[1] == '*' && first[0] != '*' || first != "" && isNone(first)
}

// isNone reports whether a field gives nothing. Programs in JavaScript write the last three.
func isNone(field string) bool {
	return slices.Contains([]string{"", "none", "None", "resign", "NaN", "null", "undefined"}, field)
}

func commentIn(line string) (text string, is bool) {
	for _, mark := range []string{"#", "//"} {
		if text, is := strings.CutPrefix(line, mark); is {
			return strings.TrimSpace(text), true
		}
	}
	return line, false
}

// parseMove reads "MOVE REPLY SCORE DEPTH COUNT COMMENT", of which all after the move may be missing or empty.
func (l *lines) parseMove(line string) (m Move, err error) {
	fields := strings.SplitN(line, " ", 6)
	if i := slices.IndexFunc(fields, func(field string) bool { return strings.HasPrefix(field, "#") || strings.HasPrefix(field, "//") }); i >= 0 || len(fields) == 6 {
		if i < 0 {
			i = 5
		}
		m.Comment, _ = commentIn(strings.Join(fields[i:], " "))
		fields = fields[:i]
	}
	fields = append(fields, make([]string, 5-len(fields))...)
	for _, field := range fields[:2] {
		if _, err := board.ParseMove(field); err != nil && !isNone(field) {
			return m, l.fault(BadMove, field)
		}
	}
	m.Move, _ = board.ParseMove(fields[0])
	m.Reply, _ = board.ParseMove(fields[1])
	var numbers [3]*int
	for i, field := range fields[2:] {
		if number, err := strconv.Atoi(field); err == nil {
			numbers[i] = &number
		} else if !isNone(field) {
			return m, l.fault(BadNumber, field)
		}
	}
	m.Score, m.Depth, m.Count = numbers[0], numbers[1], numbers[2]
	return m, nil
}
