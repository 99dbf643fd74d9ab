package kakinoki

import (
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

type reader struct {
	notes *report.Notes
	line  int

	headers []record.Header
	// firm is set by anything that only a record would hold.
	firm, skipped bool
	handicap      string
	handicapLine  int
	diagram       diagram
	// comment and bookmarks belong to the start, until the tree begins.
	comment, bookmarks []string

	tree    *build.Builder
	dialect Dialect
	heading bool
	// base is the number before that of the first move.
	base int
	// latest holds the move last read at each ply, from ply 1.
	latest []*record.Node
	jumped int
}

// Read parses KIF, KI2 or BOD. With a fault it also returns the part before
// the fault, or nil if there is no starting position.
func Read(text string, notes *report.Notes) (*record.Record, Dialect, *report.Error) {
	r := &reader{notes: notes}
	var fault *report.Error
	for line := range strings.SplitSeq(text, "\n") {
		r.line++
		if fault = r.readLine(line); fault != nil {
			break
		}
	}
	if r.tree == nil {
		if fault == nil && !r.firm && (len(r.headers) == 0 || r.skipped) {
			return nil, KIF, &report.Error{Fault: report.NotARecord}
		}
		if r.diagram.ranks > 0 && !r.heading && fault == nil {
			r.dialect = BOD
		}
		if fault != nil && fault.Fault != report.UnreadableMove {
			return nil, r.dialect, fault
		}
		if err := r.begin(nil); err != nil {
			return nil, r.dialect, err
		}
	}
	rec, fault := r.tree.Finish(r.headers, fault)
	for c := range board.White + 1 {
		if r.diagram.ranks > 0 && !r.diagram.stated[c] && rec.Start().King(c.Other()) == board.NoSquare {
			rec.MarkHandUnstated(c)
		}
	}
	return rec, r.dialect, fault
}

func (r *reader) fault(fault report.Fault, text string) *report.Error {
	return report.At(r.line, fault, text, nil)
}

func (r *reader) readLine(whole string) *report.Error {
	line := trim(whole)
	switch kind := classify(line); kind {
	case ignoredLine:
		if strings.HasPrefix(line, "#KI2") {
			r.dialect = KI2
		}
	case commentLine:
		r.readComment(trimLeft(whole)[1:])
	case bookmarkLine:
		r.readBookmark(strings.Clone(trim(line[1:])))
	case headingLine:
		r.heading, r.firm = true, true
	case headerLine:
		r.readHeader(line)
	case handLine, rankLine, turnLine, playedLine:
		return r.readDiagramLine(kind, line)
	case variationLine:
		return r.readVariation(line)
	case numberedLine:
		return r.readNumbered(line)
	case runLine, summaryLine:
		return r.readRun(line)
	case otherLine:
		return r.readOther(line)
	}
	return nil
}

func (r *reader) readComment(text string) {
	if r.tree != nil {
		r.tree.Comment(text)
		if strings.Contains(text, "反則") {
			r.tree.Excuse() // 81Dojo tells of a foul in a comment only.
		}
	} else {
		r.comment = append(r.comment, text)
	}
}

func (r *reader) readBookmark(name string) {
	if r.tree != nil {
		r.tree.Bookmark(name)
	} else {
		r.bookmarks = append(r.bookmarks, name)
	}
}

func (r *reader) readHeader(line string) {
	key, value, _ := cutHeader(strings.Clone(line))
	if _, _, player := cutSide(key); player || slices.Contains([]string{handicapKey, "開始日時", "棋戦", "表題"}, key) {
		r.firm = true
	} else if !strings.Contains(line, "：") {
		r.skipped = true // Prose and program settings have such lines too.
	}
	if key == handicapKey && r.tree == nil {
		r.handicap, r.handicapLine = value, r.line
	}
	r.headers = append(r.headers, record.Header{Key: key, Value: value})
}

func (r *reader) readDiagramLine(kind lineKind, line string) *report.Error {
	if r.tree != nil {
		if kind == rankLine {
			return r.fault(report.BadDiagram, line)
		}
		r.skip(line)
		return nil
	}
	d, ok := &r.diagram, true
	side, _, _ := cutSide(line)
	switch kind {
	case rankLine:
		if d.ranks == 0 {
			if !strings.ContainsAny(line, "・･v歩香") && !r.firm {
				r.skip(line)
				return nil
			}
			d.line = r.line
		}
		ok = d.readRank(line)
	case handLine:
		_, pieces, _ := cutHeader(line)
		ok = d.readHand(side, pieces)
		if d.line == 0 {
			d.line = r.line
		}
	case turnLine:
		d.setup.SetTurn(side)
		d.hasTurn = true
	default:
		played, _, _ := cutNumber(strings.TrimLeft(line, "手数=＝"+blanks))
		d.setup.SetMoveNumber(played + 1)
	}
	if r.firm = true; !ok {
		return r.fault(report.BadDiagram, line)
	}
	return nil
}

// readOther skips a title or a signature, but not what was meant as a move.
func (r *reader) readOther(line string) *report.Error {
	number, rest, _ := cutMoveNumber(line)
	switch {
	case r.tree != nil && (hasDigit(line) || strings.HasPrefix(line, "同")),
		r.heading && hasDigit(line),
		number == 1 && (hasDigit(rest) || r.firm && rest != line):
		return r.fault(report.UnreadableMove, line)
	}
	r.skip(line)
	return nil
}

func (r *reader) skip(line string) {
	r.skipped = true
	r.notes.Add(report.SkippedLines, r.line, line)
}

// begin starts the tree. If the diagram does not give the turn, fits tells
// whether the first move can be made in a position.
func (r *reader) begin(fits func(*board.Position) bool) *report.Error {
	start, err := r.start(fits)
	if err != nil {
		return err
	}
	// The writer derives 手合割 from the start, so only another text is kept.
	if h, named := start.Handicap(); named {
		r.headers = slices.DeleteFunc(r.headers, func(header record.Header) bool {
			stated, err := board.ParseHandicap(header.Value)
			return header.Key == handicapKey && (header.Value == "" || err == nil && stated == h)
		})
	}
	r.tree = build.New(start)
	for _, line := range r.comment {
		r.tree.Comment(line)
	}
	for _, name := range r.bookmarks {
		r.tree.Bookmark(name)
	}
	return nil
}
