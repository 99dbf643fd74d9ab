package book

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tsugiban/board"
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
		advance, line, err := bufio.ScanLines(data, atEOF)
		if advance > 0 {
			l.start, l.next = l.next, l.next+int64(advance)
		}
		if advance > 0 && l.counted {
			l.number++
		}
		if l.start == 0 {
			line = bytes.TrimPrefix(line, []byte(byteOrderMark))
		}
		return advance, line, err
	})
	return l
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
		line := strings.TrimSpace(strings.ToValidUTF8(l.Text(), "\ufffd"))
		switch text, isComment := commentIn(line); {
		case strings.HasPrefix(l.Text(), "sfen "):
			return true, nil
		case isComment:
			*comment = strings.TrimPrefix(*comment+"\n"+text, "\n")
		case line != "":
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
	isNone := func(field string) bool { return slices.Contains([]string{"", "none", "None", "resign"}, field) }
	for _, field := range fields[:2] {
		if _, err := board.ParseMove(field); err != nil && !isNone(field) {
			return m, l.fault(BadMove, field)
		}
	}
	m.Move, _ = board.ParseMove(fields[0])
	var numbers [3]*int
	for i, field := range fields[2:] {
		if number, err := strconv.Atoi(field); err == nil {
			numbers[i] = &number
		} else if !isNone(field) {
			return m, l.fault(BadNumber, field)
		}
	}
	m.Score, m.Depth, m.Count = numbers[0], *cmp.Or(numbers[1], new(0)), numbers[2]
	return m, nil
}
