package kakinoki

import (
	"cmp"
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

	details build.Details
	// given is the start of a text that must hold only moves, or nil.
	given *build.Start
	// firm is set by anything that only a record would hold.
	firm, skipped bool
	handicap      string
	handicapLine  int
	diagram       diagram

	tree                            *build.Builder
	dialect                         Dialect
	heading, declaresKIF, annotated bool
	// base is the number before that of the first move.
	base int
	// latest holds the move last read at each ply, from ply 1.
	latest []*record.Node
	jumped int
}

// Read parses KIF, KI2 or BOD. With a fault it also returns the part before
// the fault, or nil if there is no starting position.
func Read(text string, notes *report.Notes) (*record.Record, Dialect, *report.Error) {
	return (&reader{notes: notes}).read(text)
}

// ReadMoves parses moves that are played from a given start.
func ReadMoves(text string, start build.Start, notes *report.Notes) (*record.Record, *report.Error) {
	rec, _, fault := (&reader{notes: notes, given: &start}).read(text)
	return rec, fault
}

func (r *reader) read(text string) (*record.Record, Dialect, *report.Error) {
	var fault *report.Error
	for line := range strings.SplitSeq(text, "\n") {
		r.line++
		if fault = cmp.Or(r.readLine(line), r.details.Overflow(r.line), r.notes.Overflow(r.line)); fault != nil {
			break
		}
	}
	if r.tree == nil {
		if fault == nil && !r.firm && (len(r.details.Headers) == 0 || r.skipped) {
			return nil, KIF, &report.Error{Fault: report.NotARecord}
		}
		r.dialect = r.dialectWithoutMoves()
		if fault != nil && fault.Fault != report.UnreadableMove {
			return nil, r.dialect, fault
		}
		if err := r.begin(nil); err != nil {
			return nil, r.dialect, err
		}
	}
	rec, fault := r.tree.Finish(fault)
	for c := range board.White + 1 {
		if r.diagram.ranks > 0 && !r.diagram.stated[c] && rec.Start().King(c.Other()) == board.NoSquare {
			rec.MarkHandUnstated(c)
		}
	}
	return rec, r.dialect, fault
}

// dialectWithoutMoves returns the least dialect that holds what was read.
func (r *reader) dialectWithoutMoves() Dialect {
	otherHeader := func(h record.Header) bool { return !isPlayer(h) }
	switch {
	case r.heading, r.declaresKIF:
		return KIF
	case r.diagram.ranks == 0, r.annotated, slices.ContainsFunc(r.details.Headers, otherHeader):
		return KI2
	}
	return BOD
}

func (r *reader) fault(fault report.Fault, text string) *report.Error {
	return report.At(r.line, fault, text, nil)
}

func (r *reader) readLine(whole string) *report.Error {
	line := trim(whole)
	// Most lines are numbered moves, which are worth parsing only once.
	if number, move, numbered := cutMoveNumber(line); numbered {
		if e, rest, ok := cutLeadingEntry(move); ok {
			return r.readNumbered(number, e, rest, line)
		}
	}
	switch kind := classify(line); kind {
	case ignoredLine, numberedLine:
	case remarkLine:
		r.declaresKIF = r.declaresKIF || strings.HasPrefix(line, "#KIF")
		r.details.AddRemark(line)
	case commentLine:
		r.annotated = true
		r.details.AddComment(trimLeft(whole)[1:])
		if r.tree != nil && r.tree.Node().IsFoul() && strings.Contains(line, "反則") {
			r.tree.Excuse() // 81Dojo tells of a foul in a comment only.
		}
	case bookmarkLine:
		r.annotated = true
		r.details.AddBookmark(trim(line[1:]))
	case headingLine:
		r.heading, r.firm = true, true
	case headerLine:
		r.readHeader(line)
	case handLine, rankLine, turnLine, playedLine:
		return r.readDiagramLine(kind, line)
	case variationLine:
		return r.readVariation(line)
	case runLine, summaryLine:
		return r.readRun(line)
	case otherLine:
		return r.readOther(line)
	}
	return nil
}

func (r *reader) readHeader(line string) {
	key, value, _ := cutHeader(line)
	if _, _, player := cutSide(key); player || slices.Contains([]string{handicapKey, "開始日時", "棋戦", "表題"}, key) {
		r.firm = true
	} else if !strings.Contains(line, "：") {
		r.skipped = true // Prose and program settings have such lines too.
	}
	if key == handicapKey && r.tree == nil {
		r.handicap, r.handicapLine = value, r.line
	}
	r.details.AddHeader(key, value)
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
		played, _, _ := cutNumber(strings.TrimLeft(line, "#手数=＝"+blanks))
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
	if r.given != nil {
		r.tree = build.New(*r.given, &r.details)
		return nil
	}
	start, err := r.start(fits)
	if err != nil {
		return err
	}
	r.details.Headers = withoutOwnHandicap(r.details.Headers, &start)
	r.tree = build.New(build.Start{Position: start}, &r.details)
	return nil
}
