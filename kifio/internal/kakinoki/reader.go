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

// reader reads one game once.
type reader struct {
	text            string
	layout          *layout
	firstLine, line int
	notes           report.Notes
	// plan holds the choices to take, and choices those that were met.
	plan, choices []choice

	details build.Details
	// start is the start, once it is known. A text of only moves is given one.
	start *build.Start
	// isRecord is set by anything that only a record would hold.
	isRecord, skipped bool
	handicap          string
	handicapLine      int
	// isVagueHandicap is set if the handicap's name has two meanings, and nothing says which.
	isVagueHandicap bool
	// unknownHandicapErr is returned if a game assumed to be even has an illegal move, and
	// lateHandicapErr if a 手合割 after the first move names another start.
	unknownHandicapErr, lateHandicapErr *report.Error
	diagram                             diagram
	sfen                                *board.Position
	sfenLine                            int
	// skippedLineErr is returned if a move follows a skipped line that may have held moves.
	skippedLineErr *report.Error

	tree                               *build.Builder
	root                               *record.Node
	dialect                            Dialect
	hasHeading, declaresKIF, annotated bool
	// numberBase is the number before that of the first move.
	numberBase int
	// latestAtPly holds the move last read at each ply, from ply 1.
	latestAtPly         []*record.Node
	moves, jumpDistance int
	// branches holds the node to which each open parenthesis returns.
	branches []*record.Node
	// labels holds the labels met among the moves, and figures each diagram's node.
	labels  map[string]bool
	figures map[string]*record.Node
	// passed and inFootnotes are set while the text is kept as a comment.
	passed, inFootnotes bool
	// result is PSN's Result tag.
	result build.Place

	record *record.Record
	// err is the fault that ended the reading, at the node errNode.
	err     *report.Error
	errNode *record.Node
}

// Read parses one game of KIF, KI2, BOD or PSN, whose text starts on a given
// line of its file. With a fault it also returns the part before the fault, or
// nil if there is no starting position.
func Read(text string, firstLine int, notes *report.Notes) (*record.Record, Dialect, *report.Error) {
	r := readBest(reader{text: text, firstLine: firstLine, notes: *notes})
	*notes = r.notes
	return r.record, r.dialect, r.err
}

// ReadMoves parses moves that are played from a given start.
func ReadMoves(text string, start build.Start, notes *report.Notes) (*record.Record, *report.Error) {
	r := readBest(reader{text: text, firstLine: 1, notes: *notes, start: &start})
	*notes = r.notes
	return r.record, r.err
}

func (r *reader) read() {
	fault := r.readLines()
	if r.tree == nil {
		r.err = r.beginWithoutMoves(fault)
		if r.tree == nil {
			return
		}
		fault = r.err
	}
	r.errNode = r.tree.Node()
	if fault == nil {
		fault = r.finishMoves()
	}
	r.record, r.err = r.tree.Finish(fault)
	if last := r.root.Last(); r.err == nil && last.CommentedEnding() != record.NoEnding {
		last.Append(record.NewEnding(last.CommentedEnding()))
	}
	for c := range board.White + 1 {
		if r.diagram.lacksDefenderHand(c) && r.record.Start().Hand(c) == 0 {
			r.record.MarkHandUnstated(c)
		}
	}
	if r.unknownHandicapErr != nil && r.err != nil && r.err.Fault == report.IllegalMove {
		r.unknownHandicapErr.Err = r.err
		r.err = r.unknownHandicapErr
		if r.root.Next() == nil {
			r.record = nil
		}
	}
}

func (r *reader) readLines() *report.Error {
	for l := range textLines(r.text, r.firstLine) {
		r.line = l.number
		if fault := cmp.Or(r.readLine(l.text), r.details.Overflow(r.line), r.notes.Overflow(r.line)); fault != nil {
			return fault
		}
	}
	return nil
}

// beginWithoutMoves starts the tree of a text in which no move was read, if it
// has a start, and returns the text's fault.
func (r *reader) beginWithoutMoves(fault *report.Error) *report.Error {
	fault = cmp.Or(fault, r.skippedLineErr)
	if fault == nil && !r.isRecord && (len(r.details.Headers) == 0 || r.skipped) {
		r.dialect = KIF
		return &report.Error{Fault: report.NotARecord}
	}
	r.dialect = r.dialectWithoutMoves()
	if fault != nil && fault.Fault != report.UnreadableMove {
		return fault
	}
	return cmp.Or(r.begin(nil), fault)
}

// finishMoves checks and adds what is known only at the end of the text.
func (r *reader) finishMoves() *report.Error {
	if r.lateHandicapErr != nil && r.diagram.ranks == 0 && r.sfen == nil && !slices.Contains(build.HandicapStarts(r.handicap), r.start.Position) {
		return r.lateHandicapErr
	}
	if r.result.Text == "" {
		return nil
	}
	if last := r.root.Last(); last != r.tree.Node() {
		if err := r.tree.Return(last); err != nil {
			return err
		}
	}
	return r.readResult(r.result)
}

// dialectWithoutMoves returns the simplest dialect that can store what was read.
func (r *reader) dialectWithoutMoves() Dialect {
	otherHeader := func(h record.Header) bool { return !isPlayer(h) }
	switch {
	case r.hasHeading, r.declaresKIF:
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
	if r.passed {
		return r.readAfterPass(line)
	}
	// Most lines are numbered moves, which are worth parsing only once.
	if number, move, numbered := cutMoveNumber(line); numbered {
		if e, rest, ok := cutLeadingEntry(move); ok {
			return r.readNumbered(number, e, rest, line)
		}
	}
	switch kind := classify(line); kind {
	case ignoredLine, frameLine, numberedLine:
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
		if r.tree == nil {
			r.skippedLineErr = nil
		}
		r.hasHeading, r.isRecord = true, true
		if build.FindMove(line) >= 0 {
			return r.fault(report.UnreadableMove, line)
		}
	case headerLine:
		return r.readHeader(line)
	case playersLine:
		for _, h := range cutPlayers(line) {
			r.addHeader(h)
		}
	case tagLine:
		return r.readTags(line)
	case handLine, rankLine, turnLine, moveCountLine:
		return r.readDiagramLine(kind, line)
	case variationLine:
		return r.readVariation(line)
	case moveTextLine, summaryLine:
		return r.readMoveText(line)
	case otherLine:
		return r.readOther(line)
	}
	return nil
}

func (r *reader) readDiagramLine(kind lineKind, line string) *report.Error {
	if r.tree != nil {
		return r.readLateDiagramLine(kind, line)
	}
	d := &r.diagram
	var ok bool
	switch kind {
	case rankLine:
		if d.ranks == 0 {
			d.line = r.line
		}
		var beside string
		beside, ok = d.readRank(line)
		if ok && beside != "" {
			r.skipProse(beside)
		}
		r.skippedLineErr = nil
	case handLine:
		ok = d.readHand(line, r.line)
		d.line = cmp.Or(d.line, r.line)
	case turnLine:
		side, _ := parseTurn(line)
		ok = !d.hasTurn || side == d.setup.Turn()
		d.setup.SetTurn(side)
		d.hasTurn = true
	default:
		played, last, _ := cutNumber(strings.TrimLeft(line, "#手数=＝"+blanks))
		d.setup.SetMoveNumber(played + 1)
		d.hintsWhite = d.hintsWhite || strings.ContainsAny(last, "▲☗")
		ok = countMoves(last) <= 1
	}
	r.isRecord = true
	if !ok {
		return r.fault(report.BadDiagram, line)
	}
	return nil
}

// readLateDiagramLine skips a line after the first move that changes no position.
func (r *reader) readLateDiagramLine(kind lineKind, line string) *report.Error {
	side, _ := parseTurn(line)
	if kind != moveCountLine && (kind != turnLine || side != r.start.Position.Turn() && side != r.tree.Mover()) {
		return r.fault(report.BadDiagram, line)
	}
	r.skip(line)
	return nil
}

func (r *reader) skip(line string) {
	r.skipped = true
	r.notes.Add(report.SkippedLines, r.line, line)
}
