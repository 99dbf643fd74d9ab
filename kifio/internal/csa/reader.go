package csa

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/lazyregexp"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

const blanks = " \t　\u00a0\ufeff"

var (
	versionRE     = lazyregexp.New(`^V\d(\.\d+)?$`)
	resultRE      = lazyregexp.New(`^#[A-Z_]+$`)
	csaOnlyLineRE = lazyregexp.New(
		`^(V[23](\.\d)?$|'CSA |PI(\d\d[A-Z]{2})*(,|$)|P[1-9] *(\*|[+-][A-Z]{2})|P[+-]\d\d[A-Z]{2}|[+-]\d{4}[A-Z]{2})`)
)

// Recognises reports whether a line can only belong to CSA.
func Recognises(line string) bool {
	line = strings.Trim(line, blanks)
	return line != "" && strings.IndexByte("V'P+-", line[0]) >= 0 && csaOnlyLineRE().MatchString(width.Fold.String(line))
}

// IsSeparator reports whether a line parts one game from the next.
func IsSeparator(line string) bool { return strings.Trim(line, blanks) == "/" }

type reader struct {
	notes              *report.Notes
	line               int
	details            build.Details
	diagram            diagram
	tree               *build.Builder
	result             serverResult
	version3, handicap bool
	// unknownAfter is the node after which an ending was not understood.
	unknownAfter *record.Node
}

// Read parses one game, whose text starts on a given line of its file. With a
// fault it also returns the part before it, or nil if there is no start.
func Read(text string, firstLine int, notes *report.Notes) (rec *record.Record, version3 bool, fault *report.Error) {
	r := &reader{notes: notes, line: firstLine - 1}
	for line := range strings.SplitSeq(text, "\n") {
		r.line++
		fault = cmp.Or(r.readLine(line), r.details.Overflow(r.line), r.notes.Overflow(r.line))
		if fault != nil {
			break
		}
	}
	fault = cmp.Or(r.flushResult(), fault)
	if r.tree == nil {
		if fault != nil && fault.Fault != report.UnreadableMove {
			return nil, r.version3, fault
		}
		if err := r.begin(); err != nil {
			return nil, r.version3, err
		}
	}
	r.nameSides()
	rec, fault = r.tree.Finish(fault)
	if fault == nil {
		keepSummary(rec)
	}
	return rec, r.version3, fault
}

// nameSides calls the players of a handicap game 下手 and 上手.
func (r *reader) nameSides() {
	for i, h := range r.details.Headers {
		for c := range board.White + 1 {
			if r.handicap && h.Key == record.SideName(c, false) {
				r.details.Headers[i].Key = record.SideName(c, true)
			}
		}
	}
}

// readLine reads statements up to each comma, but text to the end of the line.
func (r *reader) readLine(line string) *report.Error {
	for line = strings.TrimLeft(line, blanks+","); line != ""; line = strings.TrimLeft(line, blanks+",") {
		if line[0] != '#' {
			if err := r.flushResult(); err != nil {
				return err
			}
		}
		if line[0] == '\'' || line[0] == '$' || line[0] == 'N' {
			return r.readText(line)
		}
		statement, rest, _ := strings.Cut(line, ",")
		if before, _, remarked := strings.Cut(statement, "'"); remarked {
			statement, rest = before, line[len(before):]
		}
		statement = strings.TrimRight(statement, blanks)
		if statement != "" {
			if err := r.readStatement(width.Fold.String(statement)); err != nil {
				return err
			}
		}
		line = rest
	}
	return nil
}

// readText reads a comment, a remark, a name or a header.
func (r *reader) readText(line string) *report.Error {
	trimmed := strings.TrimRight(line, blanks)
	if comment, ok := strings.CutPrefix(line, "'*"); ok {
		r.details.AddComment(comment)
	} else if line[0] == '\'' {
		r.details.AddRemark(trimmed)
	} else if key, value, ok := strings.Cut(trimmed[1:], ":"); ok && line[0] == '$' {
		r.version3 = r.version3 || slices.Contains(version3Keys, key) // so that saving keeps it
		r.details.AddHeader(readHeader(key, strings.TrimLeft(value, blanks)))
	} else if len(trimmed) >= 2 && line[0] == 'N' && (line[1] == '+' || line[1] == '-') {
		side, _ := sideOf(line[1])
		r.details.AddHeader(record.SideName(side, false), strings.TrimLeft(trimmed[2:], blanks))
	} else {
		return r.skip(line)
	}
	return nil
}

func (r *reader) readStatement(text string) *report.Error {
	side, signed := sideOf(text[0])
	switch {
	case signed && len(text) == 1 && r.tree == nil:
		if r.diagram.hasTurn && r.diagram.setup.Turn() != side {
			return report.At(r.line, report.BadDiagram, text, nil)
		}
		r.diagram.setup.SetTurn(side)
		r.diagram.hasTurn = true
	case signed && (r.tree != nil || r.diagram.hasTurn || Recognises(text)):
		return r.readMove(side, text)
	case text[0] == '%', text[0] == '#' && (r.tree != nil || r.diagram.hasTurn && resultRE().MatchString(text)):
		return r.readEnding(text)
	case text[0] == 'T' && len(text) > 1 && text[1] <= '9' && text[1] > ' ':
		return r.readTime(text)
	case text[0] == 'P' && len(text) > 1 && strings.IndexByte("I+-123456789", text[1]) >= 0:
		if r.diagram.line == 0 {
			r.diagram.line = r.line
		}
		ok := r.tree == nil && r.diagram.read(text)
		if !ok {
			return report.At(r.line, report.BadDiagram, text, nil)
		}
	case versionRE().MatchString(text) && r.tree == nil:
		r.version3 = r.version3 || text[1] >= '3'
	default:
		return r.skip(text)
	}
	return nil
}

func (r *reader) begin() *report.Error {
	if r.tree != nil {
		return nil
	}
	d := &r.diagram
	if d.ranks != 0 && d.ranks != allRanks {
		return report.At(d.line, report.MissingRanks, "", nil)
	}
	start, err := d.position()
	if err != nil {
		return report.At(d.line, report.BadPosition, "", err)
	}
	h, _ := start.Handicap()
	r.tree, r.handicap = build.New(build.Start{Position: start}, &r.details), h != board.Even
	return nil
}

// readMove reads "+7776FU": origin, destination, and the piece after moving.
func (r *reader) readMove(side board.Color, text string) *report.Error {
	if len(text) != len("+7776FU") {
		return report.At(r.line, report.UnreadableMove, text, nil)
	}
	from, to, kind := squareOf(text[1:]), squareOf(text[3:]), KindNamed(text[5:])
	if from == board.NoSquare && text[1:3] != "00" || to == board.NoSquare || kind == board.NoKind {
		return report.At(r.line, report.UnreadableMove, text, nil)
	}
	if !r.diagram.hasTurn {
		r.diagram.setup.SetTurn(side)
	}
	if err := r.begin(); err != nil {
		return err
	}
	name := NameOf(r.tree.Position(), from, to, kind)
	name.Side, name.HasSide = side, true
	return r.tree.Play(name, build.Place{Line: r.line, Text: text})
}

// readEnding reads a "%" or "#" line.
func (r *reader) readEnding(text string) *report.Error {
	if err := cmp.Or(r.begin(), r.refuseIfMoveOrPosition(text)); err != nil {
		return err
	}
	if text[0] == '#' {
		return r.readResult(text)
	}
	at, ending := build.Place{Line: r.line, Text: text}, EndingNamed(text[1:], r.tree.Mover())
	if ending == record.NoEnding {
		r.keepUnknownEnding(at)
		return nil
	}
	// Some servers add their own verdict after the player's.
	if r.tree.Node().Ending() != record.NoEnding {
		r.notes.Add(report.SkippedLines, r.line, text)
		return nil
	}
	return r.tree.End(ending, at)
}

func (r *reader) readTime(text string) *report.Error {
	seconds, err := strconv.ParseFloat(text[1:], 64)
	if err != nil || seconds < 0 || seconds > build.LongestTime.Seconds() {
		return report.At(r.line, report.UnreadableLine, text, nil)
	}
	if r.tree != nil && r.tree.Node() == r.unknownAfter {
		r.details.AddComment(text) // It is the ending's time, not the move's.
	} else if r.tree != nil {
		r.tree.Spend(time.Duration(seconds * float64(time.Second)).Round(time.Millisecond))
	}
	return nil
}
